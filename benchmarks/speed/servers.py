"""Start a server on loopback and talk to it."""

import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import aiohttp
import httpx
import psutil

from index.build import ensure_index
from index.home import Home

ROOT = Path(__file__).parents[2]
WEBHOOK = "/webhooks/rest/webhook"
_START_SECONDS = 900
_UNLIMITED = {"messages_per_minute": 1_000_000, "requests_per_minute": 1_000_000}


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process
    start_seconds: float

    @property
    def megabytes(self) -> int:
        return self.process.memory_info().rss // 2**20


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(
    command: Sequence[object], port: int, path: str, folder: Path, **environment: str
) -> Iterator[Server]:
    """Ready once `path` answers."""
    started, url = time.perf_counter(), f"http://127.0.0.1:{port}"
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        list(map(str, command)), cwd=folder, env=os.environ | environment, stdout=quiet, stderr=quiet
    )
    try:
        with httpx.Client(trust_env=False) as client:
            while not _answers(client, url + path):
                if process.poll() is not None or time.perf_counter() - started > _START_SECONDS:
                    raise RuntimeError(f"{command} did not start")
                time.sleep(0.1)
        yield Server(url, psutil.Process(process.pid), time.perf_counter() - started)
    finally:
        process.terminate()
        process.wait()


@contextmanager
def layterm(*, first_start: bool = False) -> Iterator[Server]:
    """In a data folder of its own. A first start borrows the downloads, a later one all that was built."""
    usual, port = Home.default(), free_port()
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        ensure_index(usual)
        for name in ("downloads",) if first_start else ("downloads", "cache", "models", "indexes"):
            (home / name).symlink_to(usual.folder(name))
        (home / "endpoints.yml").write_text(json.dumps({"layterm": _UNLIMITED}))
        command = [sys.executable, "-m", "bot", "serve", "--port", port]
        with running(command, port, "/health", ROOT, LAYTERM_HOME=scratch, LAYTERM_CONFIG=scratch) as server:
            yield server


async def say(client: aiohttp.ClientSession, sender: str, message: str) -> tuple[float, list[dict]]:
    """The milliseconds that a turn took, and its messages."""
    started = time.perf_counter()
    async with client.post(
        WEBHOOK, json={"sender": sender, "message": message}, raise_for_status=True
    ) as response:
        reply = await response.json()
    return 1000 * (time.perf_counter() - started), reply


async def load(server: Server, messages: Iterator[str], users: int, turns: int) -> dict[str, float]:
    """Each user sends the next message as soon as the last is answered."""
    run = uuid4().hex
    async with aiohttp.ClientSession(server.url) as client:

        async def user(number: int) -> list[float]:
            return [(await say(client, f"{run}-{number}", next(messages)))[0] for _ in range(turns)]

        started = time.perf_counter()
        times = [ms for own in await asyncio.gather(*map(user, range(users))) for ms in own]
    return {
        "median_ms": statistics.median(times),
        "turns_per_s": len(times) / (time.perf_counter() - started),
    }


def _answers(client: httpx.Client, url: str) -> bool:
    try:
        return client.get(url).is_success
    except httpx.TransportError:
        return False
