"""Read the decisions in a filled-in review sheet."""

import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from index.concepts import Passage
from index.errors import LaytermError
from index.review import Decision, Key, Review, digest
from index.sources import glossary
from index.spreadsheets import read_spreadsheet
from index.tables import Row, split_cell
from linker.ed.prose import FIRST_ANSWER_WORDS, Prose
from tutor.review.entries import PHRASE_SEPARATOR, Entry, entries

DECISIONS = ("approve", "reject", "reset")
LONGEST = {"text": 600, "everyday": 100, "phrases": 5_000, "reviewer": 80}  # characters

_SPELLINGS = {"approved": "approve", "yes": "approve", "rejected": "reject", "no": "reject"}
_PLACEHOLDER = re.compile(r"\{\w+\}|[{}]")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")


@dataclass
class Outcome:
    review: Review
    decided: list[tuple[Key, str]] = field(default_factory=list)  # approved, corrected, rejected or reset
    undecided: list[int] = field(default_factory=list)  # rows that differ from what is served


def read_decisions(path: Path, review: Review, reviewer: str, today: date) -> Outcome:
    """The review with the sheet's decisions made. One faulty row refuses the whole sheet."""
    reviewer = _tidy(reviewer)
    if not 0 < len(reviewer) <= LONGEST["reviewer"]:
        raise LaytermError(f"The reviewer's name takes 1 to {LONGEST['reviewer']} characters.")
    shipped, current = entries(Review()), entries(review)
    outcome, seen = Outcome(Review(dict(review.decisions))), dict[Key, Row]()
    for number, row in read_spreadsheet(path, "id", "lang", "decision", "text").items():
        key, choice = (row["id"].lower(), row["lang"].lower()), row["decision"].lower()
        choice = _SPELLINGS.get(choice, choice)
        if not choice:
            outcome.undecided += [number] if key in current and _changes(row, current[key]) else []
            continue
        if fault := _fault(key, choice, row, shipped.get(key), seen.get(key, row)):
            raise LaytermError(f"{path}, row {number}: {fault}. Nothing was imported.")
        if key in seen:
            continue
        seen[key] = row
        if choice == "reset":
            outcome.review.decisions.pop(key, None)
            outcome.decided.append((key, "reset"))
            continue
        entry, is_approved = shipped[key], choice == "approve"
        corrections = _changes(current[key].wording | row, entry) if is_approved else {}
        judged = digest(entry.term, corrections.get("text", entry.wording["text"]))
        outcome.review.decisions[key] = Decision(
            *key, is_approved, judged, reviewer, today.isoformat(), corrections
        )
        outcome.decided.append(
            (key, "corrected" if corrections else "approved" if is_approved else "rejected")
        )
    return outcome


def _changes(row: Row, entry: Entry) -> dict[str, str]:
    cells = {column: _tidy(row[column], column) for column in entry.wording if column in row}
    return {column: text for column, text in cells.items() if text != _tidy(entry.wording[column], column)}


def _tidy(cell: str, column: str = "") -> str:
    """Without the differences that saving a spreadsheet makes."""
    if column == "phrases":
        return PHRASE_SEPARATOR.join(map(_tidy, split_cell(cell.replace("\n", "|"), "|")))
    return " ".join(unicodedata.normalize("NFC", cell).split())


def _fault(key: Key, choice: str, row: Row, entry: Entry | None, earlier: Row) -> str:
    if choice not in DECISIONS:
        return f"the decision {choice!r} is none of {', '.join(DECISIONS)}"
    if not entry:
        return f"there is no entry {key[0]!r} in the language {key[1]!r}"
    if earlier != row:
        return f"{key[0]} was decided otherwise further up"
    if choice == "reject" and not entry.term:
        return "safety wording is always shown, so correct it and choose approve"
    return _correction_fault(_changes(row, entry), entry, key[1]) if choice == "approve" else ""


def _correction_fault(changes: dict[str, str], entry: Entry, lang: str) -> str:
    for column, text in changes.items():
        if len(text) > LONGEST[column]:
            return f"the {column} cell is longer than {LONGEST[column]} characters"
        if _SPREADSHEET_ERROR.fullmatch(text) or (column == "text" and not text):
            return f"the {column} cell is empty or shows an error"
    if "text" not in changes:
        return ""
    if not entry.term:
        wanted = set(_PLACEHOLDER.findall(entry.wording["text"]))
        is_kept = set(_PLACEHOLDER.findall(changes["text"])) == wanted
        return (
            "" if is_kept else f"the braces in the text must be exactly: {' '.join(sorted(wanted)) or 'none'}"
        )
    if len(changes["text"].split()) > FIRST_ANSWER_WORDS:
        return f"the text is longer than {FIRST_ANSWER_WORDS} words"
    prose = Prose(
        Passage(changes["text"], glossary.SOURCE.key, entry.term, lang=lang), glossary.SOURCE, entry.type
    )
    unserved = (
        f"Layterm serves no sentence on {topic}, such as “{s}”" for s, topic in prose.sentences() if topic
    )
    return next(unserved, "")
