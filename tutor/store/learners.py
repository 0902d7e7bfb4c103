"""Read, write and erase what is kept about learners."""

import hashlib
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import Engine

from tutor.mastery import Word
from tutor.store.tables import LEARNERS, REPORTS, WORDS

MAX_WORDS = 1_000  # a learner's oldest words make room beyond this
_SEEN_STEP = 3_600  # seconds; a visit is not written down more often

_OWN_WORDS = WORDS.select().where(WORDS.c.learner == sql.bindparam("learner"))
_ONE_WORD = _OWN_WORDS.where(WORDS.c.concept == sql.bindparam("concept"))
_ALL_WORDS = _OWN_WORDS.order_by(WORDS.c.added.desc(), WORDS.c.concept)
_OLDER_CONCEPTS = _ALL_WORDS.with_only_columns(WORDS.c.concept).offset(sql.bindparam("count"))

ReportKind = Literal["unknown", "not_meant"]


@dataclass(frozen=True)
class Report:
    kind: ReportKind
    lang: str
    words: str
    concept: str  # the one wrongly taught; empty for an unknown word
    learners: int


class LearnerStore:
    """Every write is a single statement or an upsert, so replicas can share a database."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._insert = sqlite.insert if engine.name == "sqlite" else postgresql.insert

    def visit(self, learner: str, now: float) -> bool | None:
        """Whether the learner wants to be remembered; None for someone unknown, who stays so."""
        own = LEARNERS.c.id == _key(learner)
        row = self._engine.execute(LEARNERS.select().where(own)).first()
        if row and now - row.seen > _SEEN_STEP:
            self._engine.execute(LEARNERS.update().where(own).values(seen=now))
        return row.remembered if row else None

    def enrol(self, learner: str, remembered: bool, now: float) -> None:
        self._put(LEARNERS, {"id": _key(learner)}, {"remembered": remembered, "seen": now})

    def words(self, learner: str, concept: str = "") -> list[Word]:
        """Newest first: all, or the one with this concept."""
        query = _ONE_WORD if concept else _ALL_WORDS
        rows = self._engine.execute(query, learner=_key(learner), concept=concept)
        return [Word.parse_obj(row._mapping) for row in rows]

    def beyond(self, learner: str, count: int) -> list[str]:
        """The concepts of all but the newest words."""
        return self._engine.execute(_OLDER_CONCEPTS, learner=_key(learner), count=count).scalars().all()

    def save(self, learner: str, word: Word) -> None:
        self._put(WORDS, {"learner": _key(learner), "concept": word.concept}, word.dict(exclude={"concept"}))

    def drop(self, learner: str, concept: str) -> None:
        self._erase(WORDS, (WORDS.c.learner == _key(learner)) & (WORDS.c.concept == concept))

    def report(self, learner: str, kind: ReportKind, lang: str, words: str, concept: str = "") -> None:
        row = {"learner": _key(learner), "kind": kind, "lang": lang, "words": words, "concept": concept}
        self._engine.execute(self._insert(REPORTS).values(row).on_conflict_do_nothing())

    def reports(self) -> list[Report]:
        """Commonest first, and without who made them."""
        columns = (REPORTS.c.kind, REPORTS.c.lang, REPORTS.c.words, REPORTS.c.concept)
        query = sql.select(*columns, sql.func.count()).group_by(*columns)
        return [
            Report(*row) for row in self._engine.execute(query.order_by(sql.func.count().desc(), *columns))
        ]

    def erase(self, learner: str) -> None:
        self._erase(LEARNERS, LEARNERS.c.id == _key(learner))

    def erase_idle(self, before: float) -> None:
        self._erase(LEARNERS, LEARNERS.c.seen < before)

    def _put(self, table: sql.Table, key: dict[str, str], values: dict[str, Any]) -> None:
        insert = self._insert(table).values(**key, **values)
        self._engine.execute(insert.on_conflict_do_update(index_elements=list(key), set_=values))

    def _erase(self, table: sql.Table, condition: Any) -> None:
        erased = self._engine.execute(table.delete().where(condition)).rowcount
        if erased and self._engine.name == "sqlite":  # the write-ahead log still holds the old pages
            self._engine.scalar("PRAGMA wal_checkpoint(TRUNCATE)")


def _key(learner: str) -> str:
    """A sender id may be a phone number, so only its digest is stored."""
    return hashlib.sha256(learner.encode(errors="replace")).hexdigest()
