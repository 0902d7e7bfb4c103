"""The NCI Dictionary of Cancer Terms: its definitions for patients."""

import re
from collections.abc import Iterable, Iterator

from index.concepts import Passage, Source
from index.imports.members import Member, elements, text_of
from index.imports.prose import type_from_definition
from index.records import Record
from index.sources.naming import named

SOURCE = Source(
    "nci", "NCI Dictionary of Cancer Terms, US National Cancer Institute", "",
    "US government work", "https://www.cancer.gov/publications/dictionaries/cancer-terms", 0.8,
)  # fmt: skip
_ALSO_CALLED = re.compile(r"Also called (.+)\.$")


def read(files: Iterable[Member], key: str) -> Iterator[Record]:
    for file in files:
        for term in elements(file, "GlossaryTerm"):
            name, number = text_of(term.find("TermName")), term.get("id", "").removeprefix("CDR").lstrip("0")
            definition = text_of(term.find("TermDefinition[Audience='Patient']/DefinitionText"))
            if name and number and definition:
                yield entry(key, number, name, definition)


def entry(key: str, number: str, term: str, definition: str) -> Record:
    also = _ALSO_CALLED.search(definition)
    synonyms = re.split(r",? and |, ", also[1]) if also else []
    passage = Passage(definition, key, term, f"{SOURCE.url}/def/{number}")
    return Record(f"{key}:{number}", key, type_from_definition(definition), named(term, synonyms), [passage])
