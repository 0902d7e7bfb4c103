"""Read concepts, names and passages from a built index."""

import json
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from index.concepts import Concept, NameKind, Passage, Source
from index.errors import LaytermError
from index.hierarchy import reachable

STORE_FILE = "concepts.sqlite"
_TRUE_NAMES = ("term", "everyday", "synonym", "abbreviation")


class StoredName(NamedTuple):
    concept_id: str
    lang: str
    kind: NameKind
    text: str
    source: str
    rank: int


class StoredPassage(NamedTuple):
    number: int  # its id in the passage vectors
    concept_id: str
    passage: Passage
    grade: float | None  # reading grade, for English


class ConceptStore:
    """Read-only, and safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / STORE_FILE
        self._lock = threading.Lock()
        try:
            uri = f"{self._path.absolute().as_uri()}?immutable=1"
            self._database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        except sqlite3.Error:
            raise self._damaged() from None
        self.concept = lru_cache(maxsize=8_000)(self._concept)
        self.ancestors = lru_cache(maxsize=8_000)(self._ancestors)
        self._sources = [Source(*row) for row in self.query("SELECT * FROM sources ORDER BY trust DESC")]

    def query(self, sql: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(sql, values).fetchall()
        except sqlite3.DatabaseError:
            raise self._damaged() from None

    def sources(self) -> list[Source]:
        """Most trusted first."""
        return self._sources

    def names(self, concept_id: str, lang: str, *kinds: NameKind) -> list[str]:
        """Names of these kinds, or of every kind, from the most trusted source first."""
        rows = self.query(
            "SELECT kind, text FROM redirects JOIN names USING (concept) "
            "WHERE id = ? AND lang = ? ORDER BY names.rowid",
            concept_id,
            lang,
        )
        return list(dict.fromkeys(text for kind, text in rows if kind in kinds or not kinds))

    def named(self, keys: Iterable[str]) -> dict[str, list[StoredName]]:
        """The names, in any language, under those of the keys that exist."""
        found = defaultdict(list)
        for key, *name in self.query(
            "SELECT names.key, concepts.id, lang, kind, text, source, rank FROM json_each(?) AS wanted "
            "CROSS JOIN names ON names.key = wanted.value CROSS JOIN concepts ON number = concept",
            json.dumps(sorted(set(keys))),
        ):
            found[key].append(StoredName(*name))
        return dict(found)

    def with_code(self, system: str, code: str) -> list[str]:
        sql = (
            "SELECT id FROM codes JOIN concepts ON number = concept "
            "WHERE system = ? AND code = ? ORDER BY number"
        )
        return [concept_id for (concept_id,) in self.query(sql, system, code)]

    def concept_ids(self, numbers: Sequence[int]) -> list[str]:
        """The ids of the concepts that the name vectors refer to by number."""
        sql = "SELECT concepts.id FROM json_each(?) CROSS JOIN concepts ON number = value"
        return [concept_id for (concept_id,) in self.query(sql, json.dumps(list(numbers)))]

    def passages(self, concept_id: str) -> list[StoredPassage]:
        return self._passages("concept = (SELECT concept FROM redirects WHERE id = ?)", concept_id)

    def passages_numbered(self, numbers: Sequence[int]) -> list[StoredPassage]:
        return self._passages(
            "passages.number IN (SELECT value FROM json_each(?))", json.dumps(list(numbers))
        )

    def words(self, lang: str) -> list[str]:
        """Every word of the language's names, folded."""
        return [word for (word,) in self.query("SELECT word FROM words WHERE lang = ?", lang)]

    def topics(self) -> list[str]:
        return [topic for (topic,) in self.query("SELECT DISTINCT topic FROM concepts WHERE topic > ''")]

    def in_topic(self, topic: str, lang: str) -> list[Concept]:
        """Commonest first."""
        rows = self.query("SELECT id FROM concepts WHERE topic = ? ORDER BY rank, number", topic)
        return [concept for (concept_id,) in rows if (concept := self.concept(concept_id, lang))]

    def _concept(self, concept_id: str, lang: str = "en") -> Concept | None:
        rows = self.query(
            "SELECT number, concepts.id, type, rank, topic, flags, codes, broader, articles, wording "
            "FROM redirects JOIN concepts ON number = concept WHERE redirects.id = ?",
            concept_id,
        )
        if not rows:
            return None
        number, concept_id, concept_type, rank, topic, *details = rows[0]
        flags, codes, broader, articles, wordings = map(json.loads, details)
        names = self.query(
            "SELECT lang, kind, text, source FROM names WHERE concept = ? ORDER BY rowid", number
        )
        terms = {own: (text, source) for own, kind, text, source in names if kind == "term"}
        worded = lang if lang in terms else "en"
        term, term_source = terms[worded]
        everyday = (
            text for *facts, text, source in names if facts == [worded, "everyday"] and source == term_source
        )
        wording = wordings.get(worded, {})
        return Concept(
            concept_id,
            term,
            concept_type,
            worded,
            tuple(dict.fromkeys(text for own, kind, text, _ in names if own == "en" and kind in _TRUE_NAMES)),
            {system: tuple(values) for system, values in codes.items()},
            tuple(broader),
            next(everyday, ""),
            wording.get("pronunciation", ""),
            wording.get("example", ""),
            rank,
            topic,
            frozenset(flags),
            _article_url(articles, lang),
        )

    def _ancestors(self, concept_id: str) -> dict[str, int]:
        """Every broader concept with its distance, nearest first."""
        return reachable([concept_id], lambda child: c.broader if (c := self.concept(child)) else ())

    def _passages(self, condition: str, value: str) -> list[StoredPassage]:
        rows = self.query(
            "SELECT passages.number, id, text, source, title, url, lang, grade FROM passages "
            f"JOIN concepts ON concepts.number = concept WHERE {condition} ORDER BY passages.number",
            value,
        )
        return [
            StoredPassage(number, owner, Passage(*fields), grade) for number, owner, *fields, grade in rows
        ]

    def _damaged(self) -> LaytermError:
        return LaytermError(
            f"The index in {self._path.parent} is damaged. Delete that folder to have it rebuilt."
        )


def _article_url(articles: dict[str, str], lang: str) -> str:
    lang = lang if lang in articles else "en"
    return (
        f"https://{lang}.wikipedia.org/wiki/{quote(articles[lang].replace(' ', '_'))}"
        if lang in articles
        else ""
    )
