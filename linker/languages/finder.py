"""Find names in a text that is not English. High recall: `context.py` then drops the everyday words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from index.keys import plain
from index.store import ConceptStore
from linker.languages.morphology import LONGEST_WORD
from linker.languages.vocabulary import Names
from linker.languages.words import (
    BORROWED,
    COMMON,
    ENGLISH,
    INFLECTED,
    LONG,
    RARE,
    SHORT,
    TRANSLATED,
    WordLinker,
)
from linker.lexicon import frequency
from linker.ner.dictionary import LONGEST_NAME, NameFinder
from linker.ner.spans import Span
from linker.text import Text

_MORE_ENGLISH = 0.8  # Zipf; how much commoner in English a word is that was taken from there
_MOST_TRANSLATED = 4  # words
_LONGEST_ELLIPSIS = 6  # words
_ELLIPSIS = re.compile(r"-(,? |/)")
_INSIDE_A_NAME = re.compile(r"[ \t\u00a0]*\r?\n?[ \t]*|['’׳]? |['׳]?[-‐‑–־/]\s?")


class LocalFinder:
    def __init__(self, store: ConceptStore, lang: str, english: NameFinder) -> None:
        self._store = store
        self._lang = lang
        self._english = english

    @cached_property
    def _words(self) -> WordLinker:
        """Built when the language is first met."""
        return WordLinker(self._store, self._lang)

    def find(self, text: Text) -> Iterator[Span]:
        words = [plain(word.text)[:LONGEST_WORD] for word in text.words]
        initials = self._words.morphology.initials
        yield from self._elliptical(text, words)
        for run in _runs(text):
            for at in run:
                following = words[at + 1 : min(at + LONGEST_NAME, run.stop)]
                spelt_out = initials.get(words[at], []) if text.gap(at + 1).startswith(".") else []
                for first in spelt_out or [words[at]]:
                    for span in self._starting([first, *following]):
                        if not spelt_out or len(span.words) > 1:
                            yield replace(span, words=range(at, at + len(span.words)))
        yield from self._in_english(text)

    def _elliptical(self, text: Text, words: list[str]) -> Iterator[Span]:
        """The first of "Nerven- und Gefäßverletzungen" borrows the head of the last."""
        for at, word in enumerate(words):
            if _ELLIPSIS.match(text.gap(at + 1)):
                later = range(at + 1, min(at + _LONGEST_ELLIPSIS, len(words)))
                whole = (words[n] for n in later if not _ELLIPSIS.match(text.gap(n + 1)))
                last = next((own for own in whole if not self._words.is_little(own)), "")
                for _, head in self._words.morphology.splits(last):
                    if self._words.translator.simple_readings(head) and (
                        span := self._words.read(word + head)
                    ):
                        if not span.correction:
                            yield replace(span, words=range(at, at + 1), confidence=1)
                        break

    def _starting(self, words: list[str]) -> Iterator[Span]:
        """The names that the words begin with."""
        for length, names in self._words.vocabulary.phrases(words):
            yield Span(range(length), names, is_doubtful=self._words.is_everyday(words[:length], names))
        if self._words.is_little(words[0]):
            return
        if span := self._words.read(words[0]):
            yield span
        for length in range(2, min(len(words), _MOST_TRANSLATED) + 1):
            own = words[:length]
            if not self._words.is_little(own[-1]) and (span := self._joined(own) or self._translated(own)):
                yield span

    def _joined(self, words: list[str]) -> Span | None:
        """One word written in parts, like "buik pijn" and "elektro-encefalografie"."""
        joined, translator = "".join(words), self._words.translator
        names = self._words.vocabulary.word(joined) if len(joined) > SHORT + 1 else ()
        if names and self._words.morphology.links:
            return Span(range(len(words)), names, "", INFLECTED, self._words.is_everyday([joined], names))
        if len(words) > 2 or len(joined) <= LONG or self._words.frequency(words[1]) >= RARE:
            return None
        names = translator.borrowed_names(joined) if len(words[0]) <= LONG else ()
        is_new = names and names != translator.borrowed_names(words[1])
        return Span(range(2), names, "", BORROWED) if is_new else None

    def _translated(self, words: list[str]) -> Span | None:
        grammar, translator = self._words.morphology, self._words.translator
        content = tuple(word for word in words if word not in grammar.connectors)
        if len(content) < 2 or any(map(self._words.is_little, content)):
            return None
        is_eponym = words[0] in grammar.eponym_openers and len(content) == 2  # Morbus Crohn, ziekte van Crohn
        names = translator.eponym(content[1]) if is_eponym else ()
        if not names and all(map(translator.readings, content)):
            names = translator.names(content)
        if not names or self._is_lay_symptom(content, names):
            return None
        return Span(
            range(len(words)), names, "", TRANSLATED, min(map(self._words.frequency, content)) >= COMMON
        )

    def _is_lay_symptom(self, words: tuple[str, ...], names: Names) -> bool:
        """For "Hände zittern", the glossary's tremor serves better than an English "hand tremor"."""
        concept = self._store.concept(names[0].concept_id, self._lang)
        is_foreign = concept is not None and concept.type == "symptom" and concept.lang != self._lang
        return is_foreign and any(n.kind == "everyday" for w in words for n in self._words.vocabulary.word(w))

    def _in_english(self, text: Text) -> Iterator[Span]:
        """English names, unless their words are just as much this language's: "Lust", "arm", "Hand"."""
        for span in self._english.find(text):
            words = [text.words[at].text for at in span.words]
            own, english = ([frequency(word, lang) for word in words] for lang in (self._lang, "en"))
            is_english = any(there >= here + _MORE_ENGLISH for here, there in zip(own, english, strict=True))
            is_acronym = len(words) == 1 and words[0].isupper() and len(words[0]) < SHORT
            if span.names[0].kind != "phrase" and not is_acronym and (is_english or min(own) < RARE):
                yield replace(span, confidence=ENGLISH, is_doubtful=len(words) == 1 and english[0] >= COMMON)


def _runs(text: Text) -> Iterator[range]:
    """Stretches of words that nothing but spaces, hyphens and the dots of initials part."""
    start = 0
    for at in range(1, len(text.words)):
        gap = text.gap(at)
        follows_initial = gap in (".", ". ") and len(text.words[at - 1].text) == 1
        if gap != " " and not follows_initial and (not _INSIDE_A_NAME.fullmatch(gap) or text.starts_line(at)):
            yield range(start, at)
            start = at
    yield range(start, len(text.words))
