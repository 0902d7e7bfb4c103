"""Ontologies in the OBO format."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from index.concepts import ConceptType, Name, Passage
from index.records import Record
from index.sources.naming import synonym, uncapitalized

# Prefixes of cross-references, and the code system that each one means.
CODE_SYSTEMS = {
    "SNOMEDCT": "snomed",
    "SCTID": "snomed",
    "UMLS": "umls",
    "MSH": "mesh",
    "MESH": "mesh",
    "HP": "hpo",
    "MONDO": "mondo",
    "DOID": "doid",
    "ICD10": "icd10",
    "ICD10CM": "icd10",
}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(.*)')

Stanza = dict[str, list[str]]


def read_obo(lines: Iterable[str], source: str, concept_type: ConceptType, url: str = "") -> Iterator[Record]:
    """Live terms with their exact synonyms. `url` is a term's address, with {id} in it."""
    for stanza in _terms(lines):
        if not stanza["id"] or not stanza["name"] or stanza["is_obsolete"] == ["true"]:
            continue
        term_id, label = stanza["id"][0], stanza["name"][0]
        record = Record(term_id, source, concept_type, [Name(uncapitalized(label), "term")])
        for text, scope in _quoted(stanza["synonym"]):
            if scope.startswith("EXACT") and "obsolete_synonym" not in scope:
                record.names.append(
                    synonym(uncapitalized(text), kind="everyday" if "layperson" in scope else "synonym")
                )
        for text, _ in _quoted(stanza["def"]):
            record.passages.append(Passage(text, source, label, url.format(id=term_id)))
        record.broader = [parent.split()[0] for parent in stanza["is_a"]]
        record.codes = codes_of([term_id, *(xref.split()[0] for xref in stanza["xref"])])
        yield record


def codes_of(references: Iterable[str]) -> dict[str, list[str]]:
    """Codes by system, from references such as UMLS:C0043352."""
    codes = defaultdict(list)
    for reference in references:
        prefix, _, code = reference.partition(":")
        if system := CODE_SYSTEMS.get(prefix.split("_")[0].upper()):
            codes[system].append(reference if system in ("hpo", "mondo", "doid") else code)
    return dict(codes)


def _terms(lines: Iterable[str]) -> Iterator[Stanza]:
    stanza: Stanza | None = None
    for line in map(str.strip, lines):
        if line.startswith("["):
            if stanza:
                yield stanza
            stanza = defaultdict(list) if line == "[Term]" else None
        elif stanza is not None:
            tag, _, value = line.partition(":")
            if value.strip():
                stanza[tag].append(value.strip())
    if stanza:
        yield stanza


def _quoted(values: list[str]) -> Iterator[tuple[str, str]]:
    for value in values:
        if found := _QUOTED.match(value):
            yield re.sub(r"\\(.)", r"\1", found[1].replace("\\n", " ")).strip(), found[2]
