"""Choose among the concepts that share a name or an abbreviation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from index.concepts import UNRANKED, Concept
from index.encoder import Encoder, Vectors
from index.store import ConceptStore, StoredName
from linker.mentions import Certainty

NAMED = 0.98  # the confidence in a name with one sense
_MOST_SENSES = 4
_RANK_WEIGHT = 0.04  # what one step of commonness is worth in similarity to the context
_CLEAR_LEAD = 0.1
_NEVER_GUESSED = "dosing"  # the topic where a wrong sense could change a dose


@dataclass(frozen=True, slots=True)
class Choice:
    """What MCN decided."""

    concept: Concept
    confidence: float
    certainty: Certainty = "sure"
    alternatives: tuple[Concept, ...] = ()


class SenseChooser:
    def __init__(self, store: ConceptStore, encoder: Encoder) -> None:
        self._store = store
        self._encoder = encoder
        self._meaning = lru_cache(maxsize=2_000)(self._embed_meaning)

    def choose(self, names: Sequence[StoredName], lang: str, context: str = "") -> Choice:
        """`names` come likeliest first. Only rivals on an equal footing make it a question of context."""
        first = names[0]
        rivals = [name for name in names if _footing(name) == _footing(first)][:_MOST_SENSES]
        senses = [concept for name in rivals if (concept := self._store.concept(name.concept_id, lang))]
        if len({sense.term.lower() for sense in senses}) == 1 and first.rank == UNRANKED:
            senses = [max(senses, key=lambda sense: bool(self._store.passages(sense.id)))]
        if len(senses) == 1:
            return Choice(senses[0], NAMED if first.kind != "abbreviation" else 0.93)
        if not context or any(sense.topic == _NEVER_GUESSED for sense in senses):
            return Choice(senses[0], 1 / len(senses), "torn", tuple(senses[1:]))
        fits = np.array([self._meaning(sense.id) for sense in senses]) @ self._encoder.encode([context])[0]
        scores = fits - _RANK_WEIGHT * np.array([sense.rank for sense in senses])
        best, second, *_ = order = np.argsort(-scores, kind="stable")
        is_clear = scores[best] - scores[second] >= _CLEAR_LEAD
        others = tuple(senses[at] for at in order[1:])
        return Choice(senses[best], 0.8 if is_clear else 0.5, "sure" if is_clear else "torn", others)

    def _embed_meaning(self, concept_id: str) -> Vectors:
        term = self._store.names(concept_id, "en", "term")
        definition = [stored.passage.text for stored in self._store.passages(concept_id)[:1]]
        return self._encoder.encode([": ".join(term + definition)])[0]


def _footing(name: StoredName) -> tuple[bool, bool, str, str]:
    kind = (
        "abbreviation"
        if name.kind == "term" and len(name.text) <= 4 and not name.text.islower()
        else name.kind
    )
    return name.rank == UNRANKED, name.source == "glossary", name.lang, kind
