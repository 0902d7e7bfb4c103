"""Slack, with the signature check and the client of Rasa's connector."""

import html
import re
from collections.abc import Iterator
from typing import Any

from sanic import Blueprint, HTTPResponse, Request
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

import bot.dialogue  # noqa: F401  (makes Rasa safe to import)
from bot.channels.common.credentials import read_credentials
from bot.channels.common.layout import URL, Limits, Part
from bot.channels.common.platform import Address, File, FilePlatform, Incoming
from bot.channels.common.retry import Failure, is_passing
from bot.channels.common.webhook import webhook_routes
from bot.gateway import Gateway
from bot.http.bodies import json_response
from bot.texts import json_object

# isort: split
from rasa.core.channels.slack import SlackInput

TYPED_SUBTYPES = (None, "file_share", "thread_broadcast")  # the rest are edits, joins and the like
PASSING_ERRORS = {"fatal_error", "internal_error", "ratelimited", "request_timeout", "service_unavailable"}
_MENTION = re.compile(r"<[@#!][^<>]*>[,:]?")
_LINK = re.compile(r"<(?:[^<>|]*\|)?([^<>|]*)>")


def routes(gateway: Gateway, credentials: dict[str, Any]) -> Blueprint:
    return webhook_routes(gateway, Slack(credentials))


class Slack(FilePlatform):
    name = "slack"
    limits = Limits(characters=3000, buttons=25)

    def __init__(self, credentials: dict[str, Any]) -> None:
        required = ("slack_token", "slack_signing_secret")
        given = read_credentials(
            self.name, credentials, *required, proxy="", api_url="https://slack.com/api/"
        )
        self._connector = SlackInput.from_credentials(given)
        self._client = AsyncWebClient(given["slack_token"], given["api_url"], retry_handlers=[])
        self._client.proxy = given["proxy"] or None  # like the other channels, never the environment's

    def is_authentic(self, request: Request) -> bool:
        return self._connector.is_request_from_slack_authentic(request)

    def read(self, request: Request) -> Iterator[Incoming]:
        body = _body(request)
        if body["type"] == "block_actions":
            channel, action = body["channel"]["id"], body["actions"][0]
            address = _address(channel, body["message"])
            yield Incoming(body["trigger_id"], body["user"]["id"], address, action["value"], _group(channel))
        elif body["type"] == "event_callback" and _is_for_bot(event := body["event"]):
            channel = event["channel"]
            yield Incoming(
                f"{channel}:{event['ts']}",  # one message can come as two kinds of event
                event["user"],
                _address(channel, event),
                html.unescape(_LINK.sub(r"\1", _MENTION.sub("", event.get("text", "")))).strip(),
                _group(channel),
                attachment="files" in event,
            )

    def acknowledge(self, request: Request) -> HTTPResponse:
        if challenge := _body(request).get("challenge"):
            return json_response(request, {"challenge": challenge})
        return super().acknowledge(request)

    async def send(self, address: Address, part: Part) -> None:
        await self._client.chat_postMessage(
            **address,
            blocks=list(_blocks(part)),
            text=html.escape(part.text, quote=False),  # for notifications and screen readers
            mrkdwn=False,
            unfurl_links=False,
            unfurl_media=False,
        )

    async def send_file(self, address: Address, file: File) -> None:
        await self._client.files_upload_v2(**address, filename=file["name"], content=file["content"])

    def diagnose(self, error: Exception) -> Failure | None:
        if not (isinstance(error, SlackApiError) and isinstance(error.response, AsyncSlackResponse)):
            return None
        status, headers, data = error.response.status_code, error.response.headers, error.response.data
        code = data.get("error", status) if isinstance(data, dict) else status
        wait = headers.get("Retry-After", "")
        return Failure(code, is_passing(status) or code in PASSING_ERRORS, int(wait) if wait.isdigit() else 0)

    async def close(self) -> None:
        """The client keeps no connection."""


def _body(request: Request) -> dict[str, Any]:
    """Events come as JSON; a tap comes as a form that holds JSON."""
    return json_object(request.form.get("payload", "").encode() or request.body)


def _is_for_bot(event: dict[str, Any]) -> bool:
    addressed = event["type"] == "app_mention" or (
        event["type"] == "message" and not _group(event["channel"])
    )
    return addressed and event.get("subtype") in TYPED_SUBTYPES and not event.get("bot_id")


def _group(channel: str) -> str:
    """Only a one-to-one chat has an id that starts with D."""
    return "" if channel.startswith("D") else channel


def _address(channel: str, message: dict[str, Any]) -> Address:
    """In a group, replies go in a thread."""
    thread = message.get("thread_ts") or (message["ts"] if _group(channel) else None)
    return {"channel": channel, "thread_ts": thread}


def _blocks(part: Part) -> Iterator[dict[str, Any]]:
    """Slack finds no markup, mention or emoji in a rich text element."""
    runs = [
        {"type": "link", "url": run} if at % 2 else {"type": "text", "text": run}
        for at, run in enumerate(URL.split(part.text))
        if run
    ]
    yield {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": runs}]}
    if part.buttons:
        buttons = [
            {
                "type": "button",
                "text": {"type": "plain_text", "text": each["title"]},
                "value": each["payload"],
            }
            for each in part.buttons
        ]
        yield {"type": "actions", "elements": buttons}
