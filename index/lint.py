"""Check the glossary tables. Run `python -m index.lint` after editing them."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from data import DATA
from index.hierarchy import reachable
from index.home import Home
from index.keys import is_abbreviation, name_key
from index.progress import progress_bars
from index.readability import reading_grade
from index.records import Record
from index.sources import glossary
from index.sources.bundled import READERS, fetch_archives
from index.tables import read_table

HIGHEST_GRADE = 8
MOST_WORDS = 40
FEWEST_PHRASES = {"en": 10}
_USUAL_FEWEST_PHRASES = 5
_FLAGS = {"grave", "soon", "context"}


def faults(source_ids: set[str], data: Path = DATA) -> list[str]:
    records = list(glossary.read(data))
    return [
        *_repeated_ids(data),
        *_shared_names(records),
        *_bad_links(records, source_ids),
        *(f"{record.id}: {fault}" for record in records for fault in _entry_faults(record)),
    ]


def _repeated_ids(data: Path) -> Iterator[str]:
    counts = Counter(
        (path.parent, row["id"]) for path in glossary.tables(data) for row in read_table(path, "id")
    )
    for (folder, entry_id), count in counts.items():
        if count > 1:
            yield f"{entry_id}: duplicate id in {folder.relative_to(data)}"


def _shared_names(records: list[Record]) -> Iterator[str]:
    """Only abbreviations and the clinic senses of ordinary words may share a term."""
    owners = defaultdict(list)
    for record in records:
        for name in record.names:
            if name.kind == "term" and not is_abbreviation(name.text) and "context" not in record.flags:
                owners[name.lang, name.text.lower()].append(record.id)
        for passage in record.passages:
            if record.type != "drug":  # drugs of one class do the same
                owners["definition", passage.text].append(record.id)
    for (kind, text), ids in owners.items():
        if len(ids) > 1:
            yield f"{', '.join(ids)}: duplicate ({kind}) {text!r}"


def _bad_links(records: list[Record], source_ids: set[str]) -> Iterator[str]:
    parents = {record.id: record.broader for record in records}
    linked = Counter(link for record in records for link in record.same_as)
    for record in records:
        for link in record.same_as:
            if link not in source_ids:
                yield f"{record.id}: dangling link {link}"
            elif linked[link] > 1:
                yield f"{record.id}: another entry also links to {link}"
        yield from (f"{record.id}: dangling broader id {p}" for p in record.broader if p not in parents)
        if record.id in reachable([record.id], lambda child: parents.get(child, ())):
            yield f"{record.id}: is broader than itself"


def _entry_faults(record: Record) -> Iterator[str]:
    yield from (f"unknown flag {flag}" for flag in record.flags if flag not in _FLAGS)
    for passage in record.passages:
        term, text = name_key(passage.title, passage.lang), name_key(passage.text, passage.lang)
        if not term or not text:
            yield f"no term or no definition ({passage.lang})"
        elif f" {term} " in f" {text} " and not is_abbreviation(passage.title):
            yield f"circular definition ({passage.lang})"
        if len(passage.text.split()) > MOST_WORDS:
            yield f"definition longer than {MOST_WORDS} words ({passage.lang})"
        if passage.lang == "en" and (grade := reading_grade(passage.text)) > HIGHEST_GRADE:
            yield f"definition at reading grade {grade:.1f}"
    for lang, count in Counter(name.lang for name in record.names if name.kind == "phrase").items():
        if count < FEWEST_PHRASES.get(lang, _USUAL_FEWEST_PHRASES):
            yield f"only {count} lay phrases ({lang})"


def bundled_ids(home: Home) -> set[str]:
    """The id of every record of the bundled sources."""
    with progress_bars() as progress:
        downloads = fetch_archives(home, progress)
    return {record.id for read in READERS.values() for record in read(downloads)}


if __name__ == "__main__":
    sys.exit("\n".join(faults(bundled_ids(Home.default()))) or None)
