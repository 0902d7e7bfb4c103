"""Keep a source, so that the next build merges it."""

from collections.abc import Iterable, Iterator

from index.added import AddedSources
from index.concepts import Source
from index.errors import LaytermError
from index.home import Home
from index.records import Record
from index.sources import glossary
from index.sources.bundled import READERS

MOST_RECORDS = 600_000  # a build holds them all in memory


def install(home: Home, source: Source, records: Iterable[Record]) -> int:
    """Returns the number of records. A fault, or a source with none, leaves the former version in place."""
    if source.key in (bundled.key for bundled in (glossary.SOURCE, *READERS)):
        raise LaytermError(f"{source.key} is the name of a bundled source. Choose another with --name.")
    return AddedSources(home).save(source, _within_limits(records))


def _within_limits(records: Iterable[Record]) -> Iterator[Record]:
    count = 0
    for count, record in enumerate(records, 1):
        if count > MOST_RECORDS:
            raise LaytermError(f"A source may have {MOST_RECORDS:,} entries at most. Add a subset.")
        yield record
    if not count:
        raise LaytermError("The source has no entry that Layterm can use. Nothing was changed.")
