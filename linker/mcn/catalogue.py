"""Find the index's concepts whose names are near a phrase in meaning."""

from functools import lru_cache

from index.store import ConceptStore
from index.vectors import VectorIndex
from linker.mcn.candidates import Candidate, Phrase
from linker.mcn.ranker import CANDIDATES

_NAMES_SEARCHED = 80


class Catalogue:
    def __init__(self, store: ConceptStore, vectors: VectorIndex) -> None:
        self._store = store
        self._vectors = vectors
        self.candidate = lru_cache(maxsize=4_000)(self._candidate)

    def near(self, phrase: Phrase) -> list[Candidate]:
        numbers = list(self._vectors.nearest(phrase.vector[None], _NAMES_SEARCHED)[0])
        return [self.candidate(number) for number in numbers[:CANDIDATES]]

    def _candidate(self, number: int) -> Candidate:
        (concept_id,) = self._store.concept_ids([number])
        names = self._store.names(concept_id, "en")
        return Candidate(concept_id, names, self._vectors.labelled(number), self._store.concept(concept_id))
