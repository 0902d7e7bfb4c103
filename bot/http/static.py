"""The widget's script and the demo page, packed once at start."""

import gzip
import hashlib
from dataclasses import dataclass

from sanic import Blueprint, HTTPResponse, Request

from bot.gateway import Gateway
from bot.http.access import Access
from bot.http.bodies import accepts_gzip
from bot.web.demo import DEMO, demo_page
from bot.web.script import widget_script
from bot.web.wording import widget_languages
from tutor.wording import DEFAULT_LANGUAGE


@dataclass
class File:
    kind: str
    plain: bytes

    def __post_init__(self) -> None:
        self._packed = gzip.compress(self.plain)
        self._tag = f'W/"{hashlib.sha256(self.plain).hexdigest()[:16]}"'

    async def send(self, request: Request) -> HTTPResponse:
        kind = f"{self.kind}; charset=utf-8"
        headers = {
            "ETag": self._tag,
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding, Accept-Language",
            "Access-Control-Allow-Origin": "*",
        }
        if request.headers.get("if-none-match") == self._tag:
            return HTTPResponse(status=304, headers=headers)
        if accepts_gzip(request):
            headers["Content-Encoding"] = "gzip"
            return HTTPResponse(self._packed, headers=headers, content_type=kind)
        return HTTPResponse(self.plain, headers=headers, content_type=kind)


def routes(gateway: Gateway, access: Access) -> Blueprint:
    static = Blueprint("static")
    sources = gateway.linker.store.sources()
    pages = {lang: File("text/html", demo_page(lang, sources).encode()) for lang in widget_languages()}
    files = {
        "/widget.js": File("text/javascript", widget_script(gateway.settings.tutor).encode()),
        "/demo.css": File("text/css", (DEMO / "demo.css").read_bytes()),
        "/icon.svg": File("image/svg+xml", (DEMO / "icon.svg").read_bytes()),
    }

    async def send_file(request: Request) -> HTTPResponse:
        return await files[request.path].send(request)

    for address in files:
        static.add_route(send_file, address, ["GET", "HEAD"], name=f"file {address}", strict_slashes=True)

    @static.route("/", ["GET", "HEAD"])
    async def demo(request: Request) -> HTTPResponse:
        wanted = (request.args.get("lang", ""), *request.headers.get("accept-language", "").split(","))
        codes = (tag.partition(";")[0].partition("-")[0].strip().lower() for tag in wanted)
        return await pages[next((code for code in codes if code in pages), DEFAULT_LANGUAGE)].send(request)

    return static
