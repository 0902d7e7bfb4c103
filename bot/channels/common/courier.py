"""Answer each message once, and a person's messages in the order in which they came."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from redis import RedisError

from bot.channels.common.layout import lay_out
from bot.channels.common.platform import Address, FilePlatform, Incoming, Platform
from bot.channels.common.retry import call_api
from bot.channels.common.wording import channel_text, words_as_text
from bot.dialogue.agent import Message
from bot.gateway import Gateway
from tutor.wording import chat_languages, say

FLOOD_NOTICE_SECONDS = 60


class Courier:
    def __init__(self, gateway: Gateway, platform: Platform) -> None:
        self._gateway = gateway
        self._platform = platform
        self._queues: WeakValueDictionary[str, asyncio.Lock] = (
            WeakValueDictionary()
        )  # first come, first served

    async def answer(self, incoming: Incoming) -> None:
        async with self._queues.setdefault(incoming.conversation, asyncio.Lock()):
            if not await self._gateway.first_time(self._platform.name, incoming.id):
                return
            messages = await self._reply(incoming)
            if incoming.wants_reply and not await self._repeats_flood_notice(incoming, messages):
                await self._deliver(incoming.address, messages)

    async def _reply(self, incoming: Incoming) -> list[Message]:
        gateway, has_text = self._gateway, bool(incoming.text.strip())
        lang = incoming.lang if incoming.lang in chat_languages() else None
        lang_key = self._key("lang", incoming)
        if not has_text:  # refused before the conversation, and so its language, is read
            with suppress(RedisError):
                lang = await gateway.shared.recall(lang_key) or lang
        metadata = {"lang": lang, "group": bool(incoming.group), "attachment": incoming.attachment}
        messages = await gateway.reply(self._platform.name, incoming.conversation, incoming.text, metadata)
        if not has_text:
            return messages
        lang = messages[-1]["custom"]["lang"]
        forgotten = messages[-1]["custom"].get("topic") == "forgotten"
        seconds = 1 if forgotten else 60 * gateway.settings.tutor.conversation_minutes
        with suppress(RedisError):
            await gateway.shared.note(lang_key, lang, seconds)
        if not incoming.attachment:
            return messages
        # Someone who captions a photo must not think that it was looked at.
        unread = Message(text=say(lang, "refusal.not_text"), buttons=[], custom={"lang": lang})
        urgent = sum(message["custom"]["kind"] == "urgent" for message in messages)
        return [*messages[:urgent], unread, *messages[urgent:]]

    async def _repeats_flood_notice(self, incoming: Incoming, messages: list[Message]) -> bool:
        """Answering every message of a flood costs money, and keeps an auto-responder going."""
        if messages[0]["custom"].get("topic") != "too_fast":  # an emergency would come first
            return False
        return await self._gateway.shared.count(self._key("flood", incoming), FLOOD_NOTICE_SECONDS) > 1

    async def _deliver(self, address: Address, messages: list[Message]) -> None:
        messages = [await self._exported(address, message) for message in messages]
        for part in lay_out(messages, self._platform.limits):
            if not await self._call(partial(self._platform.send, address, part)):
                return  # the rest could mislead without this part

    async def _exported(self, address: Address, message: Message) -> Message:
        """Sends the word list's file if it was asked for. Where that fails, the text holds the list."""
        custom, platform = message["custom"], self._platform
        if not custom.get("export"):
            return message
        if isinstance(platform, FilePlatform) and await self._call(
            partial(platform.send_file, address, custom["file"])
        ):
            text = channel_text(custom["lang"], "file")
        else:
            text = words_as_text(custom["lang"], custom["words"])
        return Message(text=text, buttons=message["buttons"], custom=custom)

    async def _call(self, call: Callable[[], Awaitable[object]]) -> bool:
        return await call_api(self._platform.name, call, self._platform.diagnose)

    def _key(self, purpose: str, incoming: Incoming) -> str:
        return f"{purpose}:{self._platform.name}:{incoming.conversation}"
