"""What the index holds: concepts, their names and passages, and the sources they come from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

ConceptType = Literal[
    "symptom", "disease", "drug", "procedure", "test", "anatomy", "device", "person", "place", "descriptor"
]
CONCEPT_TYPES: tuple[ConceptType, ...] = get_args(ConceptType)

NameKind = Literal[
    "term",  # what a doctor writes
    "everyday",  # what a patient calls it
    "synonym",
    "abbreviation",  # matched in its own letter case
    "form",  # an adjective, verb or irregular plural
    "phrase",  # a patient's description, which is no true name
]

UNRANKED = 4


@dataclass(frozen=True, slots=True)
class Source:
    key: str
    title: str
    version: str
    licence: str
    url: str = ""
    trust: float = 0.5  # 0 to 1: how far its text is preferred, and its word taken when sources disagree


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    kind: NameKind = "synonym"
    lang: str = "en"


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    source: str  # a Source.key
    title: str  # what the source calls its subject
    url: str = ""
    lang: str = "en"


@dataclass(frozen=True, slots=True)
class Concept:
    """One meaning, worded in one language."""

    id: str
    term: str
    type: ConceptType
    lang: str = "en"  # of `term`; English where the language asked for has no term
    names: tuple[str, ...] = ()  # true English synonyms, the English term first
    codes: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    broader: tuple[str, ...] = ()  # concept ids
    everyday: str = ""
    pronunciation: str = ""
    example: str = ""  # a sentence as a doctor would write it
    rank: int = UNRANKED  # 1 to 3 in the glossary: how often patients meet it
    topic: str = ""  # its glossary table, such as "cardiology"
    flags: frozenset[str] = frozenset()  # "grave", "soon", "context"
    article_url: str = ""  # on Wikipedia, where the title is known
