"""Order passages by a learned sum of evidence that they are on the subject, trusted and plain."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.fuzz import token_sort_ratio

from index.keys import name_key
from index.store import StoredPassage
from linker.ed.prose import Prose
from linker.ed.retriever import Query, Retriever

WEIGHTS = Path(__file__).parent / "reranker.json"
FEATURES = (
    "similarity to the term",
    "similarity to the phrase",
    "similarity to the message",
    "BM25 of the term",
    "BM25 of the phrase",
    "title is the term",
    "title is a name",
    "title resembles a name",
    "title is narrower",
    "title is broader",
    "opens with a name",
    "source trust",
    "reading grade",
    "rare words",
)
_OPENING_WORDS = 25  # where a lead lists its subject's other names
_HARDEST_GRADE = 20


class Reranker:
    """The features are few and on fixed scales, so the weights carry over to a similar encoder."""

    def __init__(self, retriever: Retriever, prose_of: Callable[[StoredPassage], Prose]) -> None:
        self._retriever = retriever
        self._prose_of = prose_of
        stored = json.loads(WEIGHTS.read_text())
        self._weights = np.array([stored.get(feature, 0) for feature in FEATURES])

    def rerank(self, query: Query, passages: Sequence[StoredPassage]) -> list[StoredPassage]:
        if len(passages) < 2:
            return list(passages)
        return [
            passages[at] for at in np.argsort(-self.evidence(query, passages) @ self._weights, kind="stable")
        ]

    def evidence(self, query: Query, passages: Sequence[StoredPassage]) -> NDArray[np.float64]:
        """A row a passage, a column for each of FEATURES."""
        texts = (query.term, query.phrase or query.term)
        vectors = np.array([self._retriever.vector(stored) for stored in passages])
        bm25 = np.array([self._retriever.bm25(text, passages) for text in texts]).T
        names = [name_key(name) for name in (query.term, *query.names)]
        proses = [self._prose_of(stored) for stored in passages]
        return np.hstack(
            [
                vectors @ self._retriever.embed(query).T,
                bm25 / np.maximum(bm25.max(axis=0), 1),
                [(*_naming(prose, names), *_quality(prose)) for prose in proses],
            ]
        )


def _naming(prose: Prose, names: list[str]) -> tuple[float, ...]:
    """`names` are keys, the term's first."""
    title = name_key(prose.passage.title)
    opening = name_key(" ".join(prose.passage.text.split()[:_OPENING_WORDS]))
    is_named = title in names
    return (
        title == names[0],
        is_named,
        max(token_sort_ratio(title, name) for name in names) / 100,
        not is_named and any(f" {name} " in f" {title} " for name in names),
        not is_named and any(f" {title} " in f" {name} " for name in names),
        any(f" {name} " in f" {opening} " for name in names),
    )


def _quality(prose: Prose) -> tuple[float, ...]:
    text = prose.definition or prose.passage.text
    return prose.source.trust, min(prose.grade(text), _HARDEST_GRADE) / _HARDEST_GRADE, prose.rare_share(text)
