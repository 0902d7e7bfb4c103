"""Find the concept that a source's entry is about. In doubt there is none: a wrong definition is worse."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from wordfreq import zipf_frequency

from index.concepts import UNRANKED, Concept, Name
from index.dense import NAMES
from index.encoder import Encoder
from index.keys import abbreviation_key, is_abbreviation, name_key
from index.merge import prejudges
from index.records import Record
from index.store import ConceptStore, StoredName
from index.vectors import VectorIndex

_COMMON = 3.3  # Zipf: a word this frequent tends to have several senses
_TRUE_NAMES = ("term", "everyday", "synonym")
_OPENING_TOKENS = 48
_COARSE_SYSTEMS = ("icd10",)  # one code covers many conditions
_LOOKALIKE = 0.8  # similarity of two names


class Evidence(IntEnum):
    CODES = 1  # two code systems, or one and an alternative name
    SYNONYM = 2
    TERM = 3
    SYNONYM_AND_CODE = 4
    TERM_AND_CODE = 5


# How alike the entry's definition and the concept's must be, where the name alone leaves doubt.
_LEAST_SIMILARITY = {Evidence.CODES: 0.6, Evidence.SYNONYM: 0.5}
_SAME_FIELD = 0.35


@dataclass(frozen=True, slots=True)
class Match:
    concept: Concept
    evidence: Evidence


def is_common_word(text: str, lang: str = "en") -> bool:
    return " " not in text and zipf_frequency(text, lang) >= _COMMON


def is_distinctive(text: str) -> bool:
    return not is_common_word(text) and not is_abbreviation(text)


class Resolver:
    """Ignores what `source` put into the index before, so that a mistake cannot confirm itself."""

    def __init__(self, folder: Path, source: str) -> None:
        self.store = ConceptStore(folder)
        self._folder = folder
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
        title = record.names[0].text
        if not match or (match.evidence >= Evidence.TERM and is_distinctive(title)):
            return match
        similarity = self.similarity(record, match.concept)
        if similarity is None:
            return None if match.evidence < Evidence.TERM and is_common_word(title) else match
        return match if similarity >= _LEAST_SIMILARITY.get(match.evidence, _SAME_FIELD) else None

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
        return (
            Match(concept, footing[best[0]][1])
            if concept and not prejudges(title.text, concept.term)
            else None
        )

    def similarity(self, record: Record, concept: Concept) -> float | None:
        """Of the entry's definition to the nearest of the concept's; None if either has none."""
        stored = (s.passage for s in self.store.passages(concept.id))
        known = [p.text for p in stored if p.lang == "en" and p.source != self._source][:3]
        if not known or not record.passages:
            return None
        texts, title = [record.passages[0].text, *known], record.names[0].text
        if is_common_word(title):  # namesakes must not seem alike for sharing the name
            texts = [re.sub(rf"(?i)\b{re.escape(title)}s?\b", "it", text) for text in texts]
        vectors = self._encoder.encode(texts, _OPENING_TOKENS)
        return float((vectors[1:] @ vectors[0]).max())

    def resembles_another(self, text: str, concept_id: str) -> bool:
        """Whether the English name nearest in meaning is close, and another concept's."""
        number, similarity = next(iter(self._names.nearest(self._encoder.encode([text]), 1)[0].items()))
        return similarity >= _LOOKALIKE and self.store.concept_ids([number]) != [concept_id]

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._folder)

    @cached_property
    def _names(self) -> VectorIndex:
        return VectorIndex.load(self._folder, NAMES)

    def _true_bearers(self, name: Name) -> list[StoredName]:
        """An abbreviation is never the word with its letters: OS is not the os."""
        bearers = (stored for stored in self.bearers(name) if stored.kind in _TRUE_NAMES)
        return [
            stored for stored in bearers if is_abbreviation(stored.text) or not is_abbreviation(name.text)
        ]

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
