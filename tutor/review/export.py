"""Write the workbook that clinicians fill in."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, NamedStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet
from openpyxl.worksheet.datavalidation import DataValidation

from index.files import replacing
from index.review import Key, Review
from index.sources import glossary
from index.store import ConceptStore
from linker.ed.sentences import excerpt, split_sentences
from tutor.review.decisions import DECISIONS
from tutor.review.entries import Entry, entries
from tutor.store.learners import Report

# With their widths.
_COLUMNS = {
    "id": 24, "lang": 5, "term": 22, "decision": 10, "text": 60, "everyday": 22, "phrases": 60,
    "source definitions": 80, "status": 30,
}  # fmt: skip
_REPORT_COLUMNS = {"report": 18, "lang": 5, "words": 50, "taught as": 30, "id": 30, "patients": 10}
_REPORT_KINDS = {"unknown": "unknown word", "not_meant": "not what I meant"}
_GUIDE = (
    "Layterm's glossary and safety wording are model-written. Review as many rows as you like.",
    "Under decision, choose approve, reject or reset. Rows without a decision are left as they are.",
    "To correct a row, change its text, everyday or phrases cell and choose approve.",
    "Phrases are patients' own words for the term, with | between them.",
    "Rows without a term are safety wording. Keep what stands in {braces}. They can only be corrected.",
    "Reject hides a definition. Reset takes back an earlier decision with its corrections.",
    "Then run: layterm review import FILE --reviewer NAME",
)
_SOURCE_WORDS = 90


def export(
    path: Path, lang: str, review: Review, store: ConceptStore, reports: Sequence[Report] | None
) -> int:
    """`reports` is None where the operator collects none. Returns the number of rows to review."""
    book = Workbook(write_only=True)
    layout = {"number_format": "@", "alignment": Alignment(vertical="top", wrap_text=True)}
    book.add_named_style(NamedStyle("text", Font(name="Calibri", size=11), **layout))
    book.add_named_style(NamedStyle("heading", Font(name="Calibri", size=11, bold=True), **layout))
    rows = [_row(key, entry, review, store) for key, entry in entries(review).items() if key[1] == lang]
    _add_sheet(book, "How to review", {"How to review": 120}, ([line] for line in _GUIDE))
    sheet = _add_sheet(book, "Review", _COLUMNS, rows)
    column = get_column_letter(list(_COLUMNS).index("decision") + 1)
    choices = f'"{",".join(DECISIONS)}"'
    sheet.data_validations.append(DataValidation("list", choices, sqref=f"{column}2:{column}{len(rows) + 1}"))
    if reports is not None:
        _add_sheet(book, "Patients' reports", _REPORT_COLUMNS, _report_rows(reports, lang, store))
    with replacing(path) as draft:
        book.save(draft)
    return len(rows)


def _row(key: Key, entry: Entry, review: Review, store: ConceptStore) -> list[str]:
    wording = (entry.wording.get(column, "") for column in ("text", "everyday", "phrases"))
    return [*key, entry.term, "", *wording, _definitions(key, store), _status(key, entry, review)]


def _definitions(key: Key, store: ConceptStore) -> str:
    """A translation is also shown the English entry."""
    concept_id, lang = key
    return "\n".join(
        f"{p.source}: {excerpt(split_sentences(p.text), _SOURCE_WORDS)}"
        for p in (stored.passage for stored in store.passages(concept_id))
        if p.lang in (lang, "en") and (p.source, p.lang) != (glossary.SOURCE.key, lang)
    )


def _status(key: Key, entry: Entry, review: Review) -> str:
    if decision := review.standing(key, entry.term, entry.wording["text"]):
        verdict = "corrected" if decision.corrections else "approved" if decision.approved else "rejected"
        return f"{verdict} by {decision.reviewer} on {decision.date}"
    return "changed since its review" if key in review.decisions else "not reviewed"


def _report_rows(reports: Sequence[Report], lang: str, store: ConceptStore) -> Iterator[list[str]]:
    for report in reports:
        if report.lang == lang:
            concept = store.concept(report.concept, lang)
            taught = concept.term if concept else ""
            yield [
                _REPORT_KINDS[report.kind],
                lang,
                report.words,
                taught,
                report.concept,
                str(report.learners),
            ]


def _add_sheet(
    book: Workbook, title: str, widths: dict[str, int], rows: Iterable[Sequence[str]]
) -> WriteOnlyWorksheet:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for number, width in enumerate(widths.values(), 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.append([_cell(sheet, name, "heading") for name in widths])
    for row in rows:
        sheet.append([_cell(sheet, text, "text") for text in row])
    return sheet


def _cell(sheet: WriteOnlyWorksheet, text: str, style: str) -> Cell:
    """Typed and formatted as text, so that =1+1 is no formula and 1-0-1 no date, even once edited."""
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", text))
    cell.data_type, cell.style = "s", style
    return cell
