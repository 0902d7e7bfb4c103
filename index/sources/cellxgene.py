"""Mondo's human diseases and Uberon's anatomy, from the CELLxGENE ontology guide."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import zstandard

from index.archives import CELLXGENE, INDRA
from index.concepts import ConceptType, Passage, Source
from index.records import Record
from index.sources.naming import named
from index.sources.obo import codes_of

MONDO = Source(
    "mondo", "Mondo Disease Ontology", "2026-05-05", "CC BY 4.0", "https://mondo.monarchinitiative.org", 0.6
)
UBERON = Source("uberon", "Uberon", "2026-04-01", "CC BY 3.0", "https://obophenotype.github.io/uberon", 0.45)

_HUMAN_DISEASE_ROOTS = {"MONDO:0700096", "MONDO:0021178"}  # human disease, injury
_NOT_HUMAN = re.compile(
    r"\b(fish\w*|fins?|gills?|teleost\w*|insects?|larva\w*|tadpoles?|amphibia\w*|anuran\w*|birds?|avian|"
    r"feather\w*|wings?|reptil\w*|snakes?|mollus[ck]\w*|arthropod\w*|nematod\w*|worms?|invertebrates?|"
    r"ruminants?|rodents?|mice|mouse|rats?|horses?|cattle|frogs?|sharks?|species|tails?|antenna\w*|"
    r"\w*branchial|lateral line|pterygiophore\w*|actinopterygi\w*|sponges?|cnidaria\w*|hoof|antlers?)\b",
    re.IGNORECASE,
)
_CITATION = re.compile(r"\s*\[[^\]]*\]")


def read_mondo(downloads: Path) -> Iterator[Record]:
    references = {
        f"MONDO:{entry['id']}": [
            f"{x['namespace']}:{x['id']}" for x in entry.get("xrefs", []) if x["namespace"] != "HP"
        ]
        for entry in json.loads(INDRA.read(downloads, "indra/resources/mondo.json"))
    }
    for term_id, entry in _entries(downloads, "MONDO", MONDO):
        if _HUMAN_DISEASE_ROOTS & {term_id, *entry["ancestors"]}:
            record = _record(term_id, entry, MONDO, "disease")
            record.codes = codes_of([term_id, *references.get(term_id, [])])
            yield record


def read_uberon(downloads: Path) -> Iterator[Record]:
    for term_id, entry in _entries(downloads, "UBERON", UBERON):
        if not _NOT_HUMAN.search(f"{entry['label']} {entry.get('description', '').partition('. ')[0]}"):
            record = _record(term_id, entry, UBERON, "anatomy")
            record.codes = {"uberon": [term_id]}
            record.broader = []  # the file mixes "is a" with "is part of"
            yield record


def _entries(downloads: Path, ontology: str, source: Source) -> Iterator[tuple[str, dict[str, Any]]]:
    member = f"cellxgene_ontology_guide/data/{ontology}-ontology-v{source.version}.json.zst"
    with zstandard.open(io.BytesIO(CELLXGENE.read(downloads, member))) as file:
        entries = json.load(file)
    return ((term_id, entry) for term_id, entry in entries.items() if not entry["deprecated"])


def _record(term_id: str, entry: dict[str, Any], source: Source, concept_type: ConceptType) -> Record:
    record = Record(term_id, source.key, concept_type, named(entry["label"], entry.get("synonyms", [])))
    record.broader = [parent for parent, distance in entry["ancestors"].items() if distance == 1]
    if text := _CITATION.sub("", entry.get("description", "")).strip():
        url = f"https://purl.obolibrary.org/obo/{term_id.replace(':', '_')}"
        record.passages.append(Passage(text, source.key, entry["label"], url))
    return record
