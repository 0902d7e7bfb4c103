"""A patient's words as features to compare, and as rough English for the encoder."""

from collections.abc import Sequence
from functools import lru_cache

from index.keys import fold, name_key, plain, words_in
from index.store import ConceptStore
from linker.languages.glosses import glosses
from linker.languages.morphology import LONGEST_WORD, morphology
from linker.languages.vocabulary import vocabulary_of
from linker.lexicon import listed

_GRAM_LENGTHS = (3, 4)
_ENGLISH_STEM = 5  # letters
_NO, _NOT, _WELL = "no", "not", "good"  # as lay-words.txt translates them


def english_features(english: str) -> dict[str, float]:
    return {f"={word[:_ENGLISH_STEM]}": 1.0 for word in name_key(english).split()}


class Wording:
    def __init__(self, store: ConceptStore, lang: str) -> None:
        self._store = store
        self._morphology = morphology(lang)
        self._vocabulary = vocabulary_of(store, lang)
        self._glosses = [glosses(lang, "lay-words"), glosses(lang, "medical-words")]
        self._fillers = listed(lang, "fillers") | listed(lang, "conjunctions")
        self._things = listed(lang, "everyday-things")
        self._personal = listed(lang, "personal-words")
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
        return dict.fromkeys(sorted(grams), len(grams) ** -0.5) | english_features(self.english(word))

    def is_personal(self, text: str) -> bool:
        """Whether someone speaks of themselves or their family."""
        return any(fold(word.text) in self._personal for word in words_in(text))

    def is_bodily(self, words: Sequence[str]) -> bool:
        bodily = listed("en", "body-parts") | listed("en", "body-signs")
        return not bodily.isdisjoint(self.in_english(words).split())

    def says_what_is_wrong(self, words: Sequence[str]) -> bool:
        """Naming a part of the body is no complaint yet."""
        return bool(
            set(self.in_english(words).split()) - listed("en", "body-parts") - listed("en", "neutral-words")
        )

    def is_about_a_thing(self, words: Sequence[str]) -> bool:
        """Phones, cars and the weather are also dead, slow and cold."""
        has_thing = any(fold(bare) in self._things for word in words for bare in self._morphology.bare(word))
        return has_thing and not self.is_bodily(words)

    def is_denial(self, word: str, before_noun: bool = False) -> bool:
        return self.english(word) in ((_NO,) if before_noun else (_NO, _NOT))

    def says_all_is_well(self, words: Sequence[str]) -> bool:
        return _WELL in map(self.english, words) and not any(map(self.is_denial, words))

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
