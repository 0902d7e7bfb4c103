"""Messenger, under the name of Rasa's connector. That one's client blocks and is on a retired Graph API."""

import hmac
import json
from collections.abc import Iterator
from typing import Any

from aiohttp import ClientSession, FormData
from sanic import Blueprint, HTTPResponse, Request, response
from sanic.exceptions import Forbidden

from bot.channels.common.credentials import read_credentials
from bot.channels.common.layout import Limits, Part, without_markup
from bot.channels.common.platform import Address, File, FilePlatform, Incoming, same_secret
from bot.channels.common.retry import Failure, is_passing
from bot.channels.common.webhook import webhook_routes
from bot.gateway import Gateway
from bot.texts import json_object
from tutor.tutor import START

GRAPH_API = "https://graph.facebook.com/v25.0"
PASSING_ERRORS = {1, 2, 4, 17, 32, 613, 1200}  # outages and rate limits, which may come as HTTP 400


def routes(gateway: Gateway, credentials: dict[str, Any]) -> Blueprint:
    messenger = Messenger(credentials)
    blueprint = webhook_routes(gateway, messenger)

    @blueprint.get("/webhook")
    async def subscribe(request: Request) -> HTTPResponse:
        if not same_secret(request.args.get("hub.verify_token", ""), messenger.verify_token):
            raise Forbidden("This is not the `verify` token under `facebook` in credentials.yml.")
        return response.text(request.args.get("hub.challenge", ""))

    return blueprint


class Messenger(FilePlatform):
    name = "facebook"
    limits = Limits(characters=2000, buttons=13)

    def __init__(self, credentials: dict[str, Any]) -> None:
        given = read_credentials(
            self.name, credentials, "verify", "secret", "page-access-token", api_url=GRAPH_API
        )
        self.verify_token, self._secret = given["verify"], given["secret"]
        self._url = f"{given['api_url'].rstrip('/')}/me/messages"
        token = given["page-access-token"]
        self._access = {"access_token": token, "appsecret_proof": self._sign(token.encode())}
        self._session = ClientSession()

    def _sign(self, content: bytes) -> str:
        return hmac.new(self._secret.encode(), content, "sha256").hexdigest()

    def is_authentic(self, request: Request) -> bool:
        return same_secret(
            request.headers.get("X-Hub-Signature-256", ""), f"sha256={self._sign(request.body)}"
        )

    def read(self, request: Request) -> Iterator[Incoming]:
        for entry in json_object(request.body)["entry"]:
            for event in entry.get("messaging", ()):
                yield from _incoming(event)

    async def send(self, address: Address, part: Part) -> None:
        message: dict[str, Any] = {"text": without_markup(part.text)}
        if part.buttons:
            message["quick_replies"] = [{"content_type": "text", **button} for button in part.buttons]
        await self._post(json={"recipient": address, "messaging_type": "RESPONSE", "message": message})

    async def send_file(self, address: Address, file: File) -> None:
        message = {"attachment": {"type": "file", "payload": {"is_reusable": False}}}
        form = FormData(
            {"recipient": json.dumps(address), "messaging_type": "RESPONSE", "message": json.dumps(message)}
        )
        form.add_field("filedata", file["content"].encode(), filename=file["name"], content_type=file["type"])
        await self._post(data=form)

    async def _post(self, **body: Any) -> None:
        async with self._session.post(self._url, params=self._access, **body) as answer:
            if not answer.ok:
                code = (await answer.json(content_type=None))["error"]["code"]
                raise Failure(code, is_passing(answer.status) or code in PASSING_ERRORS)

    async def close(self) -> None:
        await self._session.close()


def _incoming(event: dict[str, Any]) -> Iterator[Incoming]:
    """Nothing for a receipt, a reaction or the echo of our own message."""
    if "postback" in event:  # we send only quick replies, so this is Get Started
        user = event["sender"]["id"]
        yield Incoming(f"{user}:{event['timestamp']}", user, {"id": user}, START)
    elif (message := event.get("message")) and not message.get("is_echo"):
        user = event["sender"]["id"]
        text = message.get("quick_reply", {}).get("payload") or message.get("text", "")
        # A "fallback" is only the preview of a link in the text.
        attached = any(each["type"] != "fallback" for each in message.get("attachments", ()))
        yield Incoming(message["mid"], user, {"id": user}, text, attachment=attached or not text)
