"""The Sanic application: its routes, and the headers and errors that they share."""

import logging
from importlib import import_module
from importlib.util import find_spec

from sanic import Blueprint, HTTPResponse, Request, Sanic
from sanic.exceptions import SanicException

from bot import metrics
from bot.faults import is_bad_input
from bot.gateway import Gateway
from bot.http import api, documents, rest, static, widget
from bot.http.access import Access
from bot.http.bodies import json_response
from bot.limits import Busy
from index.errors import LaytermError

ROUTES = [
    api.routes,
    documents.routes,
    rest.routes,
    static.routes,
    widget.routes,
]
MAX_BODY_BYTES = 3_000_000
SAFE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Max-Age": "7200",
}

log = logging.getLogger(__name__)


def create_app(gateway: Gateway, access: Access) -> Sanic:
    app = Sanic("layterm", configure_logging=False, env_prefix=None)
    app.config.update(
        ACCESS_LOG=False,
        MOTD=False,
        PROXIES_COUNT=gateway.settings.server.proxies,
        REQUEST_MAX_SIZE=MAX_BODY_BYTES,
        RESPONSE_TIMEOUT=300,
    )
    for routes in ROUTES:
        app.blueprint(routes(gateway, access))
    for name in sorted(gateway.settings.channels.keys() - {"rest"}):
        app.blueprint(_channel(name, gateway), url_prefix=f"/webhooks/{name}")
    app.exception(Exception)(_error)

    @app.on_request
    async def answer_preflight(request: Request) -> HTTPResponse | None:
        if request.method == "OPTIONS" and _for_widget(request) and access.allowed_origin(request):
            return HTTPResponse(status=204, headers=PREFLIGHT_HEADERS)
        return None

    @app.on_response
    async def finish(request: Request, response: HTTPResponse) -> None:
        for name, value in SAFE_HEADERS.items():
            response.headers.setdefault(name, value)
        if _for_widget(request) and (origin := access.allowed_origin(request)):
            response.headers.update({"Access-Control-Allow-Origin": origin, "Vary": "Origin"})
        metrics.REQUESTS.labels(f"/{request.route.path}" if request.route else "other", response.status).inc()

    return app


def _for_widget(request: Request) -> bool:
    return request.path.startswith("/widget/")


def _channel(name: str, gateway: Gateway) -> Blueprint:
    """A name in credentials.yml is a module in bot/channels/ that has `routes(gateway, credentials)`."""
    module = (
        import_module(f"bot.channels.{name}")
        if name.isidentifier() and find_spec(f"bot.channels.{name}")
        else None
    )
    if not module or not hasattr(module, "routes"):
        raise LaytermError(f"credentials.yml names `{name}`, which is not one of Layterm's channels.")
    return module.routes(gateway, gateway.settings.channels[name])


def _error(request: Request, error: Exception) -> HTTPResponse:
    if isinstance(error, SanicException) and error.status_code < 500:
        status, message = error.status_code, str(error)
    elif is_bad_input(error):
        status, message = 503 if isinstance(error, Busy) else 400, str(error)
    else:
        log.error("A request failed", exc_info=error)
        status, message = 503, "Layterm cannot answer just now. Its log names the cause."
    response = json_response(request, {"error": message}, status)
    if status in (429, 503):
        response.headers["Retry-After"] = "60"
    return response
