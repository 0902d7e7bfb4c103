"""Find English words that no source lists, but that are made from a name: "herniated", "suprapelvic"."""

from collections.abc import Iterator
from functools import lru_cache

from index.keys import fold, word_key
from index.store import ConceptStore, StoredName
from index.tables import word_list
from linker.lexicon import frequency, listed
from linker.ner.dictionary import EVERYDAY_FREQUENCY, likeliest_first
from linker.ner.spans import Span
from linker.text import Text

_RARE = 3.1  # Zipf
_SHORTEST_STEM = 5  # letters
_CONFIDENCE = 0.9  # above a misspelling's


class DerivationFinder:
    def __init__(self, store: ConceptStore) -> None:
        self._store = store
        self._rules = [line.replace("-", "").split(" ") for line in word_list("en", "derivations")]
        self._base = lru_cache(maxsize=10_000)(self._find_base)

    def find(self, text: Text) -> Iterator[Span]:
        for at, word in enumerate(text.words):
            if word.text.isalpha() and frequency(word.text, "en") < _RARE:
                names, is_placed = self._base(fold(word.text))
                if names:
                    yield Span(range(at, at + 1), names, confidence=_CONFIDENCE, is_head_only=is_placed)

    def _find_base(self, word: str) -> tuple[tuple[StoredName, ...], bool]:
        """The names that the word comes from, and whether a prefix adds a place or time to them."""
        if len(word) <= _SHORTEST_STEM or self._named([word]):
            return (), False
        if names := self._named(self._bases(word)):
            is_drug = self._type(names[0]) == "drug"  # another ending makes another drug
            return () if is_drug else tuple(name._replace(kind="form") for name in names), False
        rests = [
            word.removeprefix(own) for own in sorted(listed("en", "place-prefixes")) if word.startswith(own)
        ]
        names = self._named([rest for rest in rests if len(rest) >= _SHORTEST_STEM])
        return tuple(name for name in names if self._type(name) in ("anatomy", "procedure")), True

    def _bases(self, word: str) -> list[str]:
        bases = (
            stem + ending
            for suffix, *endings in self._rules
            if (stem := word.removesuffix(suffix)) != word and len(stem) >= _SHORTEST_STEM
            for ending in endings
        )
        return [base for base in bases if frequency(base, "en") < EVERYDAY_FREQUENCY]

    def _named(self, words: list[str]) -> tuple[StoredName, ...]:
        """The names of the first word that has any."""
        keys = [word_key(word, "en") for word in words]
        known = self._store.named(keys) if keys else {}
        true_names = (
            likeliest_first(n for n in known.get(key, ()) if n.lang == "en" and n.kind != "phrase")
            for key in keys
        )
        return next(filter(None, true_names), ())

    def _type(self, name: StoredName) -> str:
        concept = self._store.concept(name.concept_id)
        return concept.type if concept else ""
