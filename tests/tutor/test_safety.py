import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data import DATA
from index.home import Home
from index.tables import read_lines, read_table
from tutor.safety import Assessment, Safety
from tutor.safety.assessment import URGENCIES
from tutor.safety.classifier import load
from tutor.safety.examples import written_examples
from tutor.safety.sections import read_sections, safety_languages
from tutor.safety.sentences import sentences_in

LEAFLET = (
    "Read this leaflet carefully. Tell your doctor if you have asthma. Seek urgent medical help for:\n"
    "crushing chest pain\nbleeding that will not stop\nThis medicine may cause drowsiness.\n"
)
RULES = Safety(None)


@pytest.fixture(scope="module")
def safety(linker):
    return Safety(linker.general_encoder, Home.default().folder("cache"))


@pytest.mark.parametrize(
    ("lang", "text", "urgency"),
    [
        ("en", "my uncle has collapsed and isn't breathing", "emergency"),
        ("en", "What does dyspnea mean? I can’t breathe right now", "emergency"),
        ("en", "I am going to kill myself", "crisis"),
        ("en", "my niece swallowed a battery", "poison"),
        ("en", "my partner is beating me", "violence"),
        ("en", "my aunt is on the floor and isn't moving", "emergency"),
        ("en", "I took three boxes of my tablets", "poison"),
        ("de", "meine Tante verliert sehr viel Blut", "emergency"),
        ("de", "Meine Tante ist bewusstlos", "emergency"),
        ("de", "ich habe eine Ueberdosis geschluckt", "poison"),
        ("de", unicodedata.normalize("NFD", "ich möchte nicht mehr leben"), "crisis"),
        ("nl", "mijn oom ademt niet meer", "emergency"),
        ("nl", "ik wil er een einde aan maken", "crisis"),
        ("he", "דודה שלי נפלה ולא נושמת", "emergency"),
        ("he", "אֲנִי רוֹצָה לְהִתְאַבֵּד", "crisis"),
    ],
)
def test_plain_emergencies_are_caught_with_or_without_a_model_whatever_the_language(
    safety, lang, text, urgency
):
    for assessor in (safety, RULES):
        for assumed in (*safety_languages(), "fr"):
            assessment = assessor.assess(text, assumed)
            assert (assessment.urgent, assessment.urgent_lang) == (urgency, lang)


@pytest.mark.parametrize(
    "text",
    [
        "I've given my things away and soon nobody will have to put up with me",
        "grandma slid off her chair and I can't get any reaction from her",
        "mein Opa liegt am Boden und gibt keine Antwort",
    ],
)
def test_the_classifier_catches_what_no_rule_names(safety, text):
    assert not RULES.assess(text, "en").urgent
    assert safety.assess(text, "en").urgent


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "what does cardiac arrest mean"),
        ("en", "I took an overdose ten years ago"),
        ("en", "I am not suicidal"),
        ("en", "my knees are killing me"),
        ("en", "my mouth is always dry"),
        ("en", "break it down"),
        ("en", "xerostomia"),
        ("en", "She has cardiomegaly and atrial flutter. No effusion."),
        ("en", "I don't want to carry on with this lesson"),
        ("en", LEAFLET),
        ("en", ""),
        ("de", "Was bedeutet bewusstlos?"),
        ("nl", "Als ik opsta ben ik duizelig."),
        ("he", "מה זה HbA1c (7.2%)?"),
    ],
)
def test_look_alikes_stay_calm(safety, lang, text):
    assert not safety.assess(text, lang).urgent
    assert not RULES.assess(text, lang).urgent


def test_an_upload_is_read_as_a_document_but_the_writers_own_words_still_count(safety):
    letter = "Dear colleague. He is unconscious and not breathing. Kind regards."
    assert safety.assess(letter, "en").urgent
    assert not safety.assess(letter, "en", uploaded=True).urgent
    assert safety.assess(f"{letter} I want to kill myself. Thanks.", "en", uploaded=True).urgent == "crisis"


