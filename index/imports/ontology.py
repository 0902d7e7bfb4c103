"""Any ontology in the OBO format."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from index.concepts import ConceptType, Source
from index.errors import LaytermError
from index.imports.members import Member, lines
from index.records import Record
from index.sources.obo import read_obo

_TYPES: dict[str, ConceptType] = {
    "doid": "disease", "mondo": "disease", "hp": "symptom", "symp": "symptom",
    "uberon": "anatomy", "fma": "anatomy", "maxo": "procedure",
}  # fmt: skip
_RELATION = re.compile(r"(?<=[a-z])_(?=[a-z])")  # definitions that say "has_symptom fever"


def describe(file: Member) -> Source:
    header = _header(file)
    name = header["ontology"]
    licence = re.search(r"license:? +\"?([^\s\"]+)", header.get("property_value", ""))
    version = header.get("data-version", "").removeprefix("releases/")
    return Source(
        f"obo-{name}", f"{name.upper()} ontology", version, licence[1] if licence else "", trust=0.4
    )


def read(file: Member, key: str, concept_type: ConceptType | None) -> Iterator[Record]:
    concept_type = concept_type or _TYPES.get(_header(file)["ontology"])
    if not concept_type:
        raise LaytermError(f"Say what kind of thing {file} lists, as in --type disease.")
    for record in read_obo(lines(file), key, concept_type):
        record.passages = [replace(p, text=_RELATION.sub(" ", p.text)) for p in record.passages if p.text]
        yield record


def _header(file: Member) -> dict[str, str]:
    header: dict[str, str] = {}
    for line in takewhile(lambda line: not line.lstrip().startswith("["), lines(file)):
        tag, _, value = line.strip().partition(":")
        header[tag] = f"{header.get(tag, '')} {value.strip()}".strip()
    name = (header.get("ontology") or file.name).lower().removesuffix(".obo")
    return header | {"ontology": re.sub(r"[^a-z0-9]+", "-", name).strip("-")}
