"""One message through Rasa."""

from pathlib import Path
from typing import Any, TypedDict

from rasa.core.channels.channel import OutputChannel, UserMessage

from bot.dialogue.classifier import without_command
from bot.dialogue.internals import load_agent
from bot.dialogue.tracker_store import FoldingTrackerStore


class Message(TypedDict):
    text: str
    buttons: list[dict[str, str]]  # each has a title and a payload
    custom: dict[str, Any]


class Dialogue:
    def __init__(self, model: Path, tracker_store: FoldingTrackerStore) -> None:
        self._agent = load_agent(model, tracker_store)

    async def turn(self, sender: str, text: str, metadata: dict[str, Any]) -> list[Message]:
        output = _WholeMessages()
        await self._agent.handle_message(
            UserMessage(without_command(text), output, sender, metadata=metadata)
        )
        return output.messages


class _WholeMessages(OutputChannel):
    """Rasa's own collector splits a message at blank lines and parts it from its payload."""

    def __init__(self) -> None:
        self.messages: list[Message] = []

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        text, buttons, custom = (message.get(part) for part in ("text", "buttons", "custom"))
        self.messages.append(Message(text=text or "", buttons=buttons or [], custom=custom or {}))
