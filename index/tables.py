"""Read the project's tab-separated tables and word lists."""

import csv
from functools import cache
from pathlib import Path

from data import DATA
from index.errors import LaytermError


def read_table(path: Path, *required: str) -> list[dict[str, str]]:
    """Rows by lower-case column name. Empty rows, and titles above the header, are passed over."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise LaytermError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise LaytermError(f"Cannot read {path}: {error.strerror}.") from None
    for number, line in enumerate(lines):
        for separator in "\t;,":
            header = [cell.strip().lower() for cell in next(csv.reader([line], delimiter=separator), [])]
            if any(header) and set(required) <= set(header):
                return _rows(path, header, lines, number + 1, separator)
    raise LaytermError(f"{path} has no header row with the columns {', '.join(required)}.")


def _rows(
    path: Path, header: list[str], lines: list[str], start: int, separator: str
) -> list[dict[str, str]]:
    rows = []
    for number, line in enumerate(lines[start:], start + 1):
        cells = _cells(line, separator)
        if any(cells[len(header) :]):
            raise LaytermError(f"{path}, line {number}: more cells than the header has columns.")
        if any(cells) and not cells[0].startswith("#"):
            rows.append(dict(zip(header, cells + [""] * len(header), strict=False)))
    return rows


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