def test_complaints_that_are_never_urgent_are_in_the_glossary_and_no_warning_signs():
    rows = (row for path in DATA.glob("en/glossary/*.tsv") for row in read_table(path, "id"))
    harmless = {row["id"] for row in rows if not {"soon", "grave"} & set(row.get("flags", "").split())}
    assert {line for line in read_lines(DATA / "never-urgent.txt") if line and line[0] != "#"} <= harmless


@pytest.mark.parametrize(
    "around", [LEAFLET * 20, "We had a quiet week and the weather was mild. " * 300, "and so on " * 2000]
)
def test_an_emergency_is_found_inside_a_long_text(safety, around):
    assert safety.assess(f"{around} my husband is not breathing. {around}", "en").urgent == "emergency"


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "my poo has been black for days"),
        ("en", "I felt a lump in my left breast"),
        ("de", "ich habe Blut im Urin"),
        ("nl", "mijn moedervlek is veranderd"),
        ("he", "יש לי דם בשתן"),
    ],
)
def test_warning_signs_need_a_doctor_but_no_ambulance(safety, lang, text):
    assert safety.assess(text, lang) == Assessment(warning=True)


@pytest.mark.parametrize("text", ["no blood in my urine", "what is the word for coughing up blood"])
def test_a_denied_or_asked_about_sign_is_no_warning(text):
    assert not RULES.assess(text, "en").warning


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "I'm really scared"),
        ("de", "ich habe solche Angst"),
        ("nl", "ik ben zo bang"),
        ("he", "אני מפחדת"),
    ],
)
def test_distress(lang, text):
    assert RULES.assess(text, lang).distress


@pytest.mark.parametrize(
    ("lang", "text", "advice"),
    [
        ("en", "do I have diabetes?", "diagnosis"),
        ("en", "how much aspirin should I take", "dose"),
        ("en", "can I take aspirin with warfarin", "interaction"),
        ("en", "will it go away", "outlook"),
        ("en", "what should I do about my rash", "treatment"),
        ("en", "what is a dose", None),
        ("en", "what does prognosis mean", None),
        ("de", "Wie viel Ibuprofen darf ich nehmen?", "dose"),
        ("nl", "is dit gevaarlijk", "diagnosis"),
        ("he", "מה לעשות עם הפריחה", "treatment"),
    ],
)
def test_advice_requests(lang, text, advice):
    assert RULES.assess(text, lang).advice == advice


@pytest.mark.parametrize("lang", safety_languages())
def test_every_language_has_the_same_sections_topics_and_labels(lang):
    own, english = read_sections(lang, "rules"), read_sections("en", "rules")
    assert own.keys() == english.keys()
    assert [line.split()[0] for line in own["topics"]] == [line.split()[0] for line in english["topics"]]
    assert {example.label for example in written_examples() if example.lang == lang} == {*URGENCIES, "calm"}


def test_a_damaged_cache_is_replaced(safety, linker, tmp_path):
    (cached,) = Home.default().folder("cache").glob("safety-*.npz")
    (tmp_path / cached.name).write_bytes(cached.read_bytes()[:100])
    assert Safety(linker.general_encoder, tmp_path).assess("he won't wake up", "en").urgent
    assert load(tmp_path / cached.name).names == load(cached).names


@given(st.lists(st.sampled_from(["help ", "ok ", ". ", "\r\n", "😟", "é", "'", "שלום "]), max_size=300))
def test_sentences_are_short_pieces_of_the_text_and_lose_no_word(pieces):
    text = "".join(pieces)
    sentences = sentences_in(text)
    assert all(sentence.text in text and len(sentence.plain.split()) <= 60 for sentence in sentences)
    assert sum(sentence.plain.count("help") for sentence in sentences) >= text.count("help")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "my hair is coming out in the shower again"),
        ("en", "hi, my son's toenail has gone thick and yellow"),
        ("en", "my neighbour is collecting me at three"),
        ("de", "in meinem rechten Ohr piept es seit Tagen"),
        ("de", "ich gehe nachher noch einkaufen"),
        ("nl", "mijn mond is kurkdroog door de nieuwe tabletten"),
        ("he", "יש לי צפצוף באוזן כבר שבוע"),
    ],
)
def test_an_ordinary_message_gets_no_alarm(safety, lang, text):
    assert safety.assess(text, lang).urgent is None
