"""Which concept a description means, from a language's lay phrases and the English ones behind them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from index.concepts import Concept
from index.encoder import Encoder, unit
from index.store import ConceptStore
from index.vectors import VectorIndex
from linker.languages.vectoriser import Features, Vectoriser
from linker.languages.wording import Wording, english_features
from linker.lexicon import listed
from linker.mcn.normaliser import Ranking

# The log odds of a concept against "none of them": a logistic fit to held-out phrases and everyday sentences.
WEIGHTS = {
    "nearest_phrase": -1.7,  # cosine of letters and translations; it offsets the two shares below
    "all_phrases": 2.5,
    "phrase_covered": 2.5,  # the largest share of one phrase that the description has
    "words_covered": 7.4,  # the share of the description that some phrase has
    "meaning": 5.6,  # of the rough translation, against the concept's English names and phrases
    "impersonal_and_uncovered": -2.5,
    "constant": -7.3,
}

_RANKED = 6
_RETOLD = 0.72  # this near to a phrase, a description says the same
_NEAR = 0.4  # what an alarming symptom needs
_ALARMING = frozenset({"grave", "soon"})

Examples = Mapping[str, Sequence[str]]  # by concept id


def examples_in(store: ConceptStore, lang: str) -> dict[str, list[str]]:
    """The phrases and names of the glossary's symptoms, and of whatever else has phrases."""
    examples = defaultdict(list)
    for concept_id, text in store.query(
        "SELECT id, text FROM concepts CROSS JOIN names ON concept = number "
        "WHERE topic > '' AND lang = ?1 AND source = 'glossary' AND kind != 'abbreviation' "
        "AND (type = 'symptom' OR number IN (SELECT concept FROM names WHERE lang = ?1 AND kind = 'phrase')) "
        "ORDER BY number, names.rowid",
        lang,
    ):
        examples[concept_id].append(text)
    return examples


class PhraseModel:
    def __init__(
        self, store: ConceptStore, encoder: Encoder, vectors: VectorIndex, lang: str, examples: Examples
    ) -> None:
        self._encoder = encoder
        self.wording = Wording(store, lang)
        self.concepts: list[Concept] = [c for own in examples if (c := store.concept(own, lang))]
        self._centres = np.array([unit(vectors.labelled(_number(store, c)).sum(0)) for c in self.concepts])
        word_features = cache(self.wording.features)

        def features(text: str) -> Features:
            return [word_features(word) for word in self.wording.content(text)]

        phrases = [[features(text) for text in examples[concept.id]] for concept in self.concepts]
        wholes = [
            [*chain(*own), *features(_definition(store, concept)), *_in_english(store, concept)]
            for concept, own in zip(self.concepts, phrases, strict=True)
        ]
        self._vectoriser = Vectoriser(wholes)
        self._starts = np.cumsum([0, *map(len, phrases)])[:-1]
        self._phrases = self._vectoriser.rows(chain(*phrases)).tocsc()
        self._wholes = self._vectoriser.rows(wholes).tocsc()

    def nearness(self, words: Sequence[str]) -> float:
        """To the nearest phrase of all. Far quicker than `rank`."""
        asked = self._vector(words)
        return float((self._phrases[:, asked.indices] @ asked.data).max())

    def rank(self, words: Sequence[str], is_personal: bool) -> Ranking:
        """Likeliest first. What the probabilities lack of one is the chance that none is right."""
        evidence = self.evidence(words, is_personal)
        odds = np.exp(evidence @ np.array([*WEIGHTS.values()]))
        return [
            (self.concepts[at], float(odds[at] / (1 + odds.sum())))
            for at in np.argsort(-odds, kind="stable")[:_RANKED]
            if evidence[at, 0] >= _nearness_needed(self.concepts[at])
        ]

    def evidence(self, words: Sequence[str], is_personal: bool) -> NDArray[np.float64]:
        """A row a concept, a column for each of WEIGHTS."""
        asked, english = self._vector(words), self.wording.in_english(words)
        phrases, wholes = self._phrases[:, asked.indices], self._wholes[:, asked.indices]
        covered = wholes.sign() @ asked.data**2
        columns = (
            np.maximum.reduceat(phrases @ asked.data, self._starts),
            wholes @ asked.data,
            np.maximum.reduceat(phrases.power(2) @ np.ones(asked.nnz), self._starts),
            covered,
            self._centres @ self._encoder.encode([english])[0] if english else 0,
            (1 - covered) * (not is_personal),
            1,
        )
        return np.column_stack(np.broadcast_arrays(*columns))

    def _vector(self, words: Sequence[str]) -> csr_matrix:
        return self._vectoriser.rows([[self.wording.features(word) for word in words]])


def _nearness_needed(concept: Concept) -> float:
    """A described symptom never becomes a diagnosis: anything but a symptom must be retold."""
    if concept.type != "symptom":
        return _RETOLD
    return _NEAR if concept.flags & _ALARMING else 0


def _in_english(store: ConceptStore, concept: Concept) -> Features:
    words = " ".join(store.names(concept.id, "en", "everyday", "phrase")).lower().split()
    return [english_features(word) for word in sorted(set(words) - listed("en", "function-words"))]


def _number(store: ConceptStore, concept: Concept) -> int:
    return store.query("SELECT number FROM concepts WHERE id = ?", concept.id)[0][0]


def _definition(store: ConceptStore, concept: Concept) -> str:
    passages = (stored.passage for stored in store.passages(concept.id))
    return next((p.text for p in passages if p.lang == concept.lang != "en" and p.source == "glossary"), "")
