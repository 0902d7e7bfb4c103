"""Replies to messages that cannot be served. They need no database, index or model."""

from typing import Literal

from tutor.reply import Message, Reply, lines
from tutor.safety import Safety
from tutor.settings import TutorSettings
from tutor.urgent import emergency_pointer, urgent_message
from tutor.wording import DEFAULT_LANGUAGE, chat_languages, say

Reason = Literal["too_long", "too_fast", "empty", "not_text", "unavailable", "language"]

_EDGE = 2_000  # characters read at each end of a refused text, so that refusing stays quick


def refusal(reason: Reason, lang: str | None, settings: TutorSettings, text: str = "") -> Reply:
    """Says why, with a one-line emergency pointer; if `text` is an emergency, the full pointer leads."""
    if lang is None or lang not in chat_languages():
        lang = DEFAULT_LANGUAGE
    names = ", ".join(say(code, "language.name") for code in chat_languages())
    why = say(lang, f"refusal.{reason}", limit=settings.max_message_length, languages=names)
    notice = Message(
        lines(why, emergency_pointer(lang, settings)),
        custom={"kind": "notice", "lang": lang, "topic": reason},
    )
    return Reply([*_urgent_messages(text, lang, settings), notice])


def _urgent_messages(text: str, lang: str, settings: TutorSettings) -> list[Message]:
    read = text if len(text) <= 2 * _EDGE else f"{text[:_EDGE]}\n{text[-_EDGE:]}"
    found = Safety(None).assess(read, lang)
    return [urgent_message(found.urgent, found.urgent_lang or lang, settings)] if found.urgent else []
