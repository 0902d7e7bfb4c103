"""Read the rows of a spreadsheet that a person keeps: CSV or xlsx."""

import csv
import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

import openpyxl

from index.errors import LaytermError
from index.tables import SEPARATORS, Row, read_text, rows_under_header

MOST_MEGABYTES = 50  # unpacked


def read_spreadsheet(path: Path, *required: str) -> dict[int, Row]:
    """Rows by number, cells by lower-case column name. Of a workbook, the first sheet with the columns."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise LaytermError(f"Save {path} as .xlsx or as CSV (UTF-8).")
    _check_size(path, path.stat().st_size)
    if path.suffix.lower() == ".xlsx":
        return rows_under_header(path, _sheets(path), required)
    text = read_text(path)
    return rows_under_header(path, (_records(path, text, mark, required) for mark in SEPARATORS), required)


def _records(path: Path, text: str, separator: str, required: tuple[str, ...]) -> Iterator[list[str]]:
    """Strict only under the header: above it, the separator may be the wrong one."""
    lines, number = io.StringIO(text), 0
    for line in lines:
        cells = [cell.strip(' \t\n"\u00a0') for cell in line.split(separator)]
        number += 1
        yield cells
        if set(required) <= {cell.lower() for cell in cells}:
            break
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            yield [cell.strip() for cell in cells]
    except csv.Error:
        raise LaytermError(f"{path}, row {number + 1}: a quotation mark or control code is astray.") from None


def _sheets(path: Path) -> list[list[list[str]]]:
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
        with path.open("rb") as file:
            sheets = []
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs save wrong ones
                rows = sheet.iter_rows(values_only=True)
                sheets.append([["" if cell is None else str(cell).strip() for cell in row] for row in rows])
            return sheets
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        raise LaytermError(f"{path} is not an xlsx workbook, or is damaged or password-protected.") from None


def _check_size(path: Path, size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise LaytermError(f"{path} holds more than {MOST_MEGABYTES} MB. Split it.")
