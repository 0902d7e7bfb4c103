"""Glossary concepts that are near in meaning, and yet distinct."""

import numpy as np

from index.concepts import UNRANKED, Concept
from index.encoder import Encoder
from index.store import ConceptStore
from index.vectors import VectorIndex

_NAMES_SEARCHED = 600


def similar(
    concept: Concept, lang: str, count: int, store: ConceptStore, encoder: Encoder, names: VectorIndex
) -> list[Concept]:
    """Of the same type, nearest first; then the topic's commonest. Never an ancestor or a descendant."""
    vector = encoder.encode(concept.names[:1])
    near = store.concept_ids(list(names.nearest(np.asarray(vector), _NAMES_SEARCHED)[0]))
    common = store.query(
        "SELECT id FROM concepts WHERE topic > '' AND type = ? ORDER BY topic != ?, rank, number LIMIT ?",
        concept.type,
        concept.topic,
        4 * count,
    )
    found: list[Concept] = []
    for other_id in dict.fromkeys([*near, *(other_id for (other_id,) in common)]):
        other = store.concept(other_id, lang)
        if (
            other
            and other.type == concept.type
            and other.rank < UNRANKED
            and not _is_kin(concept, other, store)
        ):
            found.append(other)
        if len(found) == count:
            break
    return found


def _is_kin(one: Concept, other: Concept, store: ConceptStore) -> bool:
    return one.id == other.id or one.id in store.ancestors(other.id) or other.id in store.ancestors(one.id)
