"""The project's own glossary and lay phrases, in every language under data/."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from data import DATA
from index.concepts import CONCEPT_TYPES, ConceptType, Name, Passage, Source
from index.errors import LaytermError
from index.records import Record, Wording
from index.sources.naming import synonym
from index.tables import read_table, split_cell

SOURCE = Source(
    "glossary",
    "Layterm glossary (model-written, not clinically reviewed)",
    "this release",
    "Apache-2.0",
    trust=0.9,
)
PREFIX = "lt:"
WORDING_COLUMNS = ("id", "term", "everyday", "synonyms", "definition")
ENGLISH_COLUMNS = (*WORDING_COLUMNS, "type", "rank", "broader", "flags", "link")


def tables(data: Path = DATA) -> list[Path]:
    return sorted([*data.glob("*/glossary/*.tsv"), *data.glob("*/phrases/*.tsv")])


def read(data: Path = DATA) -> Iterator[Record]:
    """The English tables define the concepts; other languages and the phrase tables add to them."""
    records = {
        row["id"]: _record(row, path)
        for path in sorted(data.glob("en/glossary/*.tsv"))
        for row in read_table(path, *ENGLISH_COLUMNS)
    }
    for path in tables(data):
        lang, is_phrases = path.parent.parent.name, path.parent.name == "phrases"
        for row in read_table(path, *(("id", "phrases") if is_phrases else WORDING_COLUMNS)):
            if row["id"] not in records:
                raise LaytermError(f"{path}: the id {row['id']} is in no English glossary table.")
            if is_phrases:
                records[row["id"]].names += [
                    Name(text, "phrase", lang) for text in split_cell(row["phrases"], "|")
                ]
            else:
                _add_wording(records[row["id"]], row, lang)
    return iter(records.values())


def _record(row: dict[str, str], path: Path) -> Record:
    if row["type"].lower() not in CONCEPT_TYPES or row["rank"] not in ("1", "2", "3"):
        raise LaytermError(
            f"{path}: {row['id']} needs a rank from 1 to 3 and a type: {', '.join(CONCEPT_TYPES)}."
        )
    return Record(
        PREFIX + row["id"],
        SOURCE.key,
        cast(ConceptType, row["type"].lower()),
        same_as=split_cell(row["link"]),
        broader=[PREFIX + parent for parent in split_cell(row["broader"])],
        rank=int(row["rank"]),
        topic=path.stem,
        flags=row["flags"].lower().split(),
    )


def _add_wording(record: Record, row: dict[str, str], lang: str) -> None:
    record.names.append(Name(row["term"], "term", lang))
    if row["everyday"]:
        record.names.append(Name(row["everyday"], "everyday", lang))
    record.names += [synonym(text, lang) for text in split_cell(row["synonyms"])]
    record.names += [Name(text, "form", lang) for text in split_cell(row.get("forms", ""))]
    record.passages.append(Passage(row["definition"], SOURCE.key, row["term"], lang=lang))
    record.wording[lang] = Wording(row.get("say", ""), row.get("example", ""))
