"""Review a text for its author. Nothing is rewritten: the author accepts each proposal or not."""

import re
from bisect import bisect_right
from dataclasses import asdict, dataclass
from string import digits
from typing import Any

from index.keys import fold, words_in
from index.readability import reading_grade
from linker import Linker
from linker.documents.formats.limits import Document
from linker.lexicon import listed
from linker.queries import spliced
from linker.text import Text
from tutor.documents.terms import Term, terms_in
from tutor.documents.wording import say

_LONG_WORD = 7  # letters, as LIX counts
_BRACKET_REACH = 60  # characters
_OPENS_BRACKET = re.compile(r"\s?\([^\W\d][^\W\dA-Z]")  # on a word, not an abbreviation or a number


@dataclass(frozen=True, slots=True)
class Finding:
    term: Term
    is_explained: bool  # by the text itself, with brackets
    is_sensitive: bool  # its sentence gives a dose or a warning


@dataclass(frozen=True, slots=True)
class Level:
    grade: float | None  # Flesch-Kincaid, which is for English only
    lix: float
    hard_terms: int


@dataclass(frozen=True, repr=False)
class Review:
    lang: str
    notes: list[str]
    findings: list[Finding]
    before: Level
    after: Level  # with the plain words put in, except in doses and warnings

    def to_json(self) -> dict[str, Any]:
        return {
            "lang": self.lang,
            "notes": self.notes,
            "terms": [
                {**asdict(each.term), "explained": each.is_explained, "sensitive": each.is_sensitive}
                for each in self.findings
            ],
            "before": asdict(self.before),
            "after": asdict(self.after),
        }


def review_document(linker: Linker, document: Document, lang: str | None = None) -> Review:
    linked = linker.link(document.text, lang)
    text = Text(document.text, linked.lang)
    starts = [text.words[sentence.start].start for sentence in text.sentences]
    cues = listed(text.lang, "dose-and-warning-words")
    sensitive = [
        any(fold(text.words[at].text).lstrip(digits) in cues for at in sentence)
        for sentence in text.sentences
    ]
    findings = [
        Finding(term, _is_explained(text.raw, term), sensitive[bisect_right(starts, term.start) - 1])
        for term in terms_in(text, linked.known)
    ]
    hard = [f for f in findings if f.term.kind in ("replace", "abbreviation") and not f.is_explained]
    edits = [(f.term.start, f.term.end, f.term.plain) for f in hard if f.term.plain and not f.is_sensitive]
    return Review(
        text.lang,
        [say(text.lang, f"note.{note}") for note in document.notes],
        findings,
        _level(text.raw, text, len(hard)),
        _level(spliced(text.raw, edits), text, len(hard) - len(edits)),
    )


def _is_explained(raw: str, term: Term) -> bool:
    """As in "low blood pressure (hypotension)" and "hypotension (low blood pressure)"."""
    before = raw[max(0, term.start - _BRACKET_REACH) : term.start].rstrip()
    is_bracketed = before.endswith("(") and raw.startswith(")", term.end)
    return is_bracketed or bool(_OPENS_BRACKET.match(raw, term.end))


def _level(version: str, original: Text, hard_terms: int) -> Level:
    """Sentences are counted in the original, where a heading or a list item is one too."""
    words = [word.text for word in words_in(version) if word.text.isalpha()]
    if not words:
        return Level(None, 0, hard_terms)
    sentences = len(original.sentences)
    lix = len(words) / sentences + 100 * sum(len(word) >= _LONG_WORD for word in words) / len(words)
    grade = reading_grade(" ".join(words) + ". " * sentences)
    return Level(round(grade, 1) if original.lang == "en" else None, round(lix, 1), hard_terms)
