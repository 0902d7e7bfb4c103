"""Sources that an operator synced or added, kept as records in the data folder."""

import gzip
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

from index.concepts import Name, Passage, Source
from index.errors import LaytermError
from index.files import replacing
from index.home import Home
from index.records import Record, Wording

FORMAT = 1
_SUFFIX = ".jsonl.gz"


class AddedSources:
    """One file a source: a line that describes it, then a record a line."""

    def __init__(self, home: Home) -> None:
        self._folder = home.folder("sources")

    def files(self) -> list[Path]:
        return sorted(self._folder.glob(f"*{_SUFFIX}"))

    def sources(self) -> list[Source]:
        return [self._source(path) for path in self.files()]

    def save(self, source: Source, records: Iterable[Record]) -> int:
        """Replace the source as a whole, or not at all. Returns the number of records."""
        count = 0
        with replacing(self._path(source.key)) as draft, gzip.open(draft, "wt", 3, encoding="utf-8") as file:
            print(json.dumps({"format": FORMAT, "source": asdict(source)}), file=file)
            for record in records:
                print(json.dumps(asdict(record), ensure_ascii=False), file=file)
                count += 1
        return count

    def records(self, key: str) -> Iterator[Record]:
        lines = self._lines(self._path(key))
        next(lines)
        for fields in lines:
            fields["names"] = [Name(**name) for name in fields["names"]]
            fields["passages"] = [Passage(**passage) for passage in fields["passages"]]
            fields["wording"] = {lang: Wording(**wording) for lang, wording in fields["wording"].items()}
            yield Record(**fields)

    def remove(self, key: str) -> None:
        if not self._path(key).exists():
            raise LaytermError(f"No added source is called {key}.")
        self._path(key).unlink()

    def _path(self, key: str) -> Path:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", key):
            raise LaytermError(
                f"A source's name takes lower-case letters, digits and hyphens, unlike {key!r}."
            )
        return self._folder / f"{key}{_SUFFIX}"

    def _source(self, path: Path) -> Source:
        header = next(self._lines(path))
        if header["format"] > FORMAT:
            raise LaytermError(f"{path} was written by a newer Layterm.")
        return Source(**header["source"])

    def _lines(self, path: Path) -> Iterator[dict]:
        try:
            with gzip.open(path, "rt", encoding="utf-8") as file:
                yield from map(json.loads, file)
        except (OSError, EOFError, ValueError):
            raise LaytermError(f"{path} is damaged. Delete it, then add or sync the source again.") from None
