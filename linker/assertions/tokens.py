"""Words, and the marks between them that bear on how far a cue reaches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from index.keys import fold
from linker.text import Text

STOP, LINE, WRAP, PARAGRAPH = ".", "\n", "↩", "¶"  # WRAP may be a new line or a wrapped one
BULLET = "•"
BREAKS = frozenset((STOP, LINE, WRAP, PARAGRAPH, BULLET, "?", ";"))

_MARK = re.compile(r"[.,;:!?\t|=•]|(?<=\s)[-–—*](?=\s)|—")
_MARKS = {
    ";": ";",
    "!": STOP,
    "•": BULLET,
    ".": STOP,
    ",": ",",
    "?": "?",
}  # the rest part a label from a value
_BULLET = re.compile(r"[-–—*•·●○◦▪■\uf0a7\uf0b7]\s*$")  # the last two are Word's, in a PDF
_FULL_LINE = 50  # characters; a shorter line did not end for lack of room


class Token(NamedTuple):
    key: str
    start: int
    end: int
    is_capitalised: bool = False


def tokens_of(text: Text) -> list[Token]:
    tokens: list[Token] = []
    line_start = 0
    for at, word in enumerate(text.words):
        gap = text.gap(at)
        start = word.start - len(gap)
        before, newline, after = gap.partition("\n")
        keys = list(_marks(before, text.words[at - 1].text if at else "", word.text, bool(newline)))
        if newline:
            is_full = start - line_start >= _FULL_LINE
            keys += _line_end(after, word.text, is_full)
            line_start = word.start
        if gap.endswith("?") and (len(gap) > 1 or not at):  # "?pneumonia" is shorthand for a suspicion
            keys = [*(key for key in keys if key != "?"), "¿"]
        tokens += [Token(key, start, start) for key in keys]
        tokens.append(Token(_key(word.text), word.start, word.end, word.text[0].isupper()))
    if "?" in text.gap(len(text.words)):
        tokens.append(Token("?", len(text.raw), len(text.raw)))
    return tokens


def _key(word: str) -> str:
    """A cue writes 1999 for any year and 9 for any other number."""
    if word.isdecimal():
        return "1999" if len(word) == 4 and word.startswith(("19", "20")) else "9"
    return fold(word)


def _marks(gap: str, previous: str, following: str, ends_line: bool) -> Iterator[str]:
    if not ends_line and gap in (".", ",", ":") and previous[-1:].isdigit() and following[0].isdigit():
        return
    follows_initial = len(previous) == 1 and previous.isalpha() and not ends_line
    if follows_initial and gap.startswith(".") and (following.islower() or len(following) == 1):
        gap = gap[1:]
    yield from dict.fromkeys(_MARKS.get(mark, ":") for mark in _MARK.findall(gap))


def _line_end(indent: str, following: str, is_full: bool) -> list[str]:
    bullet = [BULLET] if _BULLET.search(indent[-_FULL_LINE:]) else []
    if "\n" in indent:
        return [PARAGRAPH, *bullet]
    if bullet:
        return bullet
    if not is_full or _MARK.search(f" {indent}"):
        return [LINE]
    return [] if following[0].islower() else [WRAP]
