"""Listen, and stop without dropping a turn."""

import asyncio
import signal
import socket
from contextlib import suppress

from sanic.server import AsyncioServer

from bot.assistant import Assistant
from bot.gateway import Gateway
from bot.http.access import Access
from bot.http.app import create_app

SHUTDOWN_SECONDS = 25
BACKLOG = 1024


async def serve_until_stopped(assistant: Assistant, listener: socket.socket, address: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with assistant.running() as gateway:
        app = create_app(gateway, Access(assistant.settings.server, assistant.database.session_key()))
        server = await app.create_server(
            sock=listener,
            backlog=BACKLOG,
            return_asyncio_server=True,
            asyncio_server_kwargs={"start_serving": False},
        )
        assert server
        await server.startup()
        await server.before_start()
        await server.start_serving()
        await server.after_start()
        print(f"Layterm is ready at {address}", flush=True)
        await stop.wait()
        await server.close()
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(_finish(server, gateway), SHUTDOWN_SECONDS)
        await server.after_stop()


async def _finish(server: AsyncioServer, gateway: Gateway) -> None:
    while server.connections:
        for connection in list(server.connections):
            connection.close_if_idle()
        await asyncio.sleep(0.05)
    await gateway.drain()
