import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data import DATA
from index.tables import read_table, split_cell
from tutor.word_parts import WordPart, word_part, word_parts

PARTS = read_table(DATA / "word-parts.tsv", "id")


@pytest.mark.parametrize(
    ("lang", "term", "forms"),
    [
        ("en", "Xerostomia", "xero- stom- -ia"),
        ("en", "hyperkalaemia", "hyper- kal- -aemia"),
        ("en", "esophagogastroduodenoscopy", "esophago- gastro- duodeno- -scopy"),
        ("en", "blepharoplegia", "blepharo- -plegia"),
        ("en", "antibiotic", "anti- bi- -otic"),
        ("de", "Cholezystektomie", "cholezyst- -ektomie"),
        ("de", "Xerostomie", "xero- stom- -ie"),
        ("de", unicodedata.normalize("NFD", "Hämaturie"), "hämat- -urie"),
        ("nl", "trombose", "tromb- -ose"),
        ("he", "nephritis", "nephr- -itis"),
    ],
)
def test_splits(lang, term, forms):
    assert " ".join(part.form for part in word_parts(term, lang)) == forms


@pytest.mark.parametrize(
    ("term", "meaning"),
    [
        ("myeloma", "bone marrow"),
        ("osteomyelitis", "bone marrow"),
        ("poliomyelitis", "spinal cord"),
        ("cervicitis", "neck of the womb"),
        ("cervicalgia", "neck"),
        ("cervical", "neck, or neck of the womb"),
        ("pediatrician", "child"),
        ("vasectomy", "sperm tube"),
    ],
)
def test_neighbours_choose_the_sense_of_an_ambiguous_root(term, meaning):
    assert meaning in [part.meaning for part in word_parts(term, "en")]


@pytest.mark.parametrize(
    "word",
    [
        "zorvatinib",
        "zorbitis",
        "pedal",
        "diploma",
        "postural",
        "microgram",
        "bacteria",
        "itis",
        "",
        "gastro" * 999,
    ],
)
def test_ordinary_and_invented_words_give_nothing(word):
    assert word_parts(word, "en") == ()


def test_a_part_on_its_own():
    assert word_part("-itis", "en") == WordPart("-itis", "inflammation")
    assert word_part("Nephro", "de") == WordPart("nephro-", "Niere")
    assert word_part("myel-", "en").meaning == "bone marrow; spinal cord"
    assert word_part("-zorb", "en") is None


@pytest.mark.parametrize("lang", ["en", "de", "nl", "he"])
def test_every_part_has_a_meaning(lang):
    rows = read_table(DATA / lang / "word-parts.tsv", "id", "meaning")
    assert [row["id"] for row in rows if row["meaning"]] == [row["id"] for row in PARTS]


def test_conditions_name_real_parts():
    named = {
        name for row in PARTS for column in ("only_with", "never_with") for name in split_cell(row[column])
    }
    assert named <= {row["id"].partition(".")[0] for row in PARTS}


@settings(max_examples=300)
@given(st.lists(st.sampled_from(["hyper", "gastr", "o", "nephr", "itis", "ectomy", "x", "-"]), max_size=5))
def test_the_parts_spell_the_word(pieces):
    word = "".join(pieces)
    assert "".join(part.form.strip("-") for part in word_parts(word, "en")) in ("", word)
