"""Routes for the chat widget and the page annotator."""

from sanic import Blueprint, HTTPResponse, Request
from sanic.exceptions import SanicException

from bot.gateway import Gateway
from bot.http.access import Access, network
from bot.http.bodies import json_response, read_json
from bot.limits import within_rate
from bot.texts import id_field, lang_field, text_field
from index.errors import LaytermError
from index.tables import languages

MAX_TEXTS = 200


async def require_rate(gateway: Gateway, request: Request, characters: int = 0) -> None:
    per_minute = gateway.settings.server.requests_per_minute
    if not await within_rate(gateway.shared, network(request), per_minute, characters):
        raise SanicException("Too many requests. Try again in a minute.", 429)


def routes(gateway: Gateway, access: Access) -> Blueprint:
    widget = Blueprint("widget", "/widget")

    @widget.post("/session")
    async def session(request: Request) -> HTTPResponse:
        """Stores nothing, so it needs no limit and works during an outage."""
        issued, limit = access.new_session(request), gateway.settings.tutor.max_message_length
        return json_response(request, {"session": issued, "languages": languages(), "max_text_length": limit})

    @widget.post("/message")
    async def message(request: Request) -> HTTPResponse:
        visitor = access.require_session(request)
        body = read_json(request)
        text, metadata = text_field(body.get("text"), "text"), {"lang": lang_field(body.get("lang"))}
        message_id = None if body.get("id") is None else id_field(body["id"], "id")
        messages = await gateway.reply(
            "widget", visitor, text, metadata, network=network(request), message_id=message_id
        )
        return json_response(request, {"messages": messages})

    @widget.post("/link")
    async def link(request: Request) -> HTTPResponse:
        access.require_session(request)
        body = read_json(request)
        if not isinstance(body.get("texts"), list) or len(body["texts"]) > MAX_TEXTS:
            raise LaytermError(f'"texts" must be a list of at most {MAX_TEXTS} strings.')
        texts = [text_field(text, "texts[]") for text in body["texts"]]
        await require_rate(gateway, request, sum(map(len, texts)))
        results = await gateway.link(texts, lang_field(body.get("lang")))
        return json_response(request, {"results": [linked.to_json() for linked in results]})

    return widget
