"""The one way in for every channel: limits, one turn at a time a sender, and a reply whatever fails."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine
from dataclasses import asdict
from typing import Any, TypeVar, cast

from bot import metrics
from bot.dialogue.agent import Dialogue, Message
from bot.limits import SlowLane, within_rate
from bot.settings import Settings
from bot.shared import Shared
from bot.texts import excerpt, well_formed
from index.errors import LaytermError
from index.tables import languages
from linker import MAX_TEXT_LENGTH
from linker.documents.sharing import SharingLinker
from linker.language import detect_language
from linker.mentions import LinkedText
from tutor.refusals import Reason, refusal

Result = TypeVar("Result")

TURN_SECONDS = 20
CHARACTERS_PER_SECOND = 2_000  # a long text gets this much more time
REPLAY_SECONDS = 120
REDELIVERY_SECONDS = 24 * 60 * 60
LANGUAGE_SAMPLE = 1_000

log = logging.getLogger(__name__)


class Refused(Exception):
    """Its argument is a reason that `tutor.refusals` words."""


class Gateway:
    def __init__(self, settings: Settings, linker: SharingLinker, dialogue: Dialogue, shared: Shared) -> None:
        self.settings = settings
        self.linker = linker
        self.shared = shared
        self._slow_lane = SlowLane()
        self._dialogue = dialogue
        self._tasks: set[asyncio.Task[Any]] = set()

    async def reply(
        self,
        channel: str,
        sender: str,
        text: str,
        metadata: dict[str, Any] | None = None,
        *,
        rate_limited: bool = True,
        network: str | None = None,
        message_id: str | None = None,
    ) -> list[Message]:
        """Never raises and is never empty.

        `network` is limited too, for channels where a new sender costs nothing. The sender's last
        `message_id` gets its answer again.
        """
        text, metadata, sender = well_formed(text), metadata or {}, f"{channel}:{sender}"
        try:
            with metrics.TURN_SECONDS.labels(channel).time(), metrics.OPEN_TURNS.track_inprogress():
                self._check_text(text, metadata)
                if rate_limited:
                    await self._check_rate(sender, network, len(text))
                # A caller who hangs up must not cut a turn between grading and saving.
                messages = await asyncio.shield(self._track(self._turn(sender, text, metadata, message_id)))
        except Refused as refused:
            return self.refuse(channel, refused.args[0], text, metadata.get("lang"))
        except Exception:
            log.exception("A turn failed")
            return self.refuse(channel, "unavailable", text, metadata.get("lang"))
        return _counted(channel, "answered", messages)

    def refuse(self, channel: str, reason: Reason, text: str, lang: str | None) -> list[Message]:
        """Needs no store and no thread, so an emergency gets its pointer during any outage."""
        lang = detect_language(excerpt(text, LANGUAGE_SAMPLE), lang or languages()[0])
        reply = refusal(reason, lang, self.settings.tutor, text)
        return _counted(channel, reason, [cast(Message, asdict(message)) for message in reply.messages])

    async def link(self, texts: list[str], lang: str | None) -> list[LinkedText]:
        characters = sum(map(len, texts))
        if characters > MAX_TEXT_LENGTH:
            raise LaytermError(f"The text is longer than {MAX_TEXT_LENGTH:,} characters. Send it in parts.")
        return await self.in_thread(characters, lambda: [self.linker.link(text, lang) for text in texts])

    async def in_thread(self, characters: int, work: Callable[[], Result]) -> Result:
        """Runs off the event loop, and in the slow lane if the text is long."""

        async def in_turn() -> Result:
            async with self._slow_lane.turn(characters):
                return await asyncio.to_thread(work)

        return await asyncio.shield(self._track(in_turn()))  # the thread outlives a caller who hangs up

    async def first_time(self, channel: str, event_id: str) -> bool:
        """False for an event that a platform delivers again. While Redis is down, every event is new."""
        try:
            return await self.shared.count(f"event:{channel}:{event_id}", REDELIVERY_SECONDS) == 1
        except Exception:
            log.exception("Cannot tell whether an event is new")
            return True

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """For a webhook that must be acknowledged before it is answered. A shutdown waits for the work."""

        async def logged() -> None:
            try:
                await work
            except Exception:
                log.exception("Background work failed")

        self._track(logged())

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _track(self, work: Coroutine[Any, Any, Result]) -> "asyncio.Task[Result]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _check_text(self, text: str, metadata: dict[str, Any]) -> None:
        if len(text) > (
            MAX_TEXT_LENGTH if metadata.get("document") else self.settings.tutor.max_message_length
        ):
            raise Refused("too_long")
        if not text.strip():
            raise Refused("not_text" if metadata.get("attachment") else "empty")

    async def _check_rate(self, sender: str, network: str | None, characters: int) -> None:
        server = self.settings.server
        for caller, per_minute in (
            (network, server.requests_per_minute),
            (sender, server.messages_per_minute),
        ):
            if caller and not await within_rate(self.shared, caller, per_minute, characters):
                raise Refused("too_fast")

    async def _turn(
        self, sender: str, text: str, metadata: dict[str, Any], message_id: str | None
    ) -> list[Message]:
        async with self.shared.lock(sender):
            if message_id and (last := await self.shared.recall(sender)):
                last_id, messages = json.loads(last)
                if last_id == message_id:
                    return messages
            async with self._slow_lane.turn(len(text)):
                seconds = TURN_SECONDS + len(text) / CHARACTERS_PER_SECOND
                messages = await asyncio.wait_for(self._dialogue.turn(sender, text, metadata), seconds)
            if not messages:  # an action failed, which Rasa has logged
                raise Refused("unavailable")
            if message_id:
                await self.shared.note(sender, json.dumps([message_id, messages]), REPLAY_SECONDS)
            return messages


def _counted(channel: str, outcome: str, messages: list[Message]) -> list[Message]:
    metrics.TURNS.labels(channel, outcome).inc()
    for message in messages:
        metrics.REPLIES.labels(message["custom"].get("kind", "none")).inc()
    return messages
