import os
import socket
import sys
from typing import Annotated

import typer

from bot.faults import diagnose
from index.errors import LaytermError


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 5005,
) -> None:
    """Serve the chat page, the widget and the HTTP API."""
    listener = _bind(host, port)  # before the set-up, which may take minutes

    import asyncio

    from bot.logs import keep_logs_private
    from bot.settings import Settings
    from bot.sync_offer import offer_wikipedia, sync_if_accepted

    settings = Settings.load()
    keep_logs_private()
    offer_wikipedia(settings.home)

    from bot.assistant import Assistant
    from bot.http.server import serve_until_stopped

    built_before = settings.home.built()
    assistant = Assistant(settings)
    if settings.home.built() - built_before:
        # Only a new process gives back the memory that building took.
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
    sync_if_accepted(settings.home)
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    asyncio.run(serve_until_stopped(assistant, listener, address))


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        raise LaytermError(
            f"Cannot listen on {host}, port {port}. {diagnose(error) or error.strerror}"
        ) from None
    return listener
