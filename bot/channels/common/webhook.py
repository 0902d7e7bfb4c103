"""A platform's webhook: verify, acknowledge at once, answer in the background."""

from sanic import Blueprint, HTTPResponse, Request
from sanic.exceptions import Forbidden

from bot.channels.common.courier import Courier
from bot.channels.common.platform import Platform
from bot.gateway import Gateway
from index.errors import LaytermError


def webhook_routes(gateway: Gateway, platform: Platform) -> Blueprint:
    routes = Blueprint(platform.name)
    courier = Courier(gateway, platform)

    @routes.post("/webhook")
    async def receive(request: Request) -> HTTPResponse:
        if not platform.is_authentic(request):
            raise Forbidden(f"This request is not signed as `{platform.name}` in credentials.yml expects.")
        try:
            messages, acknowledgement = list(platform.read(request)), platform.acknowledge(request)
        except (AttributeError, LookupError, TypeError):
            raise LaytermError(f"This is not an event that {platform.name} sends.") from None
        for incoming in messages:
            gateway.in_background(courier.answer(incoming))
        return acknowledgement

    @routes.listener("after_server_stop")
    async def close(*_: object) -> None:
        await platform.close()

    return routes
