"""Split a word into known parts, or not at all."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutor.word_parts.table import Part, exceptions, parts_by_spelling

_LONGEST_WORD = 45
_MOST_PARTS = 6
_VOWELS = "aeiouyäöï"


@dataclass(frozen=True, slots=True)
class WordPart:
    form: str  # as the word spells it: "xero-", "-itis"
    meaning: str


class _Piece(NamedTuple):
    part: Part
    start: int
    end: int


_Reading = tuple[_Piece, ...]


def word_parts(term: str, lang: str) -> tuple[WordPart, ...]:
    """The parts of one word in order; empty unless all are known and only one reading is best."""
    word = _letters(term)
    if len(word) > _LONGEST_WORD or word in exceptions():
        return ()
    readings = [reading for reading in _readings(word, (), parts_by_spelling(lang)) if _is_sound(reading)]
    least = min(map(_cost, readings), default=None)
    best = [reading for reading in readings if _cost(reading) == least]
    if len({tuple(piece.part.meaning for piece in reading) for reading in best}) != 1:
        return ()
    return tuple(_shown(word[start:end], part) for part, start, end in best[0])


def word_part(form: str, lang: str) -> WordPart | None:
    """A part on its own, such as "-itis" or "nephro", with every sense that it has."""
    letters = _letters(form).strip("-")
    known = parts_by_spelling(lang)
    parts = known.get(letters) or [
        part for part in known.get(letters.removesuffix("o"), []) if part.role == "root"
    ]
    if form.strip().startswith("-") != form.strip().endswith("-"):
        parts = [part for part in parts if part.is_last == form.strip().startswith("-")] or parts
    if not parts:
        return None
    return WordPart(_shown(letters, parts[0]).form, "; ".join(dict.fromkeys(part.meaning for part in parts)))


def _letters(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip().lower())


def _shown(letters: str, part: Part) -> WordPart:
    return WordPart(f"-{letters}" if part.is_last else f"{letters}-", part.meaning)


def _readings(word: str, before: _Reading, known: dict[str, list[Part]]) -> Iterator[_Reading]:
    """Prefixes, then roots, then one ending. A root takes a joining o before a consonant."""
    if len(before) == _MOST_PARTS:
        return
    start = before[-1].end if before else 0
    for end in range(start + 1, len(word) + 1):
        for part in known.get(word[start:end], []):
            if part.is_last:
                if end == len(word) and before:
                    yield (*before, _Piece(part, start, end))
            elif part.role == "prefix":
                if all(piece.part.role == "prefix" for piece in before):
                    yield from _readings(word, (*before, _Piece(part, start, end)), known)
            else:
                if word[end : end + 1] == "o":
                    yield from _readings(word, (*before, _Piece(part, start, end + 1)), known)
                if word[end - 1] in _VOWELS or word[end : end + 1] in _VOWELS:
                    yield from _readings(word, (*before, _Piece(part, start, end)), known)


def _is_sound(reading: _Reading) -> bool:
    parts = [piece.part for piece in reading]
    if parts[-1].role == "tail" and parts[-2].role != "root":
        return False
    names = {part.name for part in parts}
    return all(
        (not part.only_with or part.only_with & names) and not part.never_with & names for part in parts
    )


def _cost(reading: _Reading) -> tuple[int, int, int]:
    """Few parts first, then senses that their neighbours confirm, then a full ending over a tail."""
    confirmed = sum(bool(piece.part.only_with) for piece in reading)
    return len(reading), -confirmed, reading[-1].part.role == "tail"
