"""Find the index's concepts whose names are near a phrase in meaning."""

from functools import lru_cache

from index.encoder import Vectors
from index.store import ConceptStore
from index.vectors import VectorIndex
from linker.mcn.candidates import Candidate
from linker.mcn.ranker import CANDIDATES

_NAMES_SEARCHED = 80


class Catalogue:
    def __init__(self, store: ConceptStore, vectors: VectorIndex) -> None:
        self._store = store
        self._vectors = vectors
        self.candidate = lru_cache(maxsize=4_000)(self._candidate)

    def near(self, vectors: Vectors, lag: float = 2) -> list[list[Candidate]]:
        """For each vector, the nearest concepts, less those that lag this far behind the first."""
        found = []
        for similarities in self._vectors.nearest(vectors, _NAMES_SEARCHED):
            least = max(similarities.values(), default=0) - lag
            numbers = [number for number, own in similarities.items() if own >= least]
            found.append([self.candidate(number) for number in numbers[:CANDIDATES]])
        return found

    def _candidate(self, number: int) -> Candidate:
        (concept_id,) = self._store.concept_ids([number])
        names = self._store.names(concept_id, "en")
        concept = self._store.concept(concept_id)
        has_phrases = bool(self._store.names(concept_id, "en", "phrase"))
        return Candidate(concept_id, names, self._vectors.labelled(number), concept, has_phrases)
