"""Which concept a description means, from a language's lay phrases and the English ones behind them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.linalg import norm

from index.concepts import Concept
from index.encoder import Encoder, unit
from index.store import ConceptStore
from index.vectors import VectorIndex
from linker.languages.wording import Wording
from linker.mcn.normaliser import Ranking

# Fitted on held-out phrases by benchmarks/held_out_phrases.py.
WEIGHTS = {
    "nearest_phrase": 4.0,  # cosines of letters and translations
    "all_phrases": 10.0,
    "phrase_covered": 2.0,  # the largest share of one phrase that the description has
    "words_covered": 2.0,  # the share of the description that some phrase has
    "meaning": 8.0,  # of the rough translation, against the concept's English names and phrases
}
NONE_SCORE = 13.0

_RANKED = 6
_RETOLD = 0.7  # anything but a symptom must be this near to one of its phrases, and be the best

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
        self._centres = np.array(
            [unit(vectors.labelled(_number(store, c)).sum(axis=0)) for c in self.concepts]
        )
        phrases = [[self.wording.content(text) for text in examples[c.id]] for c in self.concepts]
        wholes = [
            [word for words in (*own, self.wording.content(_definition(store, c))) for word in words]
            for c, own in zip(self.concepts, phrases, strict=True)
        ]
        features = cache(self.wording.features)
        counts = Counter(
            own for words in wholes for own in dict.fromkeys(f for w in words for f in features(w))
        )
        self._columns = {feature: column for column, feature in enumerate(counts)}
        self._rarity = np.log(
            (len(wholes) + 1) / np.array([*counts.values(), 1])
        )  # the last: any unseen feature
        self._starts = np.cumsum([0, *map(len, phrases)])[:-1]
        self._phrases = self._rows(map(features, words) for own in phrases for words in own).tocsc()
        self._wholes = self._rows(map(features, words) for words in wholes).tocsc()

    def rank(self, words: Sequence[str]) -> Ranking:
        """Likeliest first. What the probabilities lack of one is the chance that none is right."""
        evidence = self.evidence(words)
        odds = np.exp(evidence @ np.array([*WEIGHTS.values()]) - NONE_SCORE)
        return [
            (self.concepts[at], float(odds[at] / (1 + odds.sum())))
            for place, at in enumerate(np.argsort(-odds, kind="stable")[:_RANKED])
            if self.concepts[at].type == "symptom" or (place == 0 and evidence[at, 0] >= _RETOLD)
        ]

    def evidence(self, words: Sequence[str]) -> NDArray[np.float64]:
        """A row a concept, a column for each of WEIGHTS."""
        asked = self._rows([map(self.wording.features, words)])
        phrases, wholes = self._phrases[:, asked.indices], self._wholes[:, asked.indices]
        english = self.wording.in_english(words)
        return np.column_stack(
            [
                np.maximum.reduceat(phrases @ asked.data, self._starts),
                wholes @ asked.data,
                np.maximum.reduceat(phrases.power(2) @ np.ones(asked.nnz), self._starts),
                wholes.sign() @ asked.data**2,
                self._centres @ self._encoder.encode([english])[0]
                if english
                else np.zeros(len(self.concepts)),
            ]
        )

    def _rows(self, texts: Iterable[Iterable[dict[str, float]]]) -> csr_matrix:
        """Unit vectors. Unseen features share the last column, where they count for their joint length."""
        columns, values, starts = [], [], [0]
        for words in texts:
            squares: dict[int, float] = defaultdict(float)
            for features in words:
                for feature, weight in features.items():
                    squares[self._columns.get(feature, len(self._columns))] += weight**2
            columns += squares.keys()
            values += squares.values()
            starts.append(len(columns))
        shape = (len(starts) - 1, len(self._rarity))
        rows = csr_matrix((np.sqrt(values) * self._rarity[columns], columns, starts), shape, np.float32)
        rows.data /= np.repeat(norm(rows, axis=1), np.diff(starts))
        return rows


def _number(store: ConceptStore, concept: Concept) -> int:
    return store.query("SELECT number FROM concepts WHERE id = ?", concept.id)[0][0]


def _definition(store: ConceptStore, concept: Concept) -> str:
    passages = (stored.passage for stored in store.passages(concept.id))
    return next((p.text for p in passages if p.lang == concept.lang != "en" and p.source == "glossary"), "")
