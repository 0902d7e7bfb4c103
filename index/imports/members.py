"""The files of a release, whether it is one file, a folder or a zip archive, read as streams."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from lxml import etree

from index.errors import LaytermError

Member = Path | zipfile.Path


def members(path: Path) -> list[Member]:
    found: list[Member]
    if path.is_dir():
        found = [file for file in sorted(path.rglob("*")) if file.is_file()]
    elif path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = sorted(name for name in archive.namelist() if not name.endswith("/"))
        root = zipfile.Path(path)
        found = [root / name for name in names]
    else:
        return [path]
    return [member for member in found if not member.name.startswith(".")]


def matching(files: Iterable[Member], pattern: str) -> list[Member]:
    return [file for file in files if re.fullmatch(pattern, file.name, re.IGNORECASE)]


def lines(file: Member) -> Iterator[str]:
    try:
        with file.open("r", encoding="utf-8-sig") as text:
            yield from (line.rstrip("\n") for line in text)
    except UnicodeDecodeError:
        raise LaytermError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def fields(file: Member, separator: str, count: int) -> Iterator[list[str]]:
    """The first `count` fields of each line, in a format without quoting."""
    for number, line in enumerate(lines(file), 1):
        if line.strip() and not line.startswith("#"):
            cells = line.split(separator)
            if len(cells) < count:
                raise LaytermError(
                    f"{file}, line {number}: fewer than {count} fields. Is the file cut short?"
                )
            yield cells[:count]


def root_of(file: Member) -> etree._Element:
    """An XML file's root, for its tag and attributes."""
    return next(_parse(file, "start", ()))


def elements(file: Member, *tags: str) -> Iterator[etree._Element]:
    """Each is dropped once the next is asked for, so memory stays flat."""
    for element in _parse(file, "end", tags):
        yield element
        element.clear()


def text_of(element: etree._Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _parse(file: Member, event: str, tags: tuple[str, ...]) -> Iterator[etree._Element]:
    try:
        with file.open("rb") as stream:
            for _, element in etree.iterparse(stream, (event,), tag=tags or None, resolve_entities=False):
                yield element
    except etree.XMLSyntaxError as error:
        raise LaytermError(f"{file} is not well-formed XML: {error.msg}.") from None
