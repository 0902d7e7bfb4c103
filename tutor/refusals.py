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
    """The text's language is not known here, so each one's rules are tried."""
    for part in [text] if len(text) <= 2 * _EDGE else [text[:_EDGE], text[-_EDGE:]]:
        for code in dict.fromkeys((lang, *chat_languages())):
            if reason := Safety(None).assess(part, code).urgent:
                return [urgent_message(reason, code, settings)]
    return []
