"""Find names in a text that is not English. High recall: `context.py` then drops the everyday words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA

from index.keys import fold, plain
from index.store import ConceptStore
from linker.languages.morphology import LONGEST_WORD, morphology
from linker.languages.translator import Translator
from linker.languages.vocabulary import Names, Vocabulary, vocabulary_of
from linker.lexicon import frequency, listed
from linker.ner.dictionary import LONGEST_NAME, NameFinder
from linker.ner.spans import Span
from linker.ner.spelling import Speller
from linker.text import Text

# Confidences, which also decide between readings of the same words.
_INFLECTED, _ENGLISH, _TRANSLATED, _BORROWED, _MISSPELT, _HEAD_ONLY = 0.97, 0.95, 0.92, 0.9, 0.85, 0.75

_RARE, _FAMILIAR, _COMMON = 2.5, 3.3, 3.9  # Zipf
_MORE_ENGLISH = 0.8  # Zipf; how much commoner in English a word is that was taken from there
_MOST_TRANSLATED = 4  # words
_SHORT_WORD, _LONG_WORD, _VERY_LONG_WORD = 5, 8, 11  # letters
_INSIDE_A_NAME = re.compile(r"[ \t\u00a0]*\r?\n?[ \t]*|['’׳]? |['׳]?[-‐‑–־/]\s?")
_ONE_WORD = range(1)


class LocalFinder:
    """Its tables are built when the language is first met."""

    def __init__(self, store: ConceptStore, lang: str, english: NameFinder) -> None:
        self._store = store
        self._lang = lang
        self._english = english
        self._speller = Speller(store, lang)
        self._word = lru_cache(maxsize=20_000)(self._read_word)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self._store, self._lang)

    @cached_property
    def translator(self) -> Translator:
        return Translator(self._store, self.vocabulary, self._lang)

    def find(self, text: Text) -> Iterator[Span]:
        words = [plain(word.text)[:LONGEST_WORD] for word in text.words]
        for run in _runs(text):
            for at in run:
                following = words[at : min(at + LONGEST_NAME, run.stop)]
                is_initial = text.gap(at + 1).startswith(".")
                full = morphology(self._lang).initials.get(words[at], []) if is_initial else []
                for first in full or [words[at]]:
                    for span in self._starting([first, *following[1:]]):
                        if not full or len(span.words) > 1:
                            yield replace(span, words=range(at, at + len(span.words)))
        yield from self._in_english(text)

    def _starting(self, words: list[str]) -> Iterator[Span]:
        """The names that the words begin with."""
        for length, names in self.vocabulary.phrases(words):
            yield Span(range(length), names, is_doubtful=self._is_everyday(words[:length], names))
        if self._is_little(words[0]):
            return
        if span := self._word(words[0]):
            yield span
        for length in range(2, min(len(words), _MOST_TRANSLATED) + 1):
            if not self._is_little(words[length - 1]) and (span := self._read_together(words[:length])):
                yield span

    def _read_together(self, words: list[str]) -> Span | None:
        grammar, joined = morphology(self._lang), "".join(words)
        if grammar.links and len(joined) > _SHORT_WORD and (names := self.vocabulary.word(joined)):
            return Span(range(len(words)), names, "", _INFLECTED, self._is_everyday([joined], names))
        content = tuple(word for word in words if word not in grammar.connectors)
        if words[0] in grammar.eponym_openers and len(content) == 2:  # Morbus Crohn, ziekte van Crohn
            names = self.translator.eponym(content[1])
        elif all(not self._is_little(word) and self.translator.readings(word) for word in content):
            names = self.translator.names(content)
        else:
            return None
        is_doubtful = min(map(self._frequency, content)) >= _COMMON
        return Span(range(len(words)), names, "", _TRANSLATED, is_doubtful) if names else None

    def _read_word(self, word: str) -> Span | None:
        if names := self.vocabulary.word(word):
            confidence = 1 if self.vocabulary.exactly(word) else _INFLECTED
            return Span(_ONE_WORD, names, "", confidence, self._is_everyday([word], names))
        if not word.isalpha():
            return None
        if names := self.translator.glossed(word):
            return Span(_ONE_WORD, names, "", _TRANSLATED, self._frequency(word) >= _FAMILIAR)
        return self._borrowed(word) or self._compound(word) or self._misspelt(word)

    def _borrowed(self, word: str) -> Span | None:
        """The shorter and commoner a word, the likelier that it only happens to sound like a name."""
        names = self.translator.borrowed_names(word)
        if not names or len(word) < _SHORT_WORD:
            return None
        own = max(map(self._frequency, morphology(self._lang).bare(word)))
        is_well_known = names[0].source == "glossary" and names[0].kind != "everyday"
        is_long = len(word) >= _LONG_WORD - self.translator.is_transliterating
        if is_well_known or (names[0].kind == "term" and is_long):
            is_doubtful = own >= (_FAMILIAR if is_long else _RARE)
        elif own < (_FAMILIAR if is_long or names[0].kind == "term" else _RARE):
            is_doubtful = own >= _RARE or not is_long
        else:
            return None
        return Span(_ONE_WORD, names, "", _BORROWED, is_doubtful)

    def _compound(self, word: str) -> Span | None:
        """The English name that its parts add up to, or else its head as the broader concept."""
        if len(word) < _LONG_WORD - 1:
            return None
        broader, is_familiar = None, self._frequency(word) >= _FAMILIAR
        for modifiers, head in morphology(self._lang).splits(word):
            is_empty = not morphology(self._lang).empty_heads.isdisjoint(morphology(self._lang).stems(head))
            if is_empty and (span := next(filter(None, map(self._part, modifiers)), None)):
                return replace(span, confidence=_HEAD_ONLY)  # Thromboserisiko
            if not self.translator.simple_readings(head):
                continue
            known = next(filter(self.translator.readings, modifiers), "")
            if known and (names := self.translator.names((known, head))):
                return Span(_ONE_WORD, names, "", _TRANSLATED, is_familiar)
            if not broader and (span := self._part(head)):
                is_medical = any(map(self._part, modifiers)) or (
                    len(head) > _SHORT_WORD and not span.is_doubtful
                )
                if is_medical or (not is_familiar and max(map(self._frequency, modifiers)) >= _RARE):
                    is_doubtful = is_familiar or not is_medical
                    broader = Span(_ONE_WORD, span.names, "", _HEAD_ONLY, is_doubtful, is_head_only=True)
        return broader

    def _part(self, part: str) -> Span | None:
        if fold(part) in listed(self._lang, "false-friends") or self._is_little(part):
            return None
        if names := self.vocabulary.word(part) or self.translator.glossed(part):
            return Span(_ONE_WORD, names, is_doubtful=self._frequency(part) >= _FAMILIAR)
        span = self._borrowed(part) if len(part) >= _LONG_WORD - 1 else None
        concept = span and self._store.concept(span.names[0].concept_id)
        is_loose = not span or not concept or concept.type == "descriptor" or span.is_doubtful
        return None if is_loose else span

    def _misspelt(self, word: str) -> Span | None:
        if len(word) <= _SHORT_WORD or self._frequency(word) >= _RARE:
            return None
        meant = self._speller.correct(fold(word))
        is_near = OSA.distance(fold(word), meant) <= 1 + (len(word) > _VERY_LONG_WORD)
        names = self.vocabulary.exactly(meant) if is_near else ()
        return Span(_ONE_WORD, names, names[0].text, _MISSPELT) if names else None

    def _in_english(self, text: Text) -> Iterator[Span]:
        """English names, unless their words are just as much this language's: "Gift", "pil", "stroke"."""
        for span in self._english.find(text):
            words = [text.words[at].text for at in span.words]
            is_english = any(frequency(w, "en") >= self._frequency(w) + _MORE_ENGLISH for w in words)
            if span.names[0].kind != "phrase" and (is_english or min(map(self._frequency, words)) < _RARE):
                is_doubtful = min(frequency(word, "en") for word in words) >= _COMMON and len(words) == 1
                yield replace(span, confidence=_ENGLISH, is_doubtful=is_doubtful)

    def _is_everyday(self, words: list[str], names: Names) -> bool:
        """Whether the words are common enough to be meant in another sense."""
        concept, rarest = self._store.concept(names[0].concept_id), min(map(self._frequency, words))
        if not concept or names[0].source != "glossary":
            return rarest >= _FAMILIAR
        is_plain = concept.type in ("symptom", "disease") and "context" not in concept.flags
        return rarest >= _COMMON and not is_plain and (len(words) == 1 or concept.type == "descriptor")

    def _is_little(self, word: str) -> bool:
        return len(word) < 2 or fold(word) in listed(self._lang, "function-words")

    def _frequency(self, word: str) -> float:
        return frequency(word, self._lang)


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
