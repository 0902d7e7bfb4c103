"""A SNOMED CT release in RF2, from its Snapshot files. They are sorted on disk, so memory stays flat."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

from index.concepts import ConceptType, Name, Passage, Source
from index.errors import LaytermError
from index.imports.members import Member, fields, matching
from index.records import Record
from index.sources.naming import synonym, uncapitalized
from index.tables import languages

SOURCE = Source("snomed", "SNOMED CT", "", "Your SNOMED CT licence", "https://www.snomed.org", 0.4)
CONCEPT_FILE = r"sct2_Concept_.*Snapshot.*\.txt"

# Each table's files, and the places of the columns that it keeps after id, effectiveTime and active.
_TABLES: dict[str, tuple[str, dict[str, int]]] = {
    "concepts": (CONCEPT_FILE, {}),
    "descriptions": (
        r"sct2_(Description|TextDefinition)_.*Snapshot.*\.txt",
        {"concept": 4, "lang": 5, "kind": 6, "text": 7},
    ),
    "relationships": (r"sct2_Relationship_.*Snapshot.*\.txt", {"concept": 4, "target": 5, "kind": 7}),
    "usage": (r"der2_cRefset_.*Language.*Snapshot.*\.txt", {"description": 5, "kind": 6}),
}
_FULL_NAME, _DEFINITION = "900000000000003001", "900000000000550004"
_PREFERRED, _IS_A = "900000000000548007", "116680003"
_TYPES: dict[str, ConceptType] = {
    "disorder": "disease", "morphologic abnormality": "disease", "finding": "symptom",
    "procedure": "procedure", "regime/therapy": "procedure", "observable entity": "test",
    "assessment scale": "test", "body structure": "anatomy", "cell": "anatomy",
    "medicinal product": "drug", "physical object": "device",
}  # fmt: skip
_TAGGED = re.compile(r"(.+) \(([^()]+)\)")

Description = tuple[str, str, str]  # language, kind, text


def version(files: list[Member]) -> str:
    return max(
        (date for f in matching(files, CONCEPT_FILE) for date in re.findall(r"\d{8}", f.name)), default=""
    )


def read(files: list[Member], key: str) -> Iterator[Record]:
    if not matching(files, _TABLES["descriptions"][0]):
        raise LaytermError("The release has no sct2_Description Snapshot file. Name its whole folder or zip.")
    with closing(sqlite3.connect("")) as database:  # a temporary file
        for table, (pattern, columns) in _TABLES.items():
            _load(database, table, matching(files, pattern), columns)
        database.executescript(
            "CREATE INDEX parents ON relationships (concept); CREATE INDEX uses ON usage (description);"
        )
        rows = database.execute(
            "SELECT concept, lang, kind, text FROM descriptions AS d JOIN concepts ON concepts.id = concept "
            "WHERE d.active AND concepts.active ORDER BY concept, "
            "NOT EXISTS (SELECT 1 FROM usage WHERE description = d.id AND active AND usage.kind = ?), d.id",
            [_PREFERRED],
        )
        has_usage = bool(matching(files, _TABLES["usage"][0]))
        for code, own in groupby(rows, lambda row: row[0]):
            if record := _record(key, code, [row[1:] for row in own], has_usage):
                sql = "SELECT target FROM relationships WHERE concept = ? AND kind = ? AND active"
                record.broader = [f"SCTID:{parent}" for (parent,) in database.execute(sql, [code, _IS_A])]
                yield record


def _load(database: sqlite3.Connection, table: str, files: list[Member], columns: dict[str, int]) -> None:
    """Where an edition and its extension both have a component, the later state counts."""
    kept, places = ["time", "active", *columns], [0, 1, 2, *columns.values()]
    database.execute(f"CREATE TABLE {table} (id TEXT PRIMARY KEY, {', '.join(f'{c} TEXT' for c in kept)})")
    for file in files:
        database.executemany(
            f"INSERT INTO {table} VALUES ({', '.join('?' * len(places))}) ON CONFLICT DO UPDATE SET "
            f"{', '.join(f'{c} = excluded.{c}' for c in kept)} WHERE excluded.time > time",
            ([row[at] for at in places] for row in fields(file, "\t", max(places) + 1) if row[0] != "id"),
        )


def _record(key: str, code: str, descriptions: list[Description], has_usage: bool) -> Record | None:
    """`descriptions` come preferred first. Without a language refset, the full name gives the term."""
    full_name = next((text for lang, kind, text in descriptions if (lang, kind) == ("en", _FULL_NAME)), "")
    tagged = _TAGGED.fullmatch(full_name)
    if not tagged or tagged[2] not in _TYPES:
        return None
    record = Record(f"SCTID:{code}", key, _TYPES[tagged[2]], codes={"snomed": [code]})
    labels = [] if has_usage else [("en", tagged[1])]
    for lang, kind, text in descriptions:
        if lang in languages() and kind == _DEFINITION:
            record.passages.append(Passage(text, key, tagged[1], f"http://snomed.info/id/{code}", lang))
        elif lang in languages() and kind != _FULL_NAME:
            labels.append((lang, text))
    for lang, label in dict.fromkeys([*labels, ("en", tagged[1])]):
        text = uncapitalized(label) if lang == "en" else label
        is_first = all(name.lang != lang for name in record.names)
        record.names.append(Name(text, "term", lang) if is_first else synonym(text, lang))
    return record
