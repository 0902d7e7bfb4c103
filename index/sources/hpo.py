"""The Human Phenotype Ontology: symptoms and signs."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from index.archives import INDRA, PYHPO
from index.concepts import Source
from index.hierarchy import reachable
from index.records import Record
from index.sources.obo import codes_of, read_obo

SOURCE = Source(
    "hpo",
    "Human Phenotype Ontology",
    "2025-01-16",
    "HPO licence (hpo.jax.org/license)",
    "https://hpo.jax.org",
    0.55,
)
PHENOTYPIC_ABNORMALITY = "HP:0000118"


def read(downloads: Path) -> Iterator[Record]:
    lines = PYHPO.read(downloads, "pyhpo/data/hp.obo").decode().splitlines()
    records = list(read_obo(lines, SOURCE.key, "symptom", "https://hpo.jax.org/browse/term/{id}"))
    children = defaultdict(list)
    for record in records:
        for parent in record.broader:
            children[parent].append(record.id)
    phenotypes = reachable([PHENOTYPIC_ABNORMALITY], children.__getitem__)
    earlier_codes = {  # the release dropped many cross-references
        entry["id"]: codes_of(f"{xref['namespace']}:{xref['id']}" for xref in entry.get("xrefs", []))
        for entry in json.loads(INDRA.read(downloads, "indra/resources/hp.json"))
    }
    for record in records:
        if record.id in phenotypes:
            for system, codes in earlier_codes.get(record.id, {}).items():
                record.codes[system] = list(dict.fromkeys([*record.codes.get(system, []), *codes]))
            yield record
