from string import Formatter

import pytest
from bs4 import BeautifulSoup

from index.errors import LaytermError
from linker.documents.formats.limits import Document
from linker.documents.sharing import SharingLinker
from tests.files import REPORT
from tutor.documents.explained import explain_document
from tutor.documents.files import read_file
from tutor.documents.printing import as_page, as_text
from tutor.documents.review import review_document
from tutor.documents.review_report import as_comments, as_report
from tutor.documents.wording import document_languages
from tutor.wording import language_file

LEAFLET = (
    "Warfarin is an anticoagulant. It can cause pruritus, a headache or low blood pressure (hypotension). "
    "You may need an ECG. Do not take 5 mg if you have dyspnoea."
)


@pytest.mark.parametrize("lang", document_languages())
def test_every_language_has_every_sentence_with_its_placeholders(lang):
    def placeholders(lang):
        return {
            (section, name): {field for _, field, _, _ in Formatter().parse(sentence) if field}
            for section, sentences in language_file(lang, "documents").items()
            for name, sentence in sentences.items()
        }

    assert placeholders(lang) == placeholders("en")


def test_a_refusal_is_in_the_readers_language():
    with pytest.raises(LaytermError, match="keinen Text"):
        read_file(b"", "leer.pdf", "de")


def test_what_was_not_found_says_so_before_its_explanation(linker):
    printed = as_text(explain_document(linker, Document(REPORT)))
    [entry] = [block for block in printed.split("\n\n") if block.lower().startswith("malignan")]
    assert "not found" in entry.splitlines()[1]
    assert printed.count("not found") == 1
    assert printed.index("health problems") < printed.index("hepatomegaly") < printed.index("biopsy")


def test_a_term_that_is_never_affirmed_is_never_listed_bare(linker):
    [group] = explain_document(linker, Document("No ascites. It may cause ascites."), "en").groups()
    assert "every place" in group["terms"][0]["note"]


def test_the_page_shows_the_text_as_text(linker):
    text = '😟 <img src=x onerror="alert(1)"> CRP <5.\r\n\r\nThere is hepatomegaly'
    page = BeautifulSoup(as_page(explain_document(linker, Document(text), "en"), "<script>"), "lxml")
    assert not page.select("img, script")
    assert "\r\n\r\n".join(p.text for p in page.select(".passage p")) == text
    assert "hepatomegaly" in [mark.text for mark in page.select("mark")]


def test_a_shared_result_is_reused_and_then_dropped(index_folder):
    linker = SharingLinker(index_folder)
    linked = linker.link("gout", "en")
    with linker.sharing("gout", linked):
        assert linker.link("gout", "en") is linked
    assert linker.link("gout", "en") is not linked


def test_a_leaflets_terms_are_classed(linker):
    review = review_document(linker, Document(LEAFLET), "en")
    found = {finding.term.text: finding for finding in review.findings}
    kinds = [found[text].term.kind for text in ("Warfarin", "anticoagulant", "pruritus", "headache", "ECG")]
    assert kinds == ["substance", "replace", "replace", "known", "abbreviation"]
    assert "itch" in found["pruritus"].term.plain
    assert review.after.hard_terms < review.before.hard_terms
    assert "Flesch-Kincaid" in as_report(review)


def test_substances_doses_and_warnings_are_left_to_people(linker):
    review = review_document(linker, Document(LEAFLET), "en")
    comments = {LEAFLET[comment.start : comment.end]: comment.text for comment in as_comments(review)}
    assert comments.keys() == {"anticoagulant", "pruritus", "ECG", "dyspnoea"}
    assert [text for text, comment in comments.items() if "approve" in comment] == ["dyspnoea"]
    warning = review_document(linker, Document("Do not take 5 mg if you have dyspnoea."), "en")
    assert warning.after == warning.before


def test_a_hard_word_without_a_concept_is_named_and_not_guessed_at(linker):
    text = (
        "The patient was seen in the clinic this morning and is doing well. He still has some edema, "
        "and he was started on zorvatinib last week. We will see him again in a month."
    )
    explained = explain_document(linker, Document(text))
    assert [mention.text for mention in explained.mentions] == ["edema"]
    assert "can't explain are: zorvatinib." in as_text(explained)
    unknown = explained.linked.to_json()["mentions"][-1]
    assert (unknown["certainty"], unknown["explanation"], unknown["concept"]["codes"]) == (
        "unknown",
        None,
        {},
    )
