"""Choose which passages explain a concept, in which order, and word them as explanations."""

from functools import lru_cache
from itertools import groupby
from pathlib import Path

from index import dense
from index.concepts import Concept
from index.encoder import Encoder
from index.review import Decision, Review
from index.sources import glossary
from index.store import ConceptStore, StoredPassage
from index.tables import word_list
from index.vectors import VectorIndex
from linker.ed.answers import find_answer
from linker.ed.prose import FIRST_ANSWER_WORDS, Prose
from linker.ed.reranker import Reranker
from linker.ed.retriever import Query, Retriever
from linker.mentions import Explanation

_CLINIC_TRUST = 1.0


class Explainer:
    def __init__(
        self,
        folder: Path,
        store: ConceptStore,
        encoder: Encoder,
        review: Review | None = None,
        approved_only: bool = False,
    ) -> None:
        self._store = store
        self._review = review or Review()
        self._approved_only = approved_only
        self._sources = {source.key: source for source in store.sources()}
        self.prose_of = lru_cache(maxsize=8_000)(self._prose_of)
        self._own = lru_cache(maxsize=8_000)(self._own_by_standing)
        self.retriever = Retriever(store, encoder, VectorIndex.load(folder, dense.PASSAGES))
        self.reranker = Reranker(self.retriever, self.prose_of)

    def best(self, concept: Concept, lang: str, phrase: str, message: str) -> Explanation | None:
        """The encoder is asked only where several passages share the highest standing."""
        for equals in self._own(concept.id, lang)[:1]:
            stored = self.reranker.rerank(Query.about(concept, phrase, message), equals)[0]
            return self._worded(stored, self.prose_of(stored).definition)
        return None

    def explanations(
        self, concept: Concept, lang: str, phrase: str, message: str, words: int = FIRST_ANSWER_WORDS
    ) -> list[Explanation]:
        """Best first, and the concept's own alone: another concept of the same name is often a homonym."""
        query = Query.about(concept, phrase, message)
        ranked = (
            stored for equals in self._own(concept.id, lang) for stored in self.reranker.rerank(query, equals)
        )
        distinct: dict[str, StoredPassage] = {}
        for stored in ranked:  # ontologies copy from each other
            distinct.setdefault(self.prose_of(stored).definition, stored)
        return [self._worded(stored, self.prose_of(stored).opening(words)) for stored in distinct.values()]

    def search(self, query: Query) -> list[StoredPassage]:
        """Passages of any concept, best first. They are leads for a person, and no definitions."""
        return self.reranker.rerank(query, self.retriever.retrieve(query))

    def answer(self, concept: Concept, question: str, lang: str) -> Explanation | None:
        own = {self.prose_of(stored): stored for equals in self._own(concept.id, lang) for stored in equals}
        found = find_answer(concept, question, lang, list(own))
        return self._worded(own[found[0]], found[1]) if found else None

    def _own_by_standing(self, concept_id: str, lang: str) -> list[list[StoredPassage]]:
        """The clinic's first, then the reader's language, then a glossary's, then plain before technical."""

        def standing(stored: StoredPassage) -> tuple[bool, ...]:
            prose = self.prose_of(stored)
            is_clinics = prose.source.trust >= _CLINIC_TRUST
            return (
                not is_clinics,
                stored.passage.lang != lang,
                not prose.is_curated,
                prose.is_technical(prose.definition),
            )

        served = [stored for stored in self._store.passages(concept_id) if self._may_serve(stored, lang)]
        return [list(equals) for _, equals in groupby(sorted(served, key=standing), standing)]

    def _may_serve(self, stored: StoredPassage, lang: str) -> bool:
        if stored.passage.lang not in (lang, "en") or not self.prose_of(stored).definition:
            return False
        if decision := self._decision(stored):
            return decision.approved
        return not self._approved_only or self.prose_of(stored).source.trust >= _CLINIC_TRUST

    def _decision(self, stored: StoredPassage) -> Decision | None:
        passage = stored.passage
        if passage.source != glossary.SOURCE.key:
            return None
        return self._review.standing((stored.concept_id, passage.lang), passage.title, passage.text)

    def _worded(self, stored: StoredPassage, text: str) -> Explanation:
        prose, decision, lang = self.prose_of(stored), self._decision(stored), stored.passage.lang
        labels = word_list(lang, "glossary-label") if prose.source.key == glossary.SOURCE.key else ()
        source = labels[0] if labels else prose.source.title
        if decision:
            source = word_list(lang, "approved-label")[0].format(
                reviewer=decision.reviewer, date=decision.date
            )
        return Explanation(text, source, stored.passage.url, lang, prose.is_technical(text))

    def _prose_of(self, stored: StoredPassage) -> Prose:
        concept = self._store.concept(stored.concept_id)
        return Prose(stored.passage, self._sources[stored.passage.source], concept.type if concept else "")
