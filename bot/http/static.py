"""The demo page, the widget's script and whatever else lies in bot/web/."""

import gzip
import hashlib
import mimetypes
from pathlib import Path
from typing import Any

from sanic import Blueprint, HTTPResponse, Request

from bot.gateway import Gateway
from bot.http.access import Access
from bot.http.bodies import accepts_gzip

WEB = Path(__file__).parents[1] / "web"


def routes(gateway: Gateway, access: Access) -> Blueprint:
    static = Blueprint("static")
    for path in WEB.rglob("*.*"):
        address = path.relative_to(WEB).as_posix().removesuffix("index.html")
        static.add_route(_handler(path), f"/{address}", ["GET", "HEAD"], name=f"file {address}")
    return static


def _handler(path: Path) -> Any:
    plain = path.read_bytes()
    packed, tag = gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    kind = f"{mimetypes.guess_type(path)[0] or 'application/octet-stream'}; charset=utf-8"
    headers = {
        "ETag": tag,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
        "Access-Control-Allow-Origin": "*",
    }

    async def send(request: Request) -> HTTPResponse:
        if request.headers.get("if-none-match") == tag:
            return HTTPResponse(status=304, headers=headers)
        if accepts_gzip(request):
            return HTTPResponse(packed, headers=headers | {"Content-Encoding": "gzip"}, content_type=kind)
        return HTTPResponse(plain, headers=headers, content_type=kind)

    return send
