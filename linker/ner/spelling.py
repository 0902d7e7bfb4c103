"""Correct misspelt medical words, and leave unknown ones alone."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from index.concepts import UNRANKED
from index.keys import fold, word_key, words_in
from index.store import ConceptStore
from linker.lexicon import frequency, is_dictionary_word
from linker.text import Text
from linker.twins import are_twins

_SHORTEST, _LONGEST = 5, 30  # letters
_LONG_WORD = 8  # has room for two slips, or for one toward a rare term
_WIDELY_WRITTEN = 2.7  # Zipf; such a word is a name or slang, not a slip
_SOUND_ALIKE = [
    (r"ph", "f"),
    (r"c(?=[eiy])|z", "s"),
    (r"c|q", "k"),
    (r"(?<=.)[aeiouyh]", ""),
    (r"(.)\1+", r"\1"),
]


class Speller:
    def __init__(self, store: ConceptStore, lang: str) -> None:
        self._store = store
        self._lang = lang
        self.correct = lru_cache(maxsize=20_000)(self._correct)

    def corrections(self, text: Text) -> dict[int, str]:
        """The intended word, by word number."""
        return {
            at: correction
            for at, word in enumerate(text.words)
            if _SHORTEST <= len(word.text) <= _LONGEST
            and word.text.isalpha()
            and frequency(word.text, text.lang) < _WIDELY_WRITTEN
            and not is_dictionary_word(word.text, text.lang)
            and (correction := self.correct(fold(word.text)))
        }

    def _correct(self, word: str) -> str:
        key = word_key(word, self._lang)
        near = self._near(word)
        if any(word_key(other, self._lang) == key for other, _ in near):
            return ""
        # In "intravertebral", the known word after the prefix is no slip.
        endings = [
            word[at:] for at in range(3, 7) if len(word) - at > _SHORTEST and word[at:] in self._common
        ]
        near = [(other, distance) for other, distance in near if all(map(other.endswith, endings))]
        ranked = sorted(
            (distance, _sound(other) != _sound(word), other not in self._common, other)
            for other, distance in near
            if not are_twins(word, other, self._lang) and self._is_plausible(word, other, distance)
        )
        meant = {self._meaning(other) for *evidence, other in ranked if tuple(evidence) == ranked[0][:3]}
        return ranked[0][3] if len(meant) == 1 else ""

    def _near(self, word: str) -> list[tuple[str, int]]:
        return [
            (other, distance)
            for length in range(len(word) - 3, len(word) + 4)
            for other, distance, _ in process.extract(
                word,
                self._shelves.get((_sound(word)[0], length), ()),
                scorer=OSA.distance,
                score_cutoff=3,
                limit=None,
            )
        ]

    def _is_plausible(self, word: str, other: str, distance: int) -> bool:
        """An unknown drug is often a slip or two from a known one, so drugs need the closest match."""
        sounds_same, is_long = _sound(word) == _sound(other), len(word) >= _LONG_WORD
        is_drug = self._is_drug(other)
        if other not in self._common:
            return distance == 1 and is_long and (not is_drug or (sounds_same and len(word) != len(other)))
        if is_drug:
            is_slip = len(word) < len(other) or sorted(word) == sorted(other)
            return (distance == 1 and (sounds_same or is_slip)) or (distance == 2 and sounds_same and is_long)
        return (
            distance == 1
            or (sounds_same and distance <= 2 + is_long)
            or (distance == 2 and len(word) > _LONG_WORD + 1)
        )

    def _is_drug(self, word: str) -> bool:
        concept = self._store.concept(self._meaning(word))
        return concept is not None and concept.type == "drug"

    def _meaning(self, word: str) -> str:
        """The concept that the word names alone, or else its key."""
        key = word_key(word, self._lang)
        names = self._store.named([key]).get(key)
        return min(names, key=lambda name: name.rank).concept_id if names else key

    @cached_property
    def _shelves(self) -> dict[tuple[str, int], list[str]]:
        """The index's words by first sound and length."""
        shelves = defaultdict(list)
        first_sounds = lru_cache(maxsize=None)(lambda opening: _sound(opening)[0])
        for word in self._store.words(self._lang):
            shelves[first_sounds(word[:2]), len(word)].append(word)
        return shelves

    @cached_property
    def _common(self) -> frozenset[str]:
        """The words of the glossary's own names."""
        rows = self._store.query(
            "SELECT text FROM concepts CROSS JOIN names ON concept = number "
            "WHERE rank < ? AND lang = ? AND source = 'glossary' AND kind != 'phrase'",
            UNRANKED,
            self._lang,
        )
        return frozenset(fold(word.text) for word in words_in(" ".join(text for (text,) in rows)))


@lru_cache(maxsize=4_000)
def _sound(word: str) -> str:
    """The consonants as they are heard."""
    for pattern, replacement in _SOUND_ALIKE:
        word = re.sub(pattern, replacement, word)
    return word
