"""Retrieve a concept's passages and put the best explanation first."""

from pathlib import Path

from index.concepts import Concept
from index.encoder import Encoder
from index.store import ConceptStore
from linker.mentions import Explanation

_TECHNICAL_GRADE = 12


class Explainer:
    def __init__(self, folder: Path, store: ConceptStore, encoder: Encoder) -> None:
        self._store = store
        self._sources = {source.key: source for source in store.sources()}

    def explanations(self, concept: Concept, lang: str, phrase: str, message: str) -> list[Explanation]:
        stored = [s for s in self._store.passages(concept.id) if s.passage.lang in (lang, "en")]
        stored.sort(
            key=lambda s: (s.passage.lang != lang, -self._sources[s.passage.source].trust, s.grade or 0)
        )
        return [
            Explanation(p.text, self._sources[p.source].title, p.url, p.lang, (grade or 0) > _TECHNICAL_GRADE)
            for _, _, p, grade in stored
        ]

    def answer(self, concept: Concept, question: str, lang: str) -> Explanation | None:
        return None
