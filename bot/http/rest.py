"""Rasa's REST webhook, behind the token."""

from collections.abc import Iterator
from typing import Any

from sanic import Blueprint, HTTPResponse, Request

from bot.dialogue.agent import Message
from bot.gateway import Gateway
from bot.http.access import Access
from bot.http.bodies import json_response, read_json
from bot.texts import id_field, lang_field, text_field
from index.errors import LaytermError


def routes(gateway: Gateway, access: Access) -> Blueprint:
    rest = Blueprint("rest", "/webhooks/rest")
    if "rest" not in gateway.settings.channels:
        return rest

    @rest.post("/webhook")
    async def webhook(request: Request) -> HTTPResponse:
        access.require_token(request)
        body = read_json(request)
        sender, text = id_field(body.get("sender"), "sender"), text_field(body.get("message"), "message")
        metadata = body.get("metadata") or {}
        if not isinstance(metadata, dict):
            raise LaytermError('"metadata" must be an object.')
        lang = lang_field(metadata.get("lang"))
        messages = await gateway.reply(
            "rest", sender, text, {"lang": lang}, rate_limited=not access.plainly_local(request)
        )
        return json_response(request, [{"recipient_id": sender, **part} for part in _as_rasa_sends(messages)])

    return rest


def _as_rasa_sends(messages: list[Message]) -> Iterator[dict[str, Any]]:
    for message in messages:
        if message["text"]:
            yield {"text": message["text"]} | ({"buttons": message["buttons"]} if message["buttons"] else {})
        if message["custom"]:
            yield {"custom": message["custom"]}
