"""Choose among the concepts that share a name or an abbreviation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from data import DATA
from index.concepts import UNRANKED, Concept
from index.encoder import Encoder, Vectors
from index.keys import name_key
from index.sources.glossary import PREFIX
from index.store import ConceptStore, StoredName
from index.tables import read_table, split_cell
from linker.mentions import Certainty

NAMED = 0.98  # the confidence in a name with one sense
_MOST_SENSES = 5
_RANK_WEIGHT = 0.1  # what one step of commonness is worth in similarity to the context
_CUE_WEIGHT, _MOST_CUES = 0.2, 3
_CLEAR_LEAD = 0.1
_NEVER_GUESSED = "dosing"  # the topic where a wrong sense of an abbreviation could change a dose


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
        rivals = sorted((name for name in names if _is_rival(name, first)), key=lambda name: name.rank)[
            :_MOST_SENSES
        ]
        senses = [concept for name in rivals if (concept := self._store.concept(name.concept_id, lang))]
        if len({sense.term.lower() for sense in senses}) == 1 and first.rank == UNRANKED:
            senses = [max(senses, key=lambda sense: bool(self._store.passages(sense.id)))]
        if len(senses) == 1:
            return Choice(senses[0], NAMED if first.kind != "abbreviation" else 0.93)
        if not context:
            return Choice(senses[0], 1 / len(senses), "torn", tuple(senses[1:]))
        fits = np.array([self._meaning(sense.id) for sense in senses]) @ self._encoder.encode([context])[0]
        words = f" {name_key(context)} "
        scores = fits + [_CUE_WEIGHT * _cues_met(own, words) - _RANK_WEIGHT * own.rank for own in senses]
        best, second, *_ = order = np.argsort(-scores, kind="stable")
        is_dosing = _footing(first)[-1] == "abbreviation" and any(
            own.topic == _NEVER_GUESSED for own in senses
        )
        is_clear = scores[best] - scores[second] >= _CLEAR_LEAD and not is_dosing
        others = tuple(senses[at] for at in order[1:])
        return Choice(senses[best], 0.8 if is_clear else 0.5, "sure" if is_clear else "torn", others)

    def _embed_meaning(self, concept_id: str) -> Vectors:
        term = self._store.names(concept_id, "en", "term")
        definition = [stored.passage.text for stored in self._store.passages(concept_id)[:1]]
        return self._encoder.encode([": ".join(term + definition)])[0]


def _cues_met(sense: Concept, words: str) -> int:
    return min(_MOST_CUES, sum(cue in words for cue in _cues().get(sense.id, ())))


@cache
def _cues() -> dict[str, set[str]]:
    """For each sense of a shared name, the words that speak for it."""
    return {
        PREFIX + row["id"]: {f" {name_key(cue)} " for cue in split_cell(row["cues"])}
        for row in read_table(DATA / "en" / "sense-cues.tsv", "id", "cues")
    }


def _is_rival(name: StoredName, first: StoredName) -> bool:
    """Senses that have cues compete even where one is a term and the other a mere form."""
    return _footing(name) == _footing(first) or (_has_cues(name) and _has_cues(first))


def _has_cues(name: StoredName) -> bool:
    is_true_name = (name.lang, name.source) == ("en", "glossary") and name.kind not in ("phrase", "everyday")
    return is_true_name and name.concept_id in _cues()


def _footing(name: StoredName) -> tuple[bool, bool, str, str]:
    kind = (
        "abbreviation"
        if name.kind == "term" and len(name.text) <= 4 and not name.text.islower()
        else name.kind
    )
    return name.rank == UNRANKED, name.source == "glossary", name.lang, kind
