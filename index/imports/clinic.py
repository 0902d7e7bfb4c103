"""A clinic's own glossary, which outranks every other source."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast

from index.concepts import CONCEPT_TYPES, Concept, ConceptType, Name, Passage, Source
from index.errors import LaytermError
from index.imports.prose import type_from_definition
from index.imports.resolver import Resolver
from index.keys import name_key
from index.records import Record
from index.sources.naming import synonym
from index.spreadsheets import read_spreadsheet
from index.store import ConceptStore
from index.tables import Row, languages

SOURCE = Source("clinic", "Your clinic's glossary", "", "The clinic's own", trust=1.0)
_LONGEST = {"term": 200, "definition": 4_000}  # characters
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")


def read(files: list[Path], key: str, lang: str, resolver: Resolver) -> Iterator[Record]:
    """`lang` is that of the rows which name none."""
    seen: dict[str, str] = {}
    for file in files:
        for number, cells in read_spreadsheet(file, "term", "definition").items():
            row = {column: " ".join(cell.split()) for column, cell in cells.items()}
            row["lang"] = (row.get("lang") or row.get("language") or lang).lower()
            row["type"] = row.get("type", "").lower()
            if fault := _fault(row, resolver):
                raise LaytermError(f"{file}, row {number}: {fault}.")
            record = _record(row, key, resolver)
            if record.id not in seen:
                yield record
            elif seen[record.id] != row["definition"]:
                raise LaytermError(f"{file}, row {number}: {row['term']} has another definition further up.")
            seen[record.id] = row["definition"]


def redefined(records: Iterable[Record], index_folder: Path) -> Iterator[tuple[str, Concept]]:
    """The terms that joined a concept of another name, for the operator to check."""
    store = ConceptStore(index_folder)
    for record in records:
        own = record.passages[0]
        for concept in filter(None, (store.concept(known, own.lang) for known in record.same_as)):
            if name_key(concept.term, own.lang) != name_key(own.title, own.lang):
                yield own.title, concept


def _fault(row: Row, resolver: Resolver) -> str:
    for column, longest in _LONGEST.items():
        if not name_key(row[column]) or _SPREADSHEET_ERROR.fullmatch(row[column]):
            return f"the {column} is missing"
        if len(row[column]) > longest:
            return f"the {column} is longer than {longest} characters"
    if row["lang"] not in languages():
        return f"the language {row['lang']} is none of {', '.join(languages())}"
    if row["type"] not in ("", *CONCEPT_TYPES):
        return f"the type {row['type']} is none of {', '.join(CONCEPT_TYPES)}"
    if row.get("url") and not row["url"].startswith(("https://", "http://")):
        return "the url does not start with https://"
    if row.get("concept") and not resolver.store.concept(row["concept"]):
        return f"no concept has the id {row['concept']}"
    return ""


def _record(row: Row, key: str, resolver: Resolver) -> Record:
    lang, term = row["lang"], row["term"]
    names = [Name(term, "term", lang)]
    names += [Name(row["everyday"], "everyday", lang)] if row.get("everyday") else []
    synonyms = filter(None, map(str.strip, re.split("[;|]", row.get("synonyms", ""))))
    names += [synonym(text, lang) for text in synonyms]
    kind = cast(ConceptType, row["type"] or type_from_definition(row["definition"]) or "descriptor")
    passage = Passage(row["definition"], key, term, row.get("url", ""), lang)
    record = Record(f"{key}:{lang}:{name_key(term, lang).replace(' ', '-')}", key, kind, names, [passage])
    if concept := _concept(record, row, resolver):
        record.same_as = [concept.id]
        is_term = name_key(concept.term, lang) == name_key(term, lang)
        if concept.lang == lang and not (is_term and row.get("everyday")):
            kept = {name_key(concept.term, lang), name_key(concept.everyday, lang)}  # they stay the concept's
            record.names = [
                n for n in (synonym(term, lang), *names[1:]) if name_key(n.text, lang) not in kept
            ]
    else:
        record.rank = 1
        if lang != "en":  # every concept has an English term
            names.append(Name(row.get("english") or term, "term"))
    return record


def _concept(record: Record, row: Row, resolver: Resolver) -> Concept | None:
    concept_id = row.get("concept")
    for title in (record.names[0], Name(row.get("english", ""))):
        if not concept_id and title.text and (match := resolver.match(replace(record, names=[title]))):
            concept_id = match.concept.id
    return resolver.store.concept(concept_id, row["lang"]) if concept_id else None
