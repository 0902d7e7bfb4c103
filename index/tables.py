"""Read the project's tab-separated tables and word lists."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import repeat
from pathlib import Path

from data import DATA
from index.errors import LaytermError

_OPENING_QUOTE = re.compile(r'(^|[\t;,])"')


def read_lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise LaytermError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise LaytermError(f"Cannot read {path}: {error.strerror}.") from None


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """The rows of a file of two tab-separated columns without a header."""
    pairs = []
    for number, line in enumerate(read_lines(path), 1):
        cells = [cell for cell in _cells(line, "\t") if cell]
        if len(cells) == 2:
            pairs.append((cells[0], cells[1]))
        elif cells:
            raise LaytermError(f"{path}, line {number}: expected an id, a tab and a phrase.")
    if not pairs:
        raise LaytermError(f"{path} is empty.")
    return pairs


SEPARATORS = "\t;,"

Row = dict[str, str]


def read_table(path: Path, *required: str) -> list[Row]:
    """Rows by lower-case column name. Empty rows, and titles above the header, are passed over."""
    lines = read_text(path).splitlines()
    for number, line in enumerate(lines, 1):
        if line.count('"') % 2 and _OPENING_QUOTE.search(line):
            raise LaytermError(f"{path}, line {number}: a cell has a line break or an unclosed quote.")
    readings = (map(_cells, lines, repeat(separator)) for separator in SEPARATORS)
    return list(rows_under_header(path, readings, required).values())


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise LaytermError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise LaytermError(f"Cannot read {path}: {error.strerror}.") from None


def rows_under_header(
    path: Path, readings: Iterable[Iterable[list[str]]], required: Sequence[str]
) -> dict[int, Row]:
    """Rows by number, from the first way of reading the file in which one row names the required columns."""
    for reading in readings:
        numbered = enumerate(reading, 1)
        for _, cells in numbered:
            header = [cell.lower() for cell in cells]
            if any(header) and set(required) <= set(header):
                return dict(_rows(path, header, numbered))
    raise LaytermError(f"{path} has no header row with the columns {', '.join(required)}.")


def _rows(
    path: Path, header: list[str], numbered: Iterable[tuple[int, list[str]]]
) -> Iterator[tuple[int, Row]]:
    for number, cells in numbered:
        if any(cells[len(header) :]):
            raise LaytermError(f"{path}, line {number}: more cells than the header has columns.")
        if any(cells) and not cells[0].startswith("#"):
            yield number, dict(zip(header, cells + [""] * len(header), strict=False))


def _cells(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, strict=True), [])
    except csv.Error:  # a typed cell that merely starts with a quotation mark
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def split_cell(cell: str, separator: str = ";") -> list[str]:
    return [part.strip() for part in cell.split(separator) if part.strip()]


@cache
def word_list(lang: str, name: str) -> tuple[str, ...]:
    """The lines of data/LANG/NAME.txt, less comments; empty where the language has no such list."""
    path = DATA / lang / f"{name}.txt"
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return tuple(line.strip() for line in lines if line.strip() and not line.startswith("#"))


@cache
def languages() -> tuple[str, ...]:
    """Every language with a glossary under data/, English first."""
    return tuple(sorted((path.parent.name for path in DATA.glob("*/glossary")), key=lambda c: (c != "en", c)))
