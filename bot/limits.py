"""How much one caller may ask, and the queue that keeps long texts from holding up short ones."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.shared import Shared
from index.errors import LaytermError

CHARACTERS_PER_REQUEST = 10_000
LONG_TEXT = 2_000
MAX_WAITING = 16


async def within_rate(shared: Shared, caller: str, per_minute: int, characters: int = 0) -> bool:
    cost = 1 + characters // CHARACTERS_PER_REQUEST
    return await shared.count(f"rate:{caller}", 60, cost) - cost < per_minute


class Busy(LaytermError):
    pass


class SlowLane:
    """Long texts run one at a time, which leaves the other worker threads to short ones."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._entered = 0

    @asynccontextmanager
    async def turn(self, characters: int) -> AsyncIterator[None]:
        if characters <= LONG_TEXT:
            yield
            return
        if self._entered > MAX_WAITING:
            raise Busy("Too many long texts are waiting. Try again in a minute.")
        self._entered += 1
        try:
            async with self._lock:
                yield
        finally:
            self._entered -= 1
