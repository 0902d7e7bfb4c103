"""What a source reader yields. Records with one meaning are merged into one concept."""

from dataclasses import dataclass, field

from index.concepts import UNRANKED, ConceptType, Name, Passage


@dataclass(frozen=True, slots=True)
class Wording:
    """A glossary's extras for one language."""

    pronunciation: str = ""
    example: str = ""


@dataclass(slots=True)
class Record:
    id: str  # unique and lasting, with its source's prefix: "HP:0000217", "lt:xerostomia"
    source: str  # a Source.key
    type: ConceptType | None  # None: only adds to a concept that another source has
    names: list[Name] = field(default_factory=list)  # at most one "term" a language
    passages: list[Passage] = field(default_factory=list)
    codes: dict[str, list[str]] = field(default_factory=dict)  # snomed, umls, mesh, hpo, mondo, icd10, ...
    same_as: list[str] = field(default_factory=list)  # ids of records or concepts with this meaning
    broader: list[str] = field(default_factory=list)  # record ids
    articles: dict[str, str] = field(default_factory=dict)  # language -> Wikipedia title
    wording: dict[str, Wording] = field(default_factory=dict)  # by language
    rank: int = UNRANKED
    topic: str = ""
    flags: list[str] = field(default_factory=list)

    @property
    def term(self) -> str:
        """The English term, if the record has one."""
        return next((name.text for name in self.names if name.kind == "term" and name.lang == "en"), "")
