"""Name the cause of a fault in words that an operator can act on, and that quote no patient."""

import errno
import sqlite3
from collections.abc import Iterator

from index.errors import LaytermError

FULL_DISK = "The disk is full. Free some space in Layterm's data folder or the database's."
NO_DATABASE = "The database does not answer. Check that it runs, and `database_url` in endpoints.yml."
NO_REDIS = "Redis does not answer. Check that it runs, and `redis_url` in endpoints.yml."
DAMAGED = "A SQLite file in Layterm's data folder is damaged. Restore it from a backup, or delete it."
POSTGRES_DISK_FULL = "53100"


def diagnose(error: BaseException) -> str | None:
    """None for a fault of no known kind."""
    return next(filter(None, map(_cause, chain(error))), None)


def is_bad_input(error: BaseException) -> bool:
    """A damaged index raises LaytermError too, but that is not the caller's to mend."""
    return isinstance(error, LaytermError) and not any(
        isinstance(link, sqlite3.Error) for link in chain(error)
    )


def chain(error: BaseException | None) -> Iterator[BaseException]:
    """The error, then what led to it."""
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _cause(error: BaseException) -> str | None:
    library = type(error).__module__.partition(".")[0]  # by name: importing the drivers slows every command
    if isinstance(error, LaytermError):
        return str(error)
    if library == "psycopg2":
        if getattr(error, "pgcode", None) == POSTGRES_DISK_FULL:
            return FULL_DISK
        return NO_DATABASE if type(error).__name__ in ("OperationalError", "InterfaceError") else None
    if library == "redis":
        return NO_REDIS
    if isinstance(error, sqlite3.Error):
        return _sqlite_cause(str(error))
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return FULL_DISK
        if error.errno == errno.EADDRINUSE:
            return "The port is taken. Stop what uses it, or choose another with --port."
        if error.filename:
            return f"Cannot use {error.filename}: {error.strerror}."
    return None


def _sqlite_cause(message: str) -> str | None:
    if "disk is full" in message:
        return FULL_DISK
    if "malformed" in message or "not a database" in message:
        return DAMAGED
    if any(words in message for words in ("disk I/O", "unable to open", "readonly", "is locked")):
        return f"SQLite cannot write ({message}). Check the data folder's free space and permissions."
    return None
