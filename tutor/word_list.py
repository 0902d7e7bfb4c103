"""Rank and group the hard words of a document."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, get_args

from index.concepts import ConceptType
from linker.lexicon import frequency
from linker.mentions import Assertion, Mention

Group = Literal["problems", "tests", "treatments", "other"]

_GROUPS: dict[ConceptType, Group] = {
    "symptom": "problems",
    "disease": "problems",
    "test": "tests",
    "drug": "treatments",
    "procedure": "treatments",
    "device": "treatments",
}
_GROUP_WEIGHT: dict[Group, float] = {"problems": 3, "treatments": 2, "tests": 1.5, "other": 0}
# What was found or is suspected matters more to the reader than what was ruled out.
_ASSERTION_WEIGHT: dict[Assertion, float] = {"present": 2, "possible": 2, "unclear": 1, "past": 0.5}
_EVERYDAY_ZIPF = 4.5  # a word this frequent is no trouble to anyone
_HARDNESS_WEIGHT = 0.5


def key_terms(mentions: Iterable[Mention], lang: str) -> list[Mention]:
    """One mention for each concept that needs explaining, the hardest and most important first."""
    by_concept = one_per_concept(mention for mention in mentions if mention.jargon)
    return [
        mention for mention, _ in sorted(by_concept, key=lambda found: -_importance(found[0], found[1], lang))
    ]


def one_per_concept(mentions: Iterable[Mention]) -> list[tuple[Mention, int]]:
    """Each concept's first mention and its count. Where its mentions disagree, the assertion is unclear."""
    by_concept: dict[str, list[Mention]] = {}
    for mention in mentions:
        by_concept.setdefault(mention.concept.id, []).append(mention)
    return [
        (
            same[0] if len({m.assertion for m in same}) == 1 else replace(same[0], assertion="unclear"),
            len(same),
        )
        for same in by_concept.values()
    ]


def grouped(terms: Sequence[Mention]) -> dict[Group, list[Mention]]:
    """The groups that have terms, in reading order; each keeps the order given."""
    groups = {name: [term for term in terms if group_of(term) == name] for name in get_args(Group)}
    return {name: members for name, members in groups.items() if members}


def group_of(mention: Mention) -> Group:
    return _GROUPS.get(mention.concept.type, "other")


def _importance(mention: Mention, count: int, lang: str) -> float:
    hardness = max(0.0, _EVERYDAY_ZIPF - frequency(mention.text, lang))
    return (
        _GROUP_WEIGHT[group_of(mention)]
        + _ASSERTION_WEIGHT.get(mention.assertion, 0)
        + _HARDNESS_WEIGHT * hardness
        + math.log(count)
        + (mention.concept.type == "disease")
        - 2 * (mention.explanation is None or mention.certainty != "sure")
    )
