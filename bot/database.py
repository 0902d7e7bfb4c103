"""The server's own tables: open conversations, and the key that signs web sessions."""

import hashlib
import json
import secrets
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sql
from sqlalchemy.engine import Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

TABLES = sql.MetaData()
CONVERSATIONS = sql.Table(
    "conversations",
    TABLES,
    sql.Column("sender", sql.String, primary_key=True),
    sql.Column("slots", sql.Text, nullable=False),
    sql.Column("expires", sql.Float, nullable=False),
)
KEYS = sql.Table(
    "server_keys",
    TABLES,
    sql.Column("name", sql.String, primary_key=True),
    sql.Column("value", sql.LargeBinary, nullable=False),
)
_LOAD = sql.text("SELECT slots FROM conversations WHERE sender = :sender AND expires > :now")
_SAVE = sql.text(
    "INSERT INTO conversations VALUES (:sender, :slots, :expires) "
    "ON CONFLICT (sender) DO UPDATE SET slots = excluded.slots, expires = excluded.expires"
)


class ServerDatabase:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        for table in TABLES.sorted_tables:
            try:
                table.create(engine, checkfirst=True)
            except DBAPIError:  # another replica may have made it just now
                table.create(engine, checkfirst=True)

    def session_key(self) -> bytes:
        """Made once, so that every replica and every later start accepts the same sessions."""
        with suppress(IntegrityError):
            self._write(KEYS.insert().values(name="session", value=secrets.token_bytes(32)))
        return self._read(sql.select(KEYS.c.value).where(KEYS.c.name == "session"))

    def load(self, sender: str) -> dict[str, Any] | None:
        slots = self._read(_LOAD, sender=_digest(sender), now=time.time())
        return json.loads(slots) if slots else None

    def save(self, sender: str, slots: dict[str, Any], seconds: float) -> None:
        self._write(_SAVE, sender=_digest(sender), slots=json.dumps(slots), expires=time.time() + seconds)

    def delete(self, sender: str) -> None:
        self._erase(CONVERSATIONS.c.sender == _digest(sender))

    def delete_expired(self) -> None:
        self._erase(CONVERSATIONS.c.expires <= time.time())

    def _erase(self, condition: Any) -> None:
        if self._write(CONVERSATIONS.delete().where(condition)) and self._engine.name == "sqlite":
            self._read(sql.text("PRAGMA wal_checkpoint(TRUNCATE)"))  # the log still holds the old pages

    def _read(self, statement: Any, **values: Any) -> Any:
        with self._engine.connect() as connection:
            return connection.execute(statement, values).scalar()

    def _write(self, statement: Any, **values: Any) -> int:
        with self._engine.begin() as connection:
            return connection.execute(statement, values).rowcount


def _digest(sender: str) -> str:
    """A sender id may be a telephone number."""
    return hashlib.sha256(sender.encode()).hexdigest()
