"""Many learners at once for a long time: no error, no mixed-up conversation, no memory growth.

python -m benchmarks.soak [LEARNERS] [MINUTES]
"""

import asyncio
import random
import statistics
import sys
import time
from collections import Counter

import aiohttp

from benchmarks.speed.inputs import messages
from benchmarks.speed.servers import Server, layterm, say

_THINKING_SECONDS = 12  # at most, between a learner's turns


def _payloads(reply: list[dict], kind: str) -> list[dict]:
    return [item["custom"] for item in reply if item.get("custom", {}).get("kind") == kind]


async def soak(server: Server, learners: int, seconds: float) -> None:
    counts: Counter[str] = Counter()
    times, fresh, end = [], messages(), time.monotonic() + seconds

    async def turn(sender: str, text: str, rng: random.Random) -> list[dict]:
        await asyncio.sleep(rng.uniform(0, _THINKING_SECONDS))
        milliseconds, reply = await say(client, sender, text)
        times.append(milliseconds)
        counts["errors"] += not reply or any(n["topic"] == "unavailable" for n in _payloads(reply, "notice"))
        counts["mixed up"] += any(item["recipient_id"] != sender for item in reply)
        return reply

    async def learner(sender: str) -> None:
        rng, taught = random.Random(sender), set()
        while time.monotonic() < end:
            for text in (next(fresh), "quiz me", "1", "stop", "my words"):
                reply = await turn(sender, text, rng)
                taught |= {lesson["concept"]["id"] for lesson in _payloads(reply, "explanation")}
                taught |= {own["concept"]["id"] for own in _payloads(reply, "feedback") if own.get("concept")}
                listed = {word["id"] for words in _payloads(reply, "words") for word in words["words"]}
                counts["word lists checked"] += bool(listed)
                counts["mixed up"] += bool(listed - taught)

    async def watch() -> None:
        while time.monotonic() < end:
            await asyncio.sleep(60)
            print(f"{len(times):,} turns, {server.megabytes} MB", flush=True)

    async with aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0)) as client:
        await asyncio.gather(watch(), *(learner(f"learner-{number}") for number in range(learners)))
    slowest = statistics.quantiles(times, n=100)[-1]
    print(
        f"{len(times):,} turns, median {statistics.median(times):.0f} ms, 99% within {slowest:.0f} ms",
        dict(counts),
    )


if __name__ == "__main__":
    learners, minutes = (float(given) for given in [*sys.argv[1:], *("200", "10")[len(sys.argv) - 1 :]])
    with layterm() as running:
        asyncio.run(soak(running, int(learners), 60 * minutes))
