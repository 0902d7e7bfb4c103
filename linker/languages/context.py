"""Keep an everyday word as a medical name only where the words around it are medical."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from index.keys import fold, plain
from index.store import ConceptStore
from index.tables import split_cell, word_list
from linker.languages.morphology import morphology
from linker.lexicon import listed
from linker.ner.dictionary import LONGEST_NAME
from linker.ner.spans import Span, longest
from linker.text import Text

_REACH = 25  # words, to either side


def confirmed(text: Text, spans: Sequence[Span], store: ConceptStore) -> list[Span]:
    """Spans that do not overlap, in text order."""
    spans = [span for span in spans if not _is_false_friend(text, span)]
    types = {span: concept.type for span in spans if (concept := store.concept(span.names[0].concept_id))}
    cues, keys = _cues(text.lang), morphology(text.lang).keys
    cued = {at for at, word in enumerate(text.words) if not cues.isdisjoint(keys(plain(word.text)))}
    medical = sorted(
        [span.words.start for span in types if not span.is_doubtful and types[span] != "descriptor"]
        + list(cued)
    )

    def is_confirmed(span: Span) -> bool:
        name = span.names[0]
        if types[span] in ("descriptor", "person") and (name.kind == "everyday" or name.lang != text.lang):
            return False  # "geplant" only explains "elektiv"
        is_capitals = name.source == "glossary" and text.quote(span.words).isupper()  # ALS, but not "Als"
        if name.kind == "abbreviation" and (is_capitals or name.lang != text.lang):
            return is_capitals
        first = bisect_left(medical, span.words.start - _REACH)
        near = medical[first : first + LONGEST_NAME]
        return any(at < span.words.stop + _REACH for at in near)

    return longest(span for span in types if not span.is_doubtful or is_confirmed(span))


def figurative(text: Text) -> set[int]:
    """The words that stand in one of the idioms of data/LANG/idioms.txt."""
    words, idioms = [fold(word.text) for word in text.words], _idioms(text.lang)
    return {
        at
        for start, first in enumerate(words)
        for idiom in idioms.get(first, ())
        if words[start : start + len(idiom)] == idiom
        for at in range(start, start + len(idiom))
    }


@cache
def _idioms(lang: str) -> dict[str, list[list[str]]]:
    """By first word."""
    idioms: dict[str, list[list[str]]] = {}
    for idiom in (own for line in word_list(lang, "idioms") for own in split_cell(line, "|")):
        words = [fold(word) for word in idiom.split()]
        idioms.setdefault(words[0], []).append(words)
    return idioms


def _is_false_friend(text: Text, span: Span) -> bool:
    is_word = len(span.words) == 1 and span.names[0].kind != "abbreviation"
    return is_word and fold(text.words[span.words.start].text) in listed(text.lang, "false-friends")


@cache
def _cues(lang: str) -> frozenset[str]:
    return frozenset(map(morphology(lang).key, listed(lang, "clinic-cues")))
