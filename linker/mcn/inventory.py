"""Normalise phrases to someone else's list of concepts, with everything the index knows about them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from rapidfuzz import fuzz, process

from index.concepts import Concept
from index.embedding import CachedEncoder
from index.encoder import unit
from index.keys import is_abbreviation, name_key
from index.vectors import VectorIndex
from linker.mcn.candidates import Candidate, Phrase
from linker.mcn.ranker import CANDIDATES, Ranker
from linker.pipeline import Linker

_NAMES_SEARCHED = 200
_SPELT_ALIKE = 4
_MOST_VECTORS = {"drug": 3}
_USUAL_MOST_VECTORS = 60


class Inventory:
    def __init__(
        self,
        linker: Linker,
        encoder: CachedEncoder,
        ranker: Ranker,
        names: Mapping[str, str],
        examples: Iterable[tuple[str, str]] = (),
    ) -> None:
        """`names` gives each id its name; `examples` are further ids and phrases."""
        self._linker, self._encoder, self._ranker = linker, encoder, ranker
        extra = defaultdict(list)
        for label, phrase in examples:
            extra[label].append(phrase)
        concepts = {label: self._counterpart(label, name) for label, name in names.items()}
        known = {label: linker.store.names(c.id, "en") if c else [] for label, c in concepts.items()}
        embedded = {
            label: list(dict.fromkeys([name, *_telling(known[label], concepts[label]), *extra[label]]))
            for label, name in names.items()
        }
        rows = np.repeat(np.arange(len(names)), [len(texts) for texts in embedded.values()])
        vectors = encoder.encode([text for texts in embedded.values() for text in texts], "the inventory")
        self._vectors = VectorIndex.build(vectors, rows)
        self._candidates = [
            Candidate(label, [*embedded[label], *known[label]], self._vectors.labelled(row), concepts[label])
            for row, label in enumerate(names)
        ]
        self._spellings = [
            (key, row) for row, candidate in enumerate(self._candidates) for key in candidate.keys
        ]
        self._keys = [key for key, _ in self._spellings]

    def normalise(self, texts: Sequence[str]) -> list[str]:
        """The likeliest id for each phrase."""
        terms = [self._spelt_out(text) for text in texts]
        vectors = unit(
            self._encoder.encode(texts, "the phrases") + self._encoder.encode(terms, "their terms")
        )
        labels = []
        for text, vector, near in zip(
            texts, vectors, self._vectors.nearest(vectors, _NAMES_SEARCHED), strict=True
        ):
            phrase = Phrase(text, vector)
            alike = process.extract(phrase.key, self._keys, scorer=fuzz.ratio, limit=_SPELT_ALIKE)
            rows = dict.fromkeys([*list(near)[:CANDIDATES], *(self._spellings[at][1] for *_, at in alike)])
            labels.append(self._ranker.rank(phrase, [self._candidates[row] for row in rows])[0][0].label)
        return labels

    def _counterpart(self, label: str, name: str) -> Concept | None:
        """The index's concept with that name, or else with the id as its SNOMED CT code."""
        mention = self._linker.lookup(name)
        if mention and mention.certainty == "sure" and mention.match != "misspelt":
            return mention.concept
        coded = self._linker.store.with_code("snomed", label)
        return self._linker.store.concept(coded[0]) if coded else None

    def _spelt_out(self, text: str) -> str:
        """The term behind an abbreviation, a brand or a misspelling, whose own vector says little."""
        mention = self._linker.lookup(text)
        if mention and (mention.match in ("abbreviation", "misspelt") or mention.concept.type == "drug"):
            return mention.correction or mention.concept.term
        return text


def _telling(names: list[str], concept: Concept | None) -> list[str]:
    most = _MOST_VECTORS.get(concept.type if concept else "", _USUAL_MOST_VECTORS)
    return list({name_key(name): name for name in names if not is_abbreviation(name)}.values())[:most]
