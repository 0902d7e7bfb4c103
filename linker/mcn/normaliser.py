"""Decide what a patient's description means: one concept, a choice of several, a broader one, or none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from index.concepts import UNRANKED, Concept
from index.encoder import Encoder, Vectors
from index.store import ConceptStore
from linker.mcn.candidates import Candidate, Phrase
from linker.mcn.catalogue import Catalogue
from linker.mcn.ranker import Ranker
from linker.mcn.senses import Choice
from linker.mcn.wellness import says_all_is_well
from linker.twins import are_twins

SURE = 0.55
_SURE_OF_BROADER = 0.75
_WORTH_ASKING = 0.4  # the chance that one of the offered concepts is right
_WORTH_OFFERING = 0.04
_OFFERED = 3
_HOPELESS_LAG = 0.17  # in similarity, behind the nearest candidate
_ALTERNATIVES = 4
# What can be described, and how near a phrase must be to a name where the concept has no lay phrases.
_REWORDED = {"symptom": 0.7, "disease": 0.8, "procedure": 0.85, "test": 0.85, "drug": 0.95}
# Anything but a symptom must be retold: this similar to one of its names, and nearer than any symptom.
_NAMES_A_DISEASE = 0.6
_LEAD_OVER_SYMPTOMS = 0.02

Ranking = Sequence[tuple[Concept, float]]


class Normaliser:
    def __init__(self, store: ConceptStore, encoder: Encoder, catalogue: Catalogue, ranker: Ranker) -> None:
        self._store = store
        self._encoder = encoder
        self._catalogue = catalogue
        self._ranker = ranker
        self.rank = lru_cache(maxsize=2_000)(self._rank)

    def _rank(self, text: str) -> Ranking:
        """Concepts with their probabilities, likeliest first."""
        return next(self.rank_encoded([text], self._encoder.encode([text])))

    def rank_encoded(self, texts: Sequence[str], vectors: Vectors) -> Iterator[Ranking]:
        nearby = self._catalogue.near(vectors, _HOPELESS_LAG)
        for phrase, candidates in zip(map(Phrase, texts, vectors), nearby, strict=True):
            yield list(_plausible(phrase, self._ranker.rank(phrase, candidates)))

    def normalise(self, text: str) -> Choice | None:
        return self.decide(self.rank(text))

    def decide(self, ranked: Ranking) -> Choice | None:
        if not ranked:
            return None
        (best, chance), others = ranked[0], tuple(concept for concept, _ in ranked[1 : 1 + _ALTERNATIVES])
        if chance >= SURE:
            return Choice(best, chance, "sure", others)
        if broader := self._broader(ranked):
            return broader
        offered = [pair for pair in ranked[:_OFFERED] if pair[1] >= _WORTH_OFFERING]
        if sum(own for _, own in offered) >= _WORTH_ASKING:
            return Choice(best, chance, "torn", others[: max(1, len(offered) - 1)])
        return None

    def _broader(self, ranked: Ranking) -> Choice | None:
        """The glossary concept just above the best candidate, if it covers nearly all the likely ones."""
        covered: dict[str, float] = defaultdict(float)
        for concept, chance in ranked:
            for concept_id in {concept.id, *concept.broader}:
                covered[concept_id] += chance
        best = ranked[0][0]
        for concept_id in (best.id, *best.broader):
            parent = self._store.concept(concept_id)
            if (
                parent
                and parent.rank < UNRANKED
                and parent.type == best.type
                and covered[concept_id] >= _SURE_OF_BROADER
            ):
                narrower = [concept for concept, _ in ranked if concept.id != concept_id][:_ALTERNATIVES]
                return Choice(parent, covered[concept_id], "broader", tuple(narrower))
        return None


def _plausible(phrase: Phrase, ranked: list[tuple[Candidate, float]]) -> Iterator[tuple[Concept, float]]:
    """A described symptom never becomes a diagnosis, and no word becomes its near twin."""
    nearness = {c.label: float((c.vectors @ phrase.vector).max()) for c, _ in ranked}
    symptoms = [nearness[c.label] for c, _ in ranked if c.concept and c.concept.type == "symptom"]
    needed = max([_NAMES_A_DISEASE, *(near + _LEAD_OVER_SYMPTOMS for near in symptoms)])
    for candidate, chance in ranked:
        concept = candidate.concept
        if not concept or concept.type not in _REWORDED or are_twins(phrase.text, concept.term, "en"):
            continue
        is_reached = candidate.has_phrases or nearness[candidate.label] >= _REWORDED[concept.type]
        if not is_reached or says_all_is_well(phrase.text, candidate.names):
            continue
        if concept.type == "symptom" or nearness[candidate.label] >= needed:
            yield concept, chance
