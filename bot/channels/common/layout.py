"""Fit a reply to a platform's limits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.channels.common.wording import titles_as_text
from tutor.reply import Button, lines

if TYPE_CHECKING:
    from bot.dialogue.agent import Message

URL = re.compile(r"(https?://[^\s“”„]*[^\s“”„.,;:!?])")
_BREAKS = ("\n\n", "\n", ". ", " ")  # best first
_LOOK_ALIKES = str.maketrans("*_~`", "∗ˍ∼ˋ")
_PART_NUMBER = "({}/{}) "
_PART_NUMBER_ROOM = len(_PART_NUMBER.format(999, 999))


@dataclass(frozen=True)
class Limits:
    characters: int  # UTF-16 units, the strictest count that any platform uses
    buttons: int
    keeps_order: bool = True


@dataclass(frozen=True)
class Part:
    text: str
    buttons: list[Button] = field(default_factory=list)


def lay_out(messages: Sequence["Message"], limits: Limits) -> list[Part]:
    """Where parts may overtake each other, there are as few as possible, numbered, and without buttons."""
    if not limits.keeps_order:
        whole = "\n\n".join(_text_with(message, message["buttons"]) for message in messages)
        texts = list(split(whole, limits.characters - _PART_NUMBER_ROOM))
        number = _PART_NUMBER if len(texts) > 1 else ""
        return [Part(number.format(at, len(texts)) + text) for at, text in enumerate(texts, 1)]
    parts = []
    for message in messages:
        shown, left_over = message["buttons"][: limits.buttons], message["buttons"][limits.buttons :]
        *earlier, last = split(_text_with(message, left_over), limits.characters)
        parts += [*map(Part, earlier), Part(last, shown)]
    return parts


def _text_with(message: "Message", buttons: Sequence[Button]) -> str:
    """The text, then the titles of those buttons that it does not already number."""
    numbered = {option["payload"] for option in message["custom"].get("options", ())}
    titles = [button["title"] for button in buttons if button["payload"] not in numbered]
    return lines(message["text"], titles_as_text(message["custom"]["lang"], titles))


def split(text: str, limit: int) -> Iterator[str]:
    """Cuts at the best break in the second half of each piece."""
    start = 0
    while start < len(text):
        piece = text[start : start + limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        if start + len(piece) < len(text):
            ends = (at + len(mark) for mark in _BREAKS if (at := piece.rfind(mark, len(piece) // 2)) >= 0)
            piece = piece[: next(ends, None)]
        start += len(piece)
        if piece.strip():
            yield piece.strip()


def without_markup(text: str) -> str:
    """WhatsApp and Messenger have no escape, and would strike out part of "~5 to 10~". Links stay whole."""
    pieces = URL.split(text)
    pieces[::2] = (piece.translate(_LOOK_ALIKES) for piece in pieces[::2])
    return "".join(pieces)
