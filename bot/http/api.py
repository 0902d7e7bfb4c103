"""Routes for programs: linking, health and metrics."""

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sanic import Blueprint, HTTPResponse, Request

from bot.gateway import Gateway
from bot.http.access import Access
from bot.http.bodies import json_response, read_json
from bot.texts import lang_field, text_field


def routes(gateway: Gateway, access: Access) -> Blueprint:
    api = Blueprint("api")

    @api.get("/health")
    async def health(request: Request) -> HTTPResponse:
        return json_response(request, {"status": "ok"})

    @api.get("/metrics")
    async def metrics(request: Request) -> HTTPResponse:
        access.require_token(request)
        return HTTPResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)

    @api.post("/api/link")
    async def link(request: Request) -> HTTPResponse:
        access.require_token(request)
        body = read_json(request)
        [linked] = await gateway.link([text_field(body.get("text"), "text")], lang_field(body.get("lang")))
        return json_response(request, linked.to_json())

    return api
