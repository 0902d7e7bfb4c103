"""Decide what a patient's description means: one concept, a choice of several, a broader one, or none."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from index.concepts import UNRANKED, Concept
from index.encoder import Encoder
from index.store import ConceptStore
from linker.mcn.candidates import Candidate, Phrase
from linker.mcn.catalogue import Catalogue
from linker.mcn.ranker import Ranker
from linker.mcn.senses import Choice
from linker.twins import are_twins

SURE = 0.6
_SURE_OF_BROADER = 0.75
_WORTH_ASKING = 0.45  # the chance that one of the offered concepts is right
_WORTH_OFFERING = 0.04
_OFFERED = 3
_ALTERNATIVES = 4
_NAMES_A_DISEASE = 0.75  # similarity to one of its names; anything looser describes a symptom

Ranking = Sequence[tuple[Concept, float]]


class Normaliser:
    def __init__(self, store: ConceptStore, encoder: Encoder, catalogue: Catalogue, ranker: Ranker) -> None:
        self._store = store
        self._encoder = encoder
        self._catalogue = catalogue
        self._ranker = ranker
        self.normalise = lru_cache(maxsize=4_000)(self._normalise)

    def rank(self, text: str) -> Ranking:
        """Concepts with their probabilities, likeliest first."""
        phrase = Phrase(text, self._encoder.encode([text])[0])
        ranked = self._ranker.rank(phrase, self._catalogue.near(phrase))
        return [
            (c.concept, chance) for c, chance in ranked if c.concept and _is_allowed(phrase, c, c.concept)
        ]

    def _normalise(self, text: str) -> Choice | None:
        ranked = self.rank(text)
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


def improves_on(choice: Choice, named: Sequence[Concept]) -> bool:
    """Whether the reading of a whole description is better than the concepts that it names outright."""
    rivals = [concept for concept in named if concept.type not in ("anatomy", "descriptor")]
    if not rivals:
        return True
    is_new = all(
        concept.id != choice.concept.id and concept.type in ("symptom", choice.concept.type)
        for concept in rivals
    )
    return is_new and choice.certainty == "sure" and len(rivals) == 1


def _is_allowed(phrase: Phrase, candidate: Candidate, concept: Concept) -> bool:
    """A described symptom never becomes a diagnosis, and no word becomes its near twin."""
    is_named = (candidate.vectors @ phrase.vector).max() >= _NAMES_A_DISEASE
    return (concept.type == "symptom" or is_named) and not are_twins(phrase.text, concept.term, "en")
