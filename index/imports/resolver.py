"""Find the concept that a source's entry is about. In doubt there is none: a wrong definition is worse."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from wordfreq import zipf_frequency

from index.concepts import UNRANKED, Concept, Name
from index.encoder import Encoder
from index.keys import abbreviation_key, is_abbreviation, name_key
from index.records import Record
from index.store import ConceptStore, StoredName

_COMMON = 3.3  # Zipf: a word this frequent tends to have several senses
_TRUE_NAMES = ("term", "everyday", "synonym")
_OPENING_TOKENS = 48
_COARSE_SYSTEMS = ("icd10",)  # one code covers many conditions


class Evidence(IntEnum):
    CODES = 1  # two code systems, or one and an alternative name
    SYNONYM = 2
    TERM = 3
    SYNONYM_AND_CODE = 4
    TERM_AND_CODE = 5


# How alike the entry's definition and the concept's must be, where the name alone leaves doubt.
_LEAST_SIMILARITY = {Evidence.CODES: 0.5, Evidence.SYNONYM: 0.5, Evidence.TERM: 0.35}


@dataclass(frozen=True, slots=True)
class Match:
    concept: Concept
    evidence: Evidence


def is_common_word(text: str, lang: str = "en") -> bool:
    return " " not in text and zipf_frequency(text, lang) >= _COMMON


class Resolver:
    """Ignores what `source` put into the index before, so that a mistake cannot confirm itself."""

    def __init__(self, folder: Path, source: str) -> None:
        self.store = ConceptStore(folder)
        self._encoder = Encoder(folder)
        self._source = source

    def bearers(self, name: Name) -> list[StoredName]:
        """The index's names that are spelt like this one."""
        keys = [name_key(name.text, name.lang)]
        if is_abbreviation(name.text):
            keys.append(abbreviation_key(name.text))
        found = (stored for group in self.store.named(keys).values() for stored in group)
        return [stored for stored in found if stored.lang == name.lang and stored.source != self._source]

    def resolve(self, record: Record) -> Match | None:
        """The match by names and codes, unless the two definitions speak of different things."""
        match = self.match(record)
        if not match or match.evidence not in _LEAST_SIMILARITY:
            return match
        title = record.names[0].text
        if match.evidence == Evidence.TERM and not is_common_word(title) and not is_abbreviation(title):
            return match
        similarity = self.similarity(record, match.concept)
        if similarity is None:
            return None if is_common_word(title) or is_abbreviation(title) else match
        return match if similarity >= _LEAST_SIMILARITY[match.evidence] else None

    def match(self, record: Record) -> Match | None:
        """By names and codes alone. The record's first name is its title."""
        title, *others = record.names
        votes = Counter(
            concept_id
            for system, codes in record.codes.items()
            for concept_id in {c for code in codes for c in self.store.with_code(system, code)}
        )
        footing: dict[str, tuple[bool, Evidence]] = {}
        for name in self._true_bearers(title):
            own = (name.rank < UNRANKED, _evidence(name, is_coded=name.concept_id in votes))
            footing[name.concept_id] = max(own, footing.get(name.concept_id, own))
        if not footing:
            also_named = {n.concept_id for other in others for n in self._true_bearers(other)}
            exact = {c for c in votes if self._has_exact_code(record, c)}
            footing = {c: (False, Evidence.CODES) for c in exact if votes[c] + (c in also_named) >= 2}
        best = [concept_id for concept_id, own in footing.items() if own == max(footing.values())]
        concept = self.store.concept(best[0]) if len(best) == 1 else None
        return Match(concept, footing[best[0]][1]) if concept else None

    def similarity(self, record: Record, concept: Concept) -> float | None:
        """Of the entry's definition to the nearest of the concept's; None if either has none."""
        stored = (s.passage for s in self.store.passages(concept.id))
        known = [p.text for p in stored if p.lang == "en" and p.source != self._source][:3]
        if not known or not record.passages:
            return None
        vectors = self._encoder.encode([record.passages[0].text, *known], _OPENING_TOKENS)
        return float((vectors[1:] @ vectors[0]).max())

    def _true_bearers(self, name: Name) -> list[StoredName]:
        return [stored for stored in self.bearers(name) if stored.kind in _TRUE_NAMES]

    def _has_exact_code(self, record: Record, concept_id: str) -> bool:
        return any(
            concept_id in self.store.with_code(system, code)
            for system, codes in record.codes.items()
            for code in codes
            if system not in _COARSE_SYSTEMS
        )


def _evidence(name: StoredName, *, is_coded: bool) -> Evidence:
    if name.kind == "term":
        return Evidence.TERM_AND_CODE if is_coded else Evidence.TERM
    return Evidence.SYNONYM_AND_CODE if is_coded else Evidence.SYNONYM
