"""Count how real sources attach to the index, and print a sample of each to read.

    python -m benchmarks.attachment FOLDER [SAMPLE]

FOLDER holds nci-dictionary, medlineplus-topics, medlineplus-definitions and wikipedia-en.
"""

import csv
import random
import sys
from pathlib import Path

from benchmarks.wikipedia_leads import read_subjects
from index.build import ensure_index
from index.concepts import Passage
from index.home import Home
from index.imports import medlineplus, nci
from index.imports.attach import attach
from index.imports.members import members
from index.imports.resolver import Resolver
from index.records import Record
from index.sources.naming import named, uncapitalized
from index.sync.wikipedia import english_records


def flattened_topics(path: Path) -> list[Record]:
    """MedlinePlus's topics from a CSV copy, which lacks their MeSH codes."""
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Record(row["id"], "", None, named(uncapitalized(row["title"])), [Passage(row["summary"], "", "")])
            for row in csv.DictReader(file)
        ]


def main(folder: Path, size: int) -> None:
    resolver = Resolver(ensure_index(Home.default()), "")

    def sample(title: str, pairs: list[tuple[str, Record]]) -> None:
        print(title)
        for text, record in random.Random(0).sample(pairs, min(size, len(pairs))):
            print(f"  {text} -> {resolver.store.concept(record.same_as[0]).term}")

    def report(title: str, entries: int, records: list[Record]) -> None:
        attached = [(f"{r.names[0].text} ({r.passages[0].text[:50]})", r) for r in records if r.same_as]
        sample(
            f"{title}: {entries} entries, {len(attached)} attached, {len(records) - len(attached)} new",
            attached,
        )

    for title, entries in {
        "NCI": list(nci.read(members(folder / "nci-dictionary/GlossaryTerm.zip"), "")),
        "MedlinePlus topics": flattened_topics(folder / "medlineplus-topics/medline_cleaned.csv"),
        "MedlinePlus definitions": list(medlineplus.read(members(folder / "medlineplus-definitions"), "")),
    }.items():
        report(title, len(entries), list(attach(entries, resolver)))
    subjects = read_subjects(folder / "wikipedia-en")
    records = list(english_records(subjects, resolver).values())
    report("Wikipedia", len(subjects), records)
    mined = [(name.text, record) for record in records for name in record.names[1:]]
    sample(f"Mined names: {len(mined)}", mined)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 50)
