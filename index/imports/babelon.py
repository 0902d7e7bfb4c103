"""HPO's translations: Babelon tables, and the synonym tables beside them."""

import re
from collections.abc import Iterator
from pathlib import Path

from index.concepts import Name, NameKind, Passage, Source
from index.errors import LaytermError
from index.records import Record
from index.sources import hpo
from index.sources.naming import synonym
from index.tables import Row, read_table, split_cell

SOURCE = Source(
    "hpo-translations", f"{hpo.SOURCE.title}, translated", "", hpo.SOURCE.licence, hpo.SOURCE.url, 0.5
)
FILE = r".*\.(babelon|synonyms)\.tsv"
_LABEL, _DEFINITION = "rdfs:label", "IAO:0000115"


def read(files: list[Path], key: str) -> Iterator[Record]:
    records: dict[str, Record] = {}
    for file in files:
        lang = ""
        for row in read_table(file, "subject_id", "translation_value"):
            subject, value = row["subject_id"], row["translation_value"]
            if subject == "ID":  # a synonym table's template row, which names its language
                lang = "".join(re.findall(r"@([a-z]+)", value))
            elif value and "NOT_TRANSLATED" not in row.values():
                if not (lang or row.get("translation_language")):
                    raise LaytermError(f"{file} does not say which language it is in.")
                record = records.setdefault(subject, Record(f"{key}:{subject}", key, None, same_as=[subject]))
                _add(record, row, lang or row["translation_language"])
    return iter(records.values())


def _add(record: Record, row: Row, lang: str) -> None:
    """A machine's translation is recognised, but never taught as the term or shown as a definition."""
    value, predicate = row["translation_value"], row.get("predicate_id")
    is_by_machine = row.get("translator_expertise") == "ALGORITHM"
    if predicate == _LABEL:
        record.names.append(synonym(value, lang) if is_by_machine else Name(value, "term", lang))
    elif predicate == _DEFINITION:
        if not is_by_machine:
            terms = (name.text for name in record.names if (name.kind, name.lang) == ("term", lang))
            url = f"{SOURCE.url}/browse/term/{row['subject_id']}"
            record.passages.append(Passage(value, record.source, next(terms, row["subject_id"]), url, lang))
    elif not predicate or "ExactSynonym" in predicate:
        kind: NameKind = "everyday" if "layperson" in row.get("synonym_type", "") else "synonym"
        record.names += [synonym(text, lang, kind) for text in split_cell(value, "|")]
