"""Routes that explain an uploaded file, and the one that rewrites a search query."""

import asyncio

from sanic import Blueprint, HTTPResponse, Request

from bot.gateway import Gateway
from bot.http.access import Access, network
from bot.http.bodies import json_response, read_json
from bot.http.widget import require_rate
from bot.limits import CHARACTERS_PER_REQUEST, LONG_TEXT, SlowLane
from bot.texts import lang_field, text_field
from linker.documents.formats.limits import Document
from linker.documents.reader import MAX_BYTES
from linker.queries import normalize_query
from tutor.documents.explained import Explained, explain_document
from tutor.documents.files import read_file
from tutor.wording import DEFAULT_LANGUAGE

UPLOAD_COST = 30 * CHARACTERS_PER_REQUEST  # whatever its size, a file can keep a parser busy


def routes(gateway: Gateway, access: Access) -> Blueprint:
    documents = Blueprint("documents")
    parsing = SlowLane()  # its own, so that a hostile file holds up other files only

    async def read(data: bytes, name: str, lang: str | None) -> Document:
        async with parsing.turn(LONG_TEXT + 1):
            return await asyncio.to_thread(read_file, data, name, lang or DEFAULT_LANGUAGE)

    async def explain(request: Request, lang: str | None) -> Explained:
        await request.receive_body()
        # The parser outlives a caller who hangs up, and so must its place in the lane.
        document = await asyncio.shield(read(request.body, request.args.get("name", ""), lang))
        return await gateway.in_thread(
            len(document.text), lambda: explain_document(gateway.linker, document, lang)
        )

    @documents.post("/api/document", stream=True)
    async def api_document(request: Request) -> HTTPResponse:
        _allow_file(request)
        access.require_token(request)
        explained = await explain(request, lang_field(request.args.get("lang")))
        return json_response(request, await asyncio.to_thread(explained.to_json))

    @documents.post("/widget/document", stream=True)
    async def widget_document(request: Request) -> HTTPResponse:
        _allow_file(request)
        visitor, lang = access.require_session(request), lang_field(request.args.get("lang"))
        await require_rate(gateway, request, UPLOAD_COST)
        explained = await explain(request, lang)
        with gateway.linker.sharing(explained.text, explained.linked):
            metadata = {"lang": lang, "document": True}
            messages = await gateway.reply(
                "widget", visitor, explained.text, metadata, network=network(request)
            )
        return json_response(request, {**await asyncio.to_thread(explained.to_json), "messages": messages})

    @documents.post("/api/normalize")
    async def normalize(request: Request) -> HTTPResponse:
        access.require_token(request)
        body = read_json(request)
        query, lang = text_field(body.get("query"), "query"), lang_field(body.get("lang"))
        result = await gateway.in_thread(len(query), lambda: normalize_query(gateway.linker, query, lang))
        return json_response(request, result.to_json())

    return documents


def _allow_file(request: Request) -> None:
    """A streaming route has no size limit until it sets one, and takes no body in until it asks for it."""
    assert request.stream
    request.stream.request_max_size = MAX_BYTES
