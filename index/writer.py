"""Write merged concepts to the SQLite store."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, astuple
from typing import Any

from data import DATA
from index.concepts import Name, Source
from index.keys import abbreviation_key, fold, is_abbreviation, name_key, words_in
from index.merge import Group, Merger
from index.readability import reading_grade
from index.records import Record
from index.sources.naming import synonym
from index.tables import word_list

WITHHELD = DATA / "en" / "withheld-definitions.txt"
CURATED = 0.9  # sources trusted this far own their names

_TABLES = """
CREATE TABLE sources (key TEXT PRIMARY KEY, title, version, licence, url, trust);
CREATE TABLE concepts (
    number INTEGER PRIMARY KEY, id TEXT UNIQUE, type, rank, topic, flags, codes, broader, articles, wording,
    records);
CREATE TABLE names (concept INTEGER, lang, kind, text, key, source);
CREATE TABLE passages (number INTEGER PRIMARY KEY, concept INTEGER, text, source, title, url, lang, grade);
CREATE TABLE redirects (id TEXT PRIMARY KEY, concept INTEGER) WITHOUT ROWID;
CREATE TABLE codes (system, code, concept INTEGER, PRIMARY KEY (system, code, concept)) WITHOUT ROWID;
CREATE TABLE words (lang, word, PRIMARY KEY (lang, word)) WITHOUT ROWID;
CREATE VIRTUAL TABLE passage_words USING fts5(
    title, text, content=passages, content_rowid=number, tokenize='porter unicode61');
"""
_INDEXES = """
CREATE INDEX names_by_key ON names (key);
CREATE INDEX names_by_concept ON names (concept);
CREATE INDEX passages_by_concept ON passages (concept);
CREATE INDEX concepts_by_topic ON concepts (topic, rank);
INSERT INTO passage_words (passage_words) VALUES ('rebuild');
"""


class StoreWriter:
    def __init__(self, database: sqlite3.Connection, merger: Merger, sources: list[Source]) -> None:
        self._database = database
        self._merger = merger
        self._sources = sources
        self._trust = {source.key: source.trust for source in sources}
        self._owners = self._name_owners()
        self._words: dict[str, set[str]] = defaultdict(set)

    def write(self, former_ids: Mapping[str, list[str]]) -> None:
        """`former_ids` gives each concept id of the last index with its records' ids, so that it lives on."""
        self._database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;" + _TABLES)
        self._insert("sources", [astuple(source) for source in self._sources])
        numbers = {group: number for number, group in enumerate(self._merger.groups)}
        for group, number in numbers.items():
            self._write_concept(number, group)
        by_id = self._merger.by_id
        self._insert("redirects", [(record_id, numbers[group]) for record_id, group in by_id.items()])
        self._insert(
            "redirects",
            [(old, numbers[by_id[i]]) for old, members in former_ids.items() for i in members if i in by_id],
        )
        self._insert("words", [(lang, word) for lang, words in self._words.items() for word in sorted(words)])
        self._database.executescript(_INDEXES)

    def _write_concept(self, number: int, group: Group) -> None:
        records = self._by_trust(group)
        parents = (self._merger.by_id.get(parent) for record in records for parent in record.broader)
        broader = list(dict.fromkeys(p.head.id for p in parents if p and p is not group))
        codes: dict[str, list[str]] = {}
        for record in records:
            for system, values in record.codes.items():
                codes[system] = list(dict.fromkeys([*codes.get(system, []), *values]))
        curated_flags = (flag for record in records if self._is_curated(record) for flag in record.flags)
        details = (
            sorted({*group.head.flags, *curated_flags}),
            codes,
            broader,
            {lang: title for record in reversed(records) for lang, title in record.articles.items()},
            {lang: asdict(w) for record in reversed(records) for lang, w in record.wording.items()},
        )
        head = group.head
        rank = min(record.rank for record in records)
        self._insert(
            "concepts",
            [(number, head.id, head.type, rank, head.topic, *map(json.dumps, details), len(records))],
        )
        self._insert("codes", [(system, code, number) for system in codes for code in codes[system]])
        self._insert("names", [(number, *row) for row in self._names(group, records)])
        self._insert(
            "passages",
            [
                (
                    None,
                    number,
                    p.text,
                    p.source,
                    p.title,
                    p.url,
                    p.lang,
                    reading_grade(p.text) if p.lang == "en" else None,
                )
                for record in records
                if record.id not in word_list("en", WITHHELD.stem)
                for p in record.passages
            ],
        )

    def _names(self, group: Group, records: list[Record]) -> Iterator[tuple[str, ...]]:
        """Curated names, then each source's own term, then the sources' synonyms."""
        seen: set[tuple[str, str, bool]] = set()
        termed: set[str] = set()
        pairs = [(record, name) for record in records for name in record.names]
        for record, name in sorted(pairs, key=lambda p: not self._is_curated(p[0]) and p[1].kind != "term"):
            is_synonym = name.kind != "term"
            if name.kind == "term" and name.lang in termed:
                name = synonym(name.text, name.lang)
            key = _key(name)
            # A curated synonym may repeat the everyday name, since it is the surer match.
            identity = name.lang, name.text.lower(), name.kind == "synonym" and self._is_curated(record)
            if name.kind == "term":
                termed.add(name.lang)
            elif (
                identity in seen
                or not key.strip("^")
                or self._is_loose(group, record, (name.lang, key), is_synonym)
            ):
                continue
            seen |= {identity, (*identity[:2], False)}
            if name.kind not in ("phrase", "abbreviation"):
                self._words[name.lang].update(fold(w.text) for w in words_in(name.text) if w.text.isalpha())
            yield name.lang, name.kind, name.text, key, record.source

    def _is_loose(self, group: Group, record: Record, key: tuple[str, str], is_synonym: bool) -> bool:
        if self._is_curated(record):
            return False
        # That source lists combinations under one ingredient, so a curated drug keeps its own brands.
        is_doubtful_brand = is_synonym and record.source == "drugs" and self._is_curated(group.head)
        return is_doubtful_brand or self._owners.get(key, group) is not group

    def _name_owners(self) -> dict[tuple[str, str], Group]:
        """Whose each name is. No other concept may have it as a synonym: heartburn is not reflux disease."""
        owners = {("en", group.term_key): group for group in reversed(self._merger.groups)}
        for group in self._merger.groups:
            for record in filter(self._is_curated, group.records):
                owners.update({(n.lang, _key(n)): group for n in record.names if not _key(n).startswith("^")})
        return owners

    def _by_trust(self, group: Group) -> list[Record]:
        """A curated source names the concept, or else the head; but Uberon's finger is a "manual digit"."""
        namer = None if group.head.type == "anatomy" else group.head
        return sorted(
            group.records,
            key=lambda r: (not self._is_curated(r) and r is not namer, -self._trust[r.source]),
        )

    def _is_curated(self, record: Record) -> bool:
        return self._trust[record.source] >= CURATED

    def _insert(self, table: str, rows: list[tuple[Any, ...]]) -> None:
        if rows:
            marks = ", ".join("?" * len(rows[0]))
            self._database.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)


def _key(name: Name) -> str:
    if name.kind == "abbreviation" or (name.kind == "term" and is_abbreviation(name.text)):
        return abbreviation_key(name.text)
    return name_key(name.text, name.lang)
