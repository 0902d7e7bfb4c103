"""Find the index's names in a text, spelt right or nearly so."""

import re
from collections.abc import Iterable, Iterator

from index.concepts import UNRANKED
from index.keys import fold, word_key
from index.store import ConceptStore, StoredName
from linker.lexicon import frequency, is_dictionary_word, listed
from linker.ner.spans import Span
from linker.ner.spelling import Speller
from linker.text import Text

LONGEST_NAME = 8  # words
EVERYDAY_FREQUENCY = 3.3  # a name made of words this common may be meant in another sense

_COMMONPLACE = 4.8
_NO_DRUGS_NAME = 4.0  # the drug list has "water" and "gold"
_TELLING_PHRASE = 4  # words
_INSIDE_A_NAME = re.compile(r"[ \t\u00a0]*\r?\n?[ \t]*|['’]? |\s?[-‐‑–/&+]\s?")
_ACRONYM = re.compile(r"\b[A-Z]{2,}\b")
_KIND_ORDER = ("term", "abbreviation", "synonym", "form", "everyday", "phrase")
_MISSPELT_CONFIDENCE = 0.85


def likeliest_first(names: Iterable[StoredName]) -> tuple[StoredName, ...]:
    """One name a concept: the glossary's before others, terms before looser names, common before rare."""
    best: dict[str, StoredName] = {}
    for name in sorted(names, key=lambda n: (n.rank == UNRANKED, _KIND_ORDER.index(n.kind), n.rank)):
        best.setdefault(name.concept_id, name)
    return tuple(best.values())


class NameFinder:
    """Matches the names of one language, in a text of that or another language."""

    def __init__(self, store: ConceptStore, lang: str) -> None:
        self._store = store
        self._lang = lang
        self._speller = Speller(store, lang)

    def find(self, text: Text) -> Iterator[Span]:
        corrections = self._speller.corrections(text) if text.lang == self._lang else {}
        keys = [word_key(corrections.get(at, word.text), self._lang) for at, word in enumerate(text.words)]
        candidates = [(words, " ".join(keys[words.start : words.stop])) for words in _stretches(text)]
        known = self._store.named(key for _, key in candidates)
        for words, key in candidates:
            if key not in known or not self._has_content(text, words):
                continue
            names = likeliest_first(n for n in known[key] if n.lang == self._lang)
            if not names or self._is_stray(text, words, names[0]):
                continue
            if corrections.keys().isdisjoint(words):
                yield Span(words, names, is_doubtful=self._is_doubtful(text, words, names[0]))
            else:
                yield Span(words, names, names[0].text, _MISSPELT_CONFIDENCE)

    def _has_content(self, text: Text, words: range) -> bool:
        fillers = listed(text.lang, "function-words")
        return any(
            len(word := fold(text.words[at].text)) > 1 and not word.isdigit() and word not in fillers
            for at in words
        ) or (len(words) > 2 and " " not in text.quote(words))  # 1-0-1

    def _is_stray(self, text: Text, words: range, name: StoredName) -> bool:
        """Whether everyday words only happen to be listed: "more" is a brand, "pale" an acronym."""
        rarest = min(frequency(text.words[at].text, text.lang) for at in words)
        if name.kind == "phrase" and len(words) == 1 and text.is_document:
            return True
        if name.kind == "phrase" and _ACRONYM.search(name.text):
            return True  # in "my MS", the abbreviation's sense is for the context to choose
        concept = self._store.concept(name.concept_id)
        if name.kind == "everyday" and concept and concept.type == "descriptor":
            return True  # "upper" needs no lesson on "superior", nor "symptoms" on "Sx"
        if name.source == "glossary":
            return len(words) == 1 and name.kind in ("phrase", "form", "everyday") and rarest >= _COMMONPLACE
        if concept and concept.type == "drug" and rarest >= _NO_DRUGS_NAME:
            return True
        is_single_word = len(words) == 1 and rarest >= EVERYDAY_FREQUENCY and name.kind != "term"
        return is_single_word or (rarest >= _COMMONPLACE and name.kind not in ("phrase", "term"))

    def _is_doubtful(self, text: Text, words: range, name: StoredName) -> bool:
        concept = self._store.concept(name.concept_id)
        written = [text.words[at].text for at in words]
        if concept and "context" in concept.flags and name.kind == "term":
            return True
        if concept and concept.type == "drug" and name.kind != "term" and len(words) == 1:
            return (
                is_dictionary_word(written[0], text.lang)
                or frequency(written[0], text.lang) >= EVERYDAY_FREQUENCY
            )
        if name.kind == "phrase" and len(words) >= _TELLING_PHRASE:
            return False
        is_set_phrase = len(words) > 1 and name.source == "glossary" and name.kind == "term"
        if is_set_phrase and concept and concept.type not in ("anatomy", "descriptor"):
            return False
        return all(frequency(word, text.lang) >= EVERYDAY_FREQUENCY for word in written)


def _stretches(text: Text) -> Iterator[range]:
    start = 0
    for at in range(len(text.words)):
        gap = text.gap(at)
        follows_initial = at > 0 and gap in (".", ". ") and len(text.words[at - 1].text) == 1  # E. coli
        if gap != " " and not follows_initial and (not _INSIDE_A_NAME.fullmatch(gap) or text.starts_line(at)):
            start = at
        yield from (range(first, at + 1) for first in range(max(start, at + 1 - LONGEST_NAME), at + 1))
