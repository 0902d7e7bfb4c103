"""JSON in and out."""

import gzip
import json
from typing import Any

from sanic import HTTPResponse, Request
from sanic.exceptions import SanicException

from bot.texts import json_object

MIN_GZIP_BYTES = 4_000


def read_json(request: Request) -> dict[str, Any]:
    """Any web page can post `text/plain` without asking first, so the type is required."""
    if request.content_type.partition(";")[0].strip().lower() != "application/json":
        raise SanicException("Send the header `Content-Type: application/json`.", 415)
    return json_object(request.body)


def accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def json_response(request: Request, value: Any, status: int = 200) -> HTTPResponse:
    body, headers = json.dumps(value, ensure_ascii=False).encode(), {}
    if len(body) >= MIN_GZIP_BYTES and accepts_gzip(request):
        body, headers = gzip.compress(body, 1), {"Content-Encoding": "gzip"}
    return HTTPResponse(body, status, headers, "application/json")
