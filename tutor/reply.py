"""What the tutor sends. docs/payloads.md lists the fields of each kind."""

from dataclasses import dataclass, field
from typing import Any

Button = dict[str, str]  # title and payload


@dataclass(frozen=True)
class Message:
    text: str
    buttons: list[Button] = field(default_factory=list)
    custom: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    messages: list[Message]
    state: dict[str, Any] | None = None  # to hand back with the next turn; None if there is nothing to keep


def lines(*parts: str) -> str:
    """One part a line. No line is blank, since Rasa splits a message there."""
    return "\n".join(part for part in parts if part)
