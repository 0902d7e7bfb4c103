"""Ask an outside service politely: one request at a time, with retries, and never twice for one reply."""

import asyncio
import hashlib
import json
import shutil
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
from filelock import FileLock, Timeout
from rich.progress import Progress
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, stop_after_attempt

from index.errors import LaytermError
from index.files import replacing
from index.home import Home

_ATTEMPTS = 8
_LONGEST_WAIT = 300  # seconds; told to wait longer, the sync stops
_REPLIES_KEPT = 7 * 24 * 3600
_RESUME = "Run the same command later: it resumes, and the index is unchanged meanwhile."


@dataclass(frozen=True)
class Connection:
    contact: str  # the operator's, for the User-Agent
    mirror: str  # if any, it stands in for https://HOST/PATH as MIRROR/HOST/PATH
    pause: float  # seconds after each request

    @property
    def user_agent(self) -> str:
        return f"Layterm ({self.contact})" if self.contact else "Layterm"

    def url(self, address: str) -> str:
        """`address` is a host and a path."""
        return f"{self.mirror.rstrip('/')}/{address}" if self.mirror else f"https://{address}"


class Busy(Exception):
    """A failure that may pass. `seconds` is how long the service asked us to wait."""

    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Service:
    def __init__(
        self, connection: Connection, session: aiohttp.ClientSession, replies: Path, progress: Progress
    ) -> None:
        self.connection = connection
        self.progress = progress
        self._session = session
        self._replies = replies

    async def fetch(self, address: str, form: Mapping[str, str] | None = None) -> Path:
        """The file that holds the reply."""
        return await self.reply(address, form, lambda: self._request(address, form))

    async def fetch_json(self, address: str, form: Mapping[str, str] | None = None) -> Any:
        async def request() -> bytes:
            body = await self._request(address, form)
            try:
                json.loads(body)
            except ValueError:  # a query that runs out of time breaks off in mid-reply
                raise Busy("an incomplete reply") from None
            return body

        return json.loads((await self.reply(address, form, request)).read_bytes())

    async def reply(self, address: str, question: object, request: Callable[[], Awaitable[bytes]]) -> Path:
        digest = hashlib.sha256(json.dumps([self.connection.url(address), question]).encode()).hexdigest()
        path = self._replies / (digest + (".zip" if address.endswith(".zip") else ""))
        if not path.exists() or time.time() - path.stat().st_mtime > _REPLIES_KEPT:
            body = await self._patiently(address.partition("/")[0], request)
            with replacing(path) as draft:
                draft.write_bytes(body)
            await asyncio.sleep(self.connection.pause)
        return path

    async def _patiently(self, host: str, request: Callable[[], Awaitable[bytes]]) -> bytes:
        def wait(state: RetryCallState) -> float:
            asked = getattr(state.outcome and state.outcome.exception(), "seconds", 0)
            if asked > _LONGEST_WAIT:
                raise LaytermError(f"{host} asks for a pause of {asked / 60:.0f} minutes. {_RESUME}")
            return max(asked, self.connection.pause * 2**state.attempt_number)

        async def attempt() -> bytes:
            return await request()

        retrying = AsyncRetrying(
            retry=retry_if_exception_type(Busy), wait=wait, stop=stop_after_attempt(_ATTEMPTS), reraise=True
        )
        try:
            return await retrying(attempt)
        except Busy as busy:
            raise LaytermError(f"{host} failed {_ATTEMPTS} times, last with {busy}. {_RESUME}") from None

    async def _request(self, address: str, form: Mapping[str, str] | None) -> bytes:
        url = self.connection.url(address)
        try:
            async with self._session.request("POST" if form else "GET", url, data=form) as response:
                if response.status != 200:
                    asked = response.headers.get("Retry-After", "")
                    raise refusal(address, response.status, int(asked) if asked.isdecimal() else 0)
                return await response.read()
        except (aiohttp.ClientError, asyncio.TimeoutError):
            raise Busy("a failed connection") from None


def refusal(address: str, status: int, seconds: float = 0) -> Exception:
    if status == 429 or status >= 500:
        return Busy(f"HTTP {status}", seconds)
    return LaytermError(f"{address.partition('/')[0]} refused the request with HTTP {status}.")


def replies_folder(home: Home, key: str) -> Path:
    """It exists while a sync is unfinished."""
    return home.folder("sync") / key


@asynccontextmanager
async def open_service(
    home: Home, key: str, connection: Connection, progress: Progress
) -> AsyncIterator[Service]:
    """Replies are kept until the block succeeds, which is how a sync resumes."""
    replies = replies_folder(home, key)
    try:
        lock = FileLock(replies.with_suffix(".lock")).acquire(timeout=0)
    except Timeout:
        raise LaytermError(f"Another sync of {key} is running.") from None
    with lock:
        replies.mkdir(exist_ok=True)
        async with aiohttp.ClientSession(
            headers={"User-Agent": connection.user_agent},
            timeout=aiohttp.ClientTimeout(total=900, connect=20, sock_read=90),
            trust_env=True,
        ) as session:
            yield Service(connection, session, replies, progress)
        shutil.rmtree(replies)
