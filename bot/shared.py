"""Short-lived state that replicas share: counters, notes and locks, in memory or in Redis."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, Protocol
from weakref import WeakValueDictionary

from cachetools import TLRUCache
from redis.asyncio import Redis
from redis.asyncio.lock import Lock
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as RedisConnectionError

from index.errors import LaytermError

MAX_COUNTERS = 100_000
MAX_NOTE_CHARACTERS = 20_000_000  # all notes together
LOCK_SECONDS = 3  # how long a dead replica keeps a conversation waiting
REDIS_TIMEOUT_SECONDS = 3
# One command, because the client does not retry a pipeline on a stale connection.
COUNT_SCRIPT = """
redis.call("SET", KEYS[1], 0, "EX", ARGV[1], "NX")
return redis.call("INCRBY", KEYS[1], ARGV[2])
"""


class Shared(Protocol):
    async def count(self, key: str, seconds: int, amount: int = 1) -> int:
        """Add to a counter that ends `seconds` after its first use, and return the total."""

    async def note(self, key: str, value: str, seconds: int) -> None: ...

    async def recall(self, key: str) -> str | None: ...

    def lock(self, key: str) -> AbstractAsyncContextManager[Any]: ...

    async def close(self) -> None: ...


class MemoryShared:
    def __init__(self) -> None:
        self._counters: TLRUCache = TLRUCache(MAX_COUNTERS, _deadline)
        self._notes: TLRUCache = TLRUCache(
            MAX_NOTE_CHARACTERS, _deadline, getsizeof=lambda note: len(note[0])
        )
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def count(self, key: str, seconds: int, amount: int = 1) -> int:
        counter = self._counters.setdefault(key, [0, seconds])
        counter[0] += amount
        return counter[0]

    async def note(self, key: str, value: str, seconds: int) -> None:
        self._notes[key] = (value, seconds)

    async def recall(self, key: str) -> str | None:
        return self._notes.get(key, [None])[0]

    def lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def close(self) -> None:
        pass


def _deadline(_key: str, entry: tuple[Any, int], now: float) -> float:
    return now + entry[1]


class RedisShared:
    def __init__(self, url: str) -> None:
        try:
            self._redis = Redis.from_url(
                url,
                decode_responses=True,
                socket_timeout=REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 1),  # replaces a connection from before an outage
                retry_on_error=[RedisConnectionError],
            )
        except ValueError:
            raise LaytermError("Write `redis_url` like redis://host:6379/0.") from None

    async def count(self, key: str, seconds: int, amount: int = 1) -> int:
        return await self._redis.eval(COUNT_SCRIPT, 1, f"layterm:count:{key}", seconds, amount)

    async def note(self, key: str, value: str, seconds: int) -> None:
        await self._redis.set(f"layterm:note:{key}", value, ex=seconds)

    async def recall(self, key: str) -> str | None:
        return await self._redis.get(f"layterm:note:{key}")

    @asynccontextmanager
    async def lock(self, key: str) -> AsyncIterator[None]:
        lock = self._redis.lock(f"layterm:lock:{key}", timeout=LOCK_SECONDS, sleep=0.02, thread_local=False)
        async with lock:
            renewal = asyncio.create_task(_keep(lock))
            try:
                yield
            finally:
                renewal.cancel()

    async def close(self) -> None:
        await self._redis.close()


async def _keep(lock: Lock) -> None:
    while True:
        await asyncio.sleep(LOCK_SECONDS / 3)
        await lock.reacquire()
