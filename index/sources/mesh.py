"""MeSH headings: names and codes without definitions."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from index.archives import INDRA
from index.concepts import ConceptType, Source
from index.records import Record
from index.sources.naming import named, uncapitalized

SOURCE = Source(
    "mesh", "Medical Subject Headings, US National Library of Medicine", "as in INDRA 1.24.0",
    "NLM terms and conditions", "https://www.nlm.nih.gov/mesh", 0.3,
)  # fmt: skip

# The first branch that holds a heading gives its type.
_BRANCHES: list[tuple[tuple[str, ...], ConceptType | None]] = [
    (("C22", "A13", "A18", "A19", "A20", "A21"), None),  # animals, plants and microbes
    (("C23.888", "F01.145.126"), "symptom"),
    (("C", "F03"), "disease"),
    (("E01",), "test"),
    (("E02", "E03", "E04", "E06", "F04.754"), "procedure"),
    (("E07",), "device"),
    (("D27.505", "D20.215.894"), "drug"),
    (("A", "D06"), "anatomy"),
    (("M01.526.485",), "person"),
]


def type_of(tree_numbers: Iterable[str]) -> ConceptType | None:
    numbers = list(tree_numbers)
    return next((kind for roots, kind in _BRANCHES if any(n.startswith(roots) for n in numbers)), None)


def natural_order(heading: str) -> str:
    """ "Anemia, Sickle Cell" as "sickle cell anemia"."""
    parts = heading.split(", ")
    return uncapitalized(heading if "and " in parts[-1] else " ".join(reversed(parts)))


def read(downloads: Path) -> Iterator[Record]:
    table = INDRA.read(downloads, "indra/resources/mesh_id_label_mappings.tsv").decode()
    rows = [line.split("\t")[:4] for line in table.splitlines()]
    by_number = {number: code for code, _, _, numbers in rows for number in numbers.split("|")}
    for code, heading, entry_terms, numbers in rows:
        tree = numbers.split("|")
        concept_type = type_of(tree)
        if concept_type or numbers.startswith("D"):  # other chemicals only add their code to a known drug
            synonyms = [uncapitalized(term) for term in entry_terms.split("|") if term and "," not in term]
            synonyms.append(heading)  # as MeSH itself writes it
            parents = (by_number.get(number.rpartition(".")[0]) for number in tree if "." in number)
            yield Record(
                f"MESH:{code}",
                SOURCE.key,
                concept_type,
                named(natural_order(heading), synonyms),
                codes={"mesh": [code]},
                broader=[f"MESH:{parent}" for parent in parents if parent],
            )
