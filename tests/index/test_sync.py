import pytest
from filelock import FileLock

from index.added import AddedSources
from index.errors import LaytermError
from index.home import Home
from index.sync.run import sync
from index.sync.service import Connection
from index.sync.wiktionary import entry
from tests.outside import KINDLER, Outside

CONTACT = "it@clinic.example"


@pytest.fixture
def outside():
    with Outside() as server:
        yield server


@pytest.fixture
def home(tmp_path, index_folder):
    return Home(tmp_path, index_folder)


def synced(home, outside, key):
    sync(home, key, Connection(CONTACT, outside.url, pause=0))
    return {record.id.partition(":")[2]: record for record in AddedSources(home).records(key)}


@pytest.fixture(scope="module")
def troubled(tmp_path_factory, index_folder):
    """A Wikipedia sync that meets every passing fault, is stopped by a long ban, and is run again."""
    home = Home(tmp_path_factory.mktemp("home"), index_folder)
    with Outside() as outside:
        outside.faults = {
            "query.wikidata.org": [429, "cut", 500],
            "en.wikipedia.org": ["maxlag", 429, "cut", 503, None, (429, 86_400)],
        }
        with pytest.raises(LaytermError, match="pause of 1440 minutes"):
            synced(home, outside, "wikipedia")
        assert AddedSources(home).sources() == []
        first, outside.requests = outside.requests, []
        return synced(home, outside, "wikipedia"), first, outside.requests


@pytest.fixture
def articles(troubled):
    return troubled[0]


def test_a_stopped_sync_resumes_where_it_stopped(troubled):
    _, first, second = troubled
    assert second[0] == first[-1]
    assert not [request for request in second[1:] if request in first]


def test_every_request_names_the_operator_and_wikis_get_maxlag(troubled):
    requests = troubled[1] + troubled[2]
    assert all(CONTACT in request.user_agent for request in requests)
    assert {r.parameters.get("maxlag") for r in requests if r.host.endswith("wikipedia.org")} == {"5"}


def test_only_whole_articles_on_the_concept_are_kept(articles):
    """Not a section (Asthma), a disambiguation (Cough), a missing page (Headache) or a namesake (Fever)."""
    assert articles.keys() == {"Xerostomia", "Kindler syndrome", "Tinnitus", "Epistaxis"}
    assert articles["Kindler syndrome"].passages[0].text == KINDLER


def test_a_concept_gets_each_wikis_lead_link_and_title(articles):
    record = articles["Xerostomia"]
    assert record.same_as == ["lt:xerostomia"]
    assert record.articles == {"en": "Xerostomia", "de": "Xerostomie"}
    assert [(passage.lang, passage.url) for passage in record.passages] == [
        ("en", "https://en.wikipedia.org/wiki/Xerostomia"),
        ("en", "https://simple.wikipedia.org/wiki/Dry_mouth"),
        ("de", "https://de.wikipedia.org/wiki/Xerostomie"),
    ]
    assert record.passages[0].text.startswith("Xerostomia, also called parchmouth, is dryness")


def test_a_local_title_that_redirects_to_a_wider_subject_gives_no_passage(articles):
    assert [passage.lang for passage in articles["Tinnitus"].passages] == ["en"]


def test_lay_names_are_mined_and_ambiguous_ones_dropped(articles):
    def mined(title):
        return {name.text for name in articles[title].names[1:] if name.lang == "en"}

    assert mined("Xerostomia") == {"parchmouth", "sahara gob"}
    assert mined("Tinnitus") == {"kettle ears"}


def test_nci_is_read_page_by_page(home, outside):
    outside.faults = {"webapis.cancer.gov": [None, "cut"]}
    records = synced(home, outside, "nci")
    assert records.keys() == {"1", "2"}
    assert records["1"].same_as == ["lt:anemia"]
    assert (records["2"].type, [n.text for n in records["2"].names]) == (
        "procedure",
        ["zorbectomy", "zorb resection"],
    )


def test_medlineplus_gives_its_newest_english_topics(home, outside):
    (record,) = synced(home, outside, "medlineplus").values()
    assert record.same_as == ["lt:asthma"]
    assert record.passages[0].text == "Asthma narrows the airways. Signs are: Wheezing; Coughing."


def test_wiktionary_gives_current_medical_senses(home, outside):
    records = synced(home, outside, "wiktionary")
    assert {word: record.passages[0].text for word, record in records.items()} == {
        "tinnitus": "A ringing in the ears.",
        "zorbalgia": "Pain in the zorb.",
    }


def test_a_sense_that_rests_on_a_template_is_left_out():
    assert entry("x", "==English==\n# {{lb|en|medicine}} A disease of {{taxlink|Bos}} herds.") is None


@pytest.mark.parametrize(("faults", "message"), [([503] * 8, "failed 8 times"), ([403], "HTTP 403")])
def test_a_failed_sync_leaves_the_former_one(home, outside, faults, message):
    before = synced(home, outside, "nci")
    outside.faults = {"webapis.cancer.gov": [None, *faults]}
    with pytest.raises(LaytermError, match=message):
        synced(home, outside, "nci")
    assert list(AddedSources(home).records("nci")) == list(before.values())


def test_a_source_is_synced_by_one_process_at_a_time(home, outside):
    with FileLock(home.folder("sync") / "nci.lock"), pytest.raises(LaytermError, match="Another sync"):
        synced(home, outside, "nci")
    assert outside.requests == []
