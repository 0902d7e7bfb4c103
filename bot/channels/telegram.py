"""Telegram, through the aiogram client that Rasa's connector uses."""

import io
import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Any

from aiogram import Bot
from aiogram.bot.api import TelegramAPIServer
from aiogram.utils import exceptions
from sanic import Blueprint, HTTPResponse, Request

from bot.channels.common.credentials import invalid, read_credentials
from bot.channels.common.layout import Limits, Part
from bot.channels.common.platform import Address, File, FilePlatform, Incoming, same_secret
from bot.channels.common.retry import Failure, call_api
from bot.channels.common.webhook import webhook_routes
from bot.gateway import Gateway
from bot.http.bodies import json_response
from bot.texts import json_object
from tutor.reply import Button
from tutor.tutor import START

NUMBERS_IN_A_ROW = 5
ATTACHMENTS = {
    *("animation", "audio", "contact", "dice", "document", "location", "photo", "poll"),
    *("sticker", "story", "video", "video_note", "voice"),
}
_COMMAND = re.compile(r"/(\w+)(.*)", re.DOTALL)
_REFUSALS = (exceptions.BadRequest, exceptions.Unauthorized, exceptions.NotFound, exceptions.MigrateToChat)


def routes(gateway: Gateway, credentials: dict[str, Any]) -> Blueprint:
    telegram = Telegram(credentials)
    blueprint = webhook_routes(gateway, telegram)

    @blueprint.listener("after_server_start")
    async def register(*_: object) -> None:
        gateway.in_background(telegram.set_webhook())  # an outage there must not stop the other channels

    return blueprint


class Telegram(FilePlatform):
    name = "telegram"
    limits = Limits(characters=4096, buttons=100)

    def __init__(self, credentials: dict[str, Any]) -> None:
        required = ("access_token", "verify", "webhook_url", "secret_token")
        given = read_credentials(self.name, credentials, *required, api_url="https://api.telegram.org")
        if not re.fullmatch(r"[0-9]+:\S+", given["access_token"]):
            raise invalid(self.name, "access_token", "must be the whole token from BotFather")
        if not re.fullmatch(r"[A-Za-z0-9_-]{16,256}", given["secret_token"]):
            raise invalid(self.name, "secret_token", "must be 16 to 256 letters, digits, _ or -")
        self._secret, self._webhook_url = given["secret_token"], given["webhook_url"]
        self._mention = re.compile(rf"@{re.escape(given['verify'].lstrip('@'))}\b[,:]?", re.IGNORECASE)
        self._bot = Bot(given["access_token"], server=TelegramAPIServer.from_base(given["api_url"]))

    async def set_webhook(self) -> None:
        updates = ["message", "callback_query"]  # no edits: an edited answer would meet the next question
        call = partial(
            self._bot.set_webhook, self._webhook_url, allowed_updates=updates, secret_token=self._secret
        )
        await call_api(f"{self.name} (setWebhook)", call, self.diagnose)

    def is_authentic(self, request: Request) -> bool:
        return same_secret(request.headers.get("X-Telegram-Bot-Api-Secret-Token", ""), self._secret)

    def read(self, request: Request) -> Iterator[Incoming]:
        update = json_object(request.body)
        if tap := update.get("callback_query"):
            yield _incoming(update, tap["message"], tap["from"], tap["data"])
        elif (message := update.get("message")) and self._is_for_bot(message):
            text, attachment = _words(self._mention.sub("", _text(message))), _has_attachment(message)
            yield _incoming(update, message, message["from"], text, attachment)

    def _is_for_bot(self, message: dict[str, Any]) -> bool:
        if not (_text(message) or _has_attachment(message)):  # someone joined, a title changed
            return False
        replied_to = message.get("reply_to_message", {}).get("from", {}).get("id")
        return not _group(message) or replied_to == self._bot.id or bool(self._mention.search(_text(message)))

    def acknowledge(self, request: Request) -> HTTPResponse:
        """A tapped button spins until it is answered, which the response itself may do."""
        if tap := json_object(request.body).get("callback_query"):
            return json_response(request, {"method": "answerCallbackQuery", "callback_query_id": tap["id"]})
        return super().acknowledge(request)

    async def send(self, address: Address, part: Part) -> None:
        """Without a `parse_mode`, nothing in the text is markup."""
        fields = {"text": part.text, "link_preview_options": json.dumps({"is_disabled": True})}
        if part.buttons:
            fields["reply_markup"] = json.dumps({"inline_keyboard": list(_rows(part.buttons))})
        await self._bot.request("sendMessage", address | fields)

    async def send_file(self, address: Address, file: File) -> None:
        document = (file["name"], io.BytesIO(file["content"].encode()))
        await self._bot.request("sendDocument", address, {"document": document})

    def diagnose(self, error: Exception) -> Failure | None:
        if isinstance(error, exceptions.RetryAfter):
            return Failure("RetryAfter", passing=True, retry_after=error.timeout)
        return Failure(type(error).__name__, passing=False) if isinstance(error, _REFUSALS) else None

    async def close(self) -> None:
        await (await self._bot.get_session()).close()


def _incoming(
    update: dict[str, Any], message: dict[str, Any], user: dict[str, Any], text: str, attachment: bool = False
) -> Incoming:
    address, group = {"chat_id": message["chat"]["id"]}, _group(message)
    if group:  # shows whom the reply is for, and keeps it in its topic
        quoted = {"message_id": message["message_id"], "allow_sending_without_reply": True}
        address["reply_parameters"] = json.dumps(quoted)
    lang = user.get("language_code", "").partition("-")[0]
    return Incoming(str(update["update_id"]), str(user["id"]), address, text, group, attachment, lang)


def _group(message: dict[str, Any]) -> str:
    return "" if message["chat"]["type"] == "private" else str(message["chat"]["id"])


def _text(message: dict[str, Any]) -> str:
    return message.get("text") or message.get("caption", "")


def _has_attachment(message: dict[str, Any]) -> bool:
    return not ATTACHMENTS.isdisjoint(message)


def _words(text: str) -> str:
    """A command is read as its words: /my_words is "my words"."""
    if not (command := _COMMAND.match(text.strip())):
        return text.strip()
    return START if command[1] == "start" else command[1].replace("_", " ") + command[2]


def _rows(buttons: list[Button]) -> Iterator[list[dict[str, str]]]:
    """Numbers share a row. A label gets its own, so that a phone does not cut it short."""
    for are_numbers, run in groupby(buttons, lambda button: button["title"].isdigit()):
        keys = [{"text": button["title"], "callback_data": button["payload"]} for button in run]
        width = NUMBERS_IN_A_ROW if are_numbers else 1
        yield from (keys[at : at + width] for at in range(0, len(keys), width))
