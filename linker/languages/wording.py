"""A patient's words as features to compare, and as rough English for the encoder."""

from collections.abc import Sequence
from functools import lru_cache

from index.keys import fold, plain, words_in
from index.store import ConceptStore
from linker.languages.glosses import glosses
from linker.languages.morphology import LONGEST_WORD, morphology
from linker.languages.vocabulary import vocabulary_of
from linker.lexicon import listed

_GRAM_LENGTHS = (3, 4)
_ENGLISH_WEIGHT = 1.0  # of a word's translation, against all its letters


class Wording:
    def __init__(self, store: ConceptStore, lang: str) -> None:
        self._store = store
        self._morphology = morphology(lang)
        self._vocabulary = vocabulary_of(store, lang)
        self._glosses = [glosses(lang, "lay-words"), glosses(lang, "medical-words")]
        self._fillers = listed(lang, "fillers")
        self.english = lru_cache(maxsize=10_000)(self._english)

    def content(self, text: str) -> list[str]:
        return [plain(word.text) for word in words_in(text) if self.is_content(word.text)]

    def is_content(self, word: str) -> bool:
        bare = self._morphology.bare(plain(word))
        is_filler = fold(word) in self._fillers or (len(bare[-1]) > 2 and fold(bare[-1]) in self._fillers)
        return 1 < len(word) <= LONGEST_WORD and not word.isdigit() and not is_filler

    def in_english(self, words: Sequence[str]) -> str:
        return " ".join(filter(None, map(self.english, words)))

    def features(self, word: str) -> dict[str, float]:
        """Runs of letters, which inflections share, and the translation, which synonyms share."""
        marked = f" {self._morphology.key(word)} "
        grams = {marked[at : at + n] for n in _GRAM_LENGTHS for at in range(len(marked) - n + 1)}
        english = {f"={own}": _ENGLISH_WEIGHT for own in self.english(word).split()}
        return dict.fromkeys(sorted(grams), len(grams) ** -0.5) | english

    def _english(self, word: str) -> str:
        if english := self._simple_english(word):
            return english
        partly = ""
        for modifiers, head in self._morphology.splits(word):
            first, second = (
                next(filter(None, map(self._simple_english, modifiers)), ""),
                self._simple_english(head),
            )
            if first and second:
                return f"{first} {second}"
            partly = partly or (second if len(head) > 4 else "") or (first if len(modifiers[0]) > 4 else "")
        return partly

    def _simple_english(self, word: str) -> str:
        for own in self._glosses:
            if english := own.english(word):
                return english[0]
        names = self._vocabulary.word(word)
        concept = self._store.concept(names[0].concept_id) if names else None
        return (concept.everyday or concept.term).lower() if concept else ""
