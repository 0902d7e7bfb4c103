"""Open the learner database and bring its schema up to date."""

import sqlite3
from contextlib import nullcontext
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy.engine import URL, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import QueuePool

from index.errors import LaytermError
from index.home import Home

WAIT_SECONDS = 10
_MIGRATION_LOCK = 0x4C617974  # any number that all replicas agree on


def default_url(home: Home) -> str:
    return f"sqlite:///{home.folder('learners') / 'learners.db'}"


def open_database(address: str) -> Engine:
    try:
        url = make_url(address)
        is_sqlite = url.get_backend_name() == "sqlite"
        engine = _sqlite(url) if is_sqlite else _postgresql(url)
        with FileLock(f"{url.database}.lock") if is_sqlite else nullcontext():
            _migrate(engine)
    except (ArgumentError, ValueError):
        raise LaytermError("database_url must be sqlite:///FILE or postgresql://USER@HOST/NAME.") from None
    except CommandError:
        raise LaytermError("The learner database was written by a newer Layterm. Please upgrade.") from None
    except (DBAPIError, OSError) as error:
        raise LaytermError(f"Cannot open the learner database: {getattr(error, 'orig', error)}") from None
    return engine


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise ArgumentError("no file")
    Path(url.database).touch(mode=0o600)  # SQLite gives its side files the same mode
    engine = sql.create_engine(
        url,
        hide_parameters=True,
        poolclass=QueuePool,
        connect_args={"check_same_thread": False, "timeout": WAIT_SECONDS},
    )

    @sql.event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "secure_delete=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    if url.get_backend_name() != "postgresql":
        raise ArgumentError("another database")
    return sql.create_engine(
        url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": WAIT_SECONDS}
    )


def _migrate(engine: Engine) -> None:
    """In one transaction, and one replica at a time."""
    config = Config()
    config.set_main_option("script_location", "tutor.store:migrations")
    with engine.begin() as connection:
        is_sqlite = engine.name == "sqlite"
        connection.exec_driver_sql(
            "BEGIN" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
