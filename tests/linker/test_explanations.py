"""Explanations from a small index of our own, with the real encoder."""

import pytest

from benchmarks.retrieval import write_passages
from index.concepts import Name, Passage
from index.encoder import Encoder
from index.imports import clinic, medlineplus
from index.records import Record
from index.review import Decision, Review, digest
from index.sources import glossary, hpo
from index.sync import articles
from linker.ed.explainer import Explainer
from linker.ed.retriever import Query

GOUT = "A sudden, painful swelling of a joint."
LEAD = (
    "Gout is a form of arthritis that comes in attacks. "
    + "The joint is red and hot and it hurts a great deal at night. " * 4
    + "It is caused by uric acid crystals. Symptoms include swelling of the big toe.\n"
    "Treatment is with colchicine. Gout is common in men.\n"
    "It may also harm the kidneys."
)
PASSAGES = {
    "gout": [
        ("glossary", "en", GOUT),
        ("glossary", "de", "Ein Gelenk schwillt an."),
        ("wikipedia", "en", LEAD),
    ],
    "pseudogout": [("wikipedia", "en", "Pseudogout is a joint disease that is caused by calcium crystals.")],
    "edema": [
        ("glossary", "de", "Eine Schwellung durch Wasser."),
        ("glossary", "en", "Swelling from fluid."),
        ("clinic", "en", "Puffy skin from water. Take 40 mg of furosemide."),
    ],
    "ascites": [
        ("hpo", "en", "Pathological intraperitoneal accumulation of serous transudate."),
        ("wikipedia", "en", "Ascites is when fluid builds up in the belly."),
    ],
    "vertigo": [
        ("wikipedia", "en", "Vertigo is when a person feels that the room is spinning."),
        ("hpo", "en", "A false sense that you or the room are spinning."),
    ],
    "rabies": [("medlineplus", "en", "Rabies is nearly always fatal. It spreads by bites.")],
    "gout attack": [],
}


@pytest.fixture(scope="module")
def small(tmp_path_factory, index_folder):
    folder, encoder = tmp_path_factory.mktemp("passages"), Encoder(index_folder)
    records = [
        Record(
            f"lt:{term}",
            "glossary",
            "disease",
            [Name(term, "term")],
            [Passage(t, s, term, lang=lang) for s, lang, t in own],
        )
        for term, own in PASSAGES.items()
    ]
    sources = [glossary.SOURCE, clinic.SOURCE, medlineplus.SOURCE, articles.SOURCE, hpo.SOURCE]
    return folder, write_passages(folder, sources, records, encoder), encoder


@pytest.fixture
def explain(small):
    def explanations(term, lang="en", *decisions, approved_only=False, words=50):
        explainer = Explainer(*small, Review({(d.id, d.lang): d for d in decisions}), approved_only)
        concept = small[1].concept(f"lt:{term}", lang)
        found = explainer.explanations(concept, lang, "", "", words)
        assert words != 50 or explainer.best(concept, lang, "", "") == next(iter(found), None)
        return found

    return explanations


def decision(text=GOUT, approved=True):
    return Decision("lt:gout", "en", approved, digest("gout", text), "Dr Lee", "2027-01-02")


def test_the_clinic_comes_first_and_then_the_readers_language(explain):
    assert [e.text for e in explain("edema", "de")] == [
        "Puffy skin from water.",
        "Eine Schwellung durch Wasser.",
        "Swelling from fluid.",
    ]
    assert {e.lang for e in explain("gout", "nl")} == {"en"}


def test_the_first_answer_is_short_and_a_longer_one_stops_before_treatment(explain):
    assert 30 < len(explain("gout")[1].text.split()) <= 50
    assert explain("gout", words=200)[1].text.endswith("big toe.")


def test_a_technical_definition_comes_last_and_is_labelled(explain):
    assert [(e.source, e.technical) for e in explain("ascites")] == [
        ("Wikipedia", False),
        (hpo.SOURCE.title, True),
    ]


def test_nothing_is_borrowed_from_another_concept_or_served_without_its_opening(explain):
    assert explain("gout attack") == explain("rabies") == []


def test_the_encoder_is_only_asked_for_a_real_choice(small, monkeypatch):
    explainer, (_, store, encoder), asked = Explainer(*small), small, []
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts, *rest: asked.extend(texts) or encode(texts, *rest))
    for term in ("gout", "edema", "ascites", "pseudogout"):
        assert explainer.best(store.concept(f"lt:{term}"), "en", "it hurts", "it hurts a lot")
    assert not asked
    explainer.best(store.concept("lt:vertigo"), "en", "room spins", "the room spins today")
    assert {"vertigo", "room spins", "the room spins today"} <= set(asked)


@pytest.mark.parametrize(
    ("query", "concept"),
    [
        (Query("podagra", ("gout",), "my big toe is on fire"), "lt:gout"),
        (Query("oedema"), "lt:edema"),
        (Query("giddiness", (), 'the room is "spinning* OR (NEAR'), "lt:vertigo"),
    ],
)
def test_open_search_goes_by_term_and_phrase(small, query, concept):
    assert Explainer(*small).search(query)[0].concept_id == concept


@pytest.mark.parametrize(
    ("question", "lang", "answer"),
    [
        ("what causes it?", "en", "It is caused by uric acid crystals."),
        ("what are the symptoms", "en", "Symptoms include swelling of the big toe."),
        ("does it harm the kidneys?", "en", "It may also harm the kidneys."),
        ("Was ist die Ursache?", "de", "It is caused by uric acid crystals."),
        ("waardoor komt het?", "nl", "It is caused by uric acid crystals."),
        ("מה גורם לזה?", "he", "It is caused by uric acid crystals."),
        ("how is it treated?", "en", None),
        ("what about colchicine?", "en", None),
        ("is it contagious?", "en", None),
        ("what is it?", "en", None),
    ],
)
def test_a_general_question_is_answered_from_the_concepts_own_sentences(small, question, lang, answer):
    found = Explainer(*small).answer(small[1].concept("lt:gout", lang), question, lang)
    assert (found and found.text) == answer


def test_an_approval_changes_the_label_until_the_text_changes(explain):
    assert explain("gout", "en", decision())[0].source == "Layterm glossary, approved by Dr Lee on 2027-01-02"
    assert "nicht ärztlich geprüft" in explain("gout", "de", decision())[0].source
    assert explain("gout", "en", decision("An older text."))[0].source == glossary.SOURCE.title


def test_a_rejected_definition_is_not_served(explain):
    assert [e.source for e in explain("gout", "en", decision(approved=False))] == ["Wikipedia"]


def test_approved_only_serves_approved_entries_and_the_clinics_own(explain, small):
    assert [e.text for e in explain("gout", "en", decision(), approved_only=True)] == [GOUT]
    assert explain("gout", "en", decision("An older text."), approved_only=True) == []
    assert [e.source for e in explain("edema", approved_only=True)] == [clinic.SOURCE.title]
    strict = Explainer(*small, approved_only=True)
    assert strict.answer(small[1].concept("lt:gout"), "what causes it?", "en") is None
