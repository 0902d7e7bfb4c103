import pytest
from hypothesis import given
from hypothesis import strategies as st

from index.concepts import Passage
from index.imports import clinic
from index.sources import glossary
from index.tables import languages
from linker.ed.cues import cues_of
from linker.ed.prose import Prose
from linker.ed.sentences import excerpt, split_sentences

OPENING = "Xy."


def topics(text, lang="en", concept_type="disease", title="xy"):
    prose = Prose(Passage(text, "clinic", title, lang=lang), clinic.SOURCE, concept_type)
    return [topic for _, topic in prose.sentences()]


@pytest.mark.parametrize(
    ("lang", "sentence", "topic"),
    [
        ("en", "Adults get 500 mg at first.", "dose"),
        ("en", "It is taken by mouth twice a day.", "dose"),
        ("en", "Treatment usually includes rest.", "treatment"),
        ("en", "Surgery is needed due to blockage.", "treatment"),
        ("en", "Rest is the usual treatment.", "treatment"),
        ("en", "Antibiotics clear it up.", "treatment"),
        ("en", "Five-year survival is about 20%.", "survival"),
        ("en", "Most children die before school age.", "survival"),
        ("en", "It can be caused by some medications.", ""),
        ("en", "The heart cells die without blood.", ""),
        ("en", "The level is above 126 mg/dl.", ""),
        ("en", "Stools are loose three times a day.", ""),
        ("de", "Erwachsene erhalten 500 mg.", "dose"),
        ("de", "Die Behandlung erfolgt mit Antibiotika.", "treatment"),
        ("de", "Die Fünfjahresüberlebensrate ist gering.", "survival"),
        ("de", "Sie wird durch Medikamente verursacht.", ""),
        ("nl", "Neem het drie keer per dag in.", "dose"),
        ("nl", "De behandeling bestaat uit rust.", "treatment"),
        ("nl", "De levensverwachting is kort.", "survival"),
        ("nl", "Het wordt veroorzaakt door medicijnen.", ""),
        ("he", 'מבוגרים מקבלים 500 מ"ג.', "dose"),
        ("he", "הטיפול כולל מנוחה.", "treatment"),
        ("he", "שיעור ההישרדות נמוך.", "survival"),
        ("he", "המחלה נגרמת מתרופות מסוימות.", ""),
    ],
)
def test_doses_treatment_and_survival_are_recognised(lang, sentence, topic):
    assert topics(f"{OPENING}\n{sentence}", lang) == ["", topic]


def test_a_topic_runs_on_to_the_end_of_its_paragraph():
    text = "A rash. Treatment is a cream. This takes weeks.\nIt is common."
    assert topics(text) == ["", "treatment", "treatment", ""]


def test_a_word_of_such_a_topic_can_still_be_defined():
    text = "The share of people who survive for five years."
    assert topics(text, title="survival rate") == [""]
    assert topics(text) == ["survival"]
    assert topics("A drug used to treat gout.", concept_type="drug") == [""]


def test_every_glossary_entry_keeps_its_definition():
    lost = [
        (record.id, passage.lang)
        for record in glossary.read()
        for passage in record.passages
        if not Prose(passage, glossary.SOURCE, record.type).opening(1)
    ]
    assert not lost


@pytest.mark.parametrize("lang", languages())
def test_every_language_knows_the_same_questions(lang):
    assert list(cues_of(lang).asks) == list(cues_of("en").asks)


def test_initials_and_abbreviations_end_no_sentence():
    text = "It is due to E. coli, e.g. in food (approx. 2.5%). Dr. Li gave vitamin D. Why? Nobody knows."
    assert len(split_sentences(text)) == 4


def test_an_overlong_first_sentence_is_cut_at_a_pause():
    sentence = "A disease with " + "aching joints (hands, feet), " * 30 + "and fever."
    cut = excerpt([sentence], 50)
    assert cut.endswith("feet) …") and len(cut.split()) <= 51


@given(st.text("aB .,?()ש", max_size=300), st.integers(5, 30))
def test_an_excerpt_is_a_short_unaltered_start(text, words):
    cut = excerpt(split_sentences(text), words).removesuffix(" …")
    assert len(cut.split()) <= 1.2 * words
    assert "".join(text.split()).startswith("".join(cut.split()))
