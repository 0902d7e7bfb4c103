"""A concept as the ranker sees it, and the evidence that a phrase means it."""

import math
from collections.abc import Sequence
from functools import cached_property

from rapidfuzz import fuzz, process

from index.concepts import UNRANKED, Concept
from index.encoder import Vectors, unit
from index.keys import name_key
from linker.lexicon import listed

FEATURES = (
    "nearest_name",  # similarities of the phrase's vector
    "nearest_three_names",
    "centre",
    "term",
    "name_count",  # many names attract any phrase; this takes that pull off again
    "spelling",  # likeness of letters to the closest name
    "same_spelling",
    "phrase_covered",  # share of the phrase's words that some name has
    "term_covered",  # share of the term's words that the phrase has
    "in_glossary",
    "very_common",
    "disease",
)
_STEM = 5  # letters


class Phrase:
    def __init__(self, text: str, vector: Vectors) -> None:
        self.text = text
        self.vector = vector
        self.key = _content(text)
        self.stems = _stems(self.key)


class Candidate:
    """The first name and the first vector are the term's. Not every name has a vector."""

    def __init__(
        self,
        label: str,
        names: Sequence[str],
        vectors: Vectors,
        concept: Concept | None,
        has_phrases: bool = True,
    ) -> None:
        self.label = label
        self.names = names
        self.vectors = vectors
        self.concept = concept
        self.has_phrases = has_phrases
        self._centre = unit(vectors.sum(axis=0))
        rank = concept.rank if concept else UNRANKED
        self._facts = (rank < UNRANKED, rank == 1, concept is not None and concept.type == "disease")

    @cached_property
    def keys(self) -> list[str]:
        return [_content(name) for name in self.names]

    @cached_property
    def _all_stems(self) -> frozenset[str]:
        return _stems(" ".join(self.keys))

    @cached_property
    def _term_stems(self) -> frozenset[str]:
        return _stems(self.keys[0])

    def evidence(self, phrase: Phrase) -> list[float]:
        """The values of FEATURES."""
        similarities = (self.vectors @ phrase.vector).tolist()
        nearest = sorted(similarities, reverse=True)[:3]
        spelling = process.extractOne(phrase.key, self.keys, scorer=fuzz.ratio)[1] / 100
        term_stems = self._term_stems
        return [
            nearest[0],
            sum(nearest) / len(nearest),
            float(self._centre @ phrase.vector),
            similarities[0],
            math.log(len(similarities)),
            spelling,
            spelling == 1,
            len(phrase.stems & self._all_stems) / max(1, len(phrase.stems)),
            len(phrase.stems & term_stems) / max(1, len(term_stems)),
            *self._facts,
        ]


def _content(text: str) -> str:
    """The keys of the words that carry meaning, in alphabetical order."""
    words, fillers = name_key(text).split(), listed("en", "fillers")
    return " ".join(sorted([word for word in words if word not in fillers] or words))


def _stems(key: str) -> frozenset[str]:
    return frozenset(word[:_STEM] for word in key.split())
