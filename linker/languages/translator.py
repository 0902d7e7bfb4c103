"""What a word may be in English, and the English names that several words or a compound add up to."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product

from index.keys import is_abbreviation, name_key
from index.store import ConceptStore
from index.tables import word_list
from linker.languages.cognates import Cognates
from linker.languages.glosses import glosses
from linker.languages.morphology import morphology
from linker.languages.transliteration import Transliterations
from linker.languages.vocabulary import Names, Vocabulary
from linker.ner.dictionary import likeliest_first

_EPONYMOUS = ("disease", "syndrome")
_MOST_READINGS = 8
_MOST_COMBINATIONS = 100


class Translator:
    def __init__(self, store: ConceptStore, vocabulary: Vocabulary, lang: str) -> None:
        self._store = store
        self._vocabulary = vocabulary
        self._morphology = morphology(lang)
        self._glosses = glosses(lang, "medical-words")
        self.is_transliterating = bool(word_list(lang, "transliteration"))
        model = Transliterations if self.is_transliterating else Cognates
        self.borrowed = lru_cache(maxsize=10_000)(model(store.words("en"), self._morphology).english)
        self.readings = lru_cache(maxsize=10_000)(self._readings)
        self.simple_readings = lru_cache(maxsize=10_000)(self._simple_readings)
        self.names = lru_cache(maxsize=10_000)(self._names)

    def glossed(self, word: str) -> Names:
        return self._first_named(self._glosses.english(word))

    def borrowed_names(self, word: str) -> Names:
        """Of words that fit about as well, the glossary's come first, then the sources' own terms."""
        options = [names for english in self.borrowed(word) if (names := self._first_named([english]))]
        return min(options, key=lambda own: (own[0].source != "glossary", own[0].kind != "term"), default=())

    def eponym(self, person: str) -> Names:
        return self._first_named(
            [f"{own} {kind}" for own in (person, *self.borrowed(person)) for kind in _EPONYMOUS]
        )

    def _readings(self, word: str) -> list[str]:
        """As one word, or else as a compound of two."""
        if simple := self.simple_readings(word):
            return simple
        for modifiers, head in self._morphology.splits(word):
            if (heads := self.simple_readings(head)) and (firsts := self._modifier_readings(modifiers)):
                return [" ".join(pair) for pair in product(firsts[:4], heads[:4])]
        return []

    def _modifier_readings(self, modifiers: list[str]) -> list[str]:
        return next(filter(None, map(self.simple_readings, modifiers)), [])

    def _simple_readings(self, word: str) -> list[str]:
        translated = [
            english
            for name in self._vocabulary.word(word)[:1]
            for english in self._store.names(name.concept_id, "en", "term", "form", "everyday", "synonym")[:5]
            if english.count(" ") < 2 and not is_abbreviation(english)
        ]
        found = (*self._glosses.english(word), *self.borrowed(word)[:3], *translated)
        return list(dict.fromkeys(map(name_key, found)))[:_MOST_READINGS]

    def _names(self, words: tuple[str, ...]) -> Names:
        """In their order or the reverse, which suits Latin, Hebrew and "Polyp des Rektums"."""
        combinations = list(islice(product(*map(self.readings, words)), _MOST_COMBINATIONS))
        keys = [" ".join(parts) for parts in combinations]
        keys += [" ".join(reversed(parts)) for parts in combinations]
        keys += [" of ".join(parts[::step]) for step in (1, -1) for parts in combinations if len(parts) == 2]
        return self._first_keyed(keys)

    def _first_named(self, english: Sequence[str]) -> Names:
        return self._first_keyed([name_key(text) for text in english])

    def _first_keyed(self, keys: Sequence[str]) -> Names:
        known = self._store.named(keys) if keys else {}
        for key in keys:
            if names := [name for name in known.get(key, ()) if name.lang == "en" and name.kind != "phrase"]:
                return likeliest_first(names)
        return ()
