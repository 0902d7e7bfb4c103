"""What NER hands to MCN."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from index.store import StoredName
from linker.mentions import Assertion
from linker.text import Text


@dataclass(frozen=True, slots=True)
class Span:
    words: range
    names: tuple[StoredName, ...] = ()  # what it matched, likeliest first; none for a description
    correction: str = ""  # the name that a misspelling stands for
    confidence: float = 1.0
    is_doubtful: bool = False  # also everyday language, so the context must confirm it
    is_head_only: bool = False  # only the last part of a compound is known, so the concept is a broader one
    assertion: Assertion = "present"  # what the word itself says, as "tumorfrei" does


class Finder(Protocol):
    def find(self, text: Text) -> Iterable[Span]:
        """Spans, which may overlap."""


def longest(spans: Iterable[Span]) -> list[Span]:
    """Spans that do not overlap, in text order. Longer ones win, then surer ones, then earlier ones."""
    taken: set[int] = set()
    kept = []
    for span in sorted(spans, key=lambda span: (-len(span.words), -span.confidence)):
        if taken.isdisjoint(span.words):
            taken.update(span.words)
            kept.append(span)
    return sorted(kept, key=lambda span: span.words.start)
