"""An operator's own lay phrases, kept as an added source."""

from collections import defaultdict
from datetime import date
from pathlib import Path

from index.added import AddedSources
from index.concepts import Name, Source
from index.errors import LaytermError
from index.home import Home
from index.records import Record
from index.tables import read_table
from linker.pipeline import Linker

KEY = "own-phrases"


def save_own_phrases(path: Path, linker: Linker, home: Home) -> None:
    """The table's `term` is a concept's id or one of its names."""
    phrases = defaultdict(list)
    for row in read_table(path, "term", "phrase"):
        if not row["phrase"]:
            raise LaytermError(f"{path}: {row['term']} has no phrase.")
        phrases[_concept_id(row["term"], linker, path)].append(Name(row["phrase"], "phrase"))
    if not phrases:
        raise LaytermError(f"{path} has no phrases.")
    source = Source(
        KEY, f"Lay phrases from {path.name}", date.today().isoformat(), "The operator's own", trust=0.9
    )
    records = (
        Record(f"{KEY}:{known}", KEY, None, names, same_as=[known]) for known, names in phrases.items()
    )
    AddedSources(home).save(source, records)


def _concept_id(term: str, linker: Linker, path: Path) -> str:
    if concept := linker.store.concept(term):
        return concept.id
    mention = linker.lookup(term)
    if not mention or mention.match == "misspelt" or mention.certainty != "sure":
        raise LaytermError(f"{path}: {term!r} is not the name or id of exactly one concept.")
    return mention.concept.id
