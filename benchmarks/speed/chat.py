"""Whole turns over HTTP, beside the stock bot."""

import asyncio
import statistics
from collections.abc import Iterator
from pathlib import Path

import aiohttp

from benchmarks.speed.inputs import documents, messages
from benchmarks.speed.servers import Server, layterm, load, say
from benchmarks.speed.stock_bot import stock_bot
from index.tables import languages

_WINDOW = 40  # turns around turn 10 and turn 1,000
_PASTE_EVERY = 50


def measure(stock_environment: Path | None) -> dict[str, float]:
    stock = _stock(stock_environment) if stock_environment else {}
    with layterm():  # trains the Rasa model where it is out of date
        pass
    with layterm() as server:
        own = {"later start, s": server.start_seconds, **asyncio.run(_layterm(server))}
    ratios = {f"ratio to stock: {name}": own[name] / value for name, value in stock.items() if name in own}
    return own | {f"stock bot: {name}": value for name, value in stock.items()} | ratios


def _stock(environment: Path) -> dict[str, float]:
    with stock_bot(environment) as (bot, actions):
        turns = asyncio.run(_turns(bot, messages()))
        return {**turns, "later start, s": bot.start_seconds, "memory, MB": bot.megabytes + actions.megabytes}


async def _layterm(server: Server) -> dict[str, float]:
    fresh = messages()
    figures = await _turns(server, fresh)
    for lang in languages()[1:]:
        figures[f"median turn in {lang}, ms"] = (await load(server, messages(lang), 1, 60))["median_ms"]
    async with aiohttp.ClientSession(server.url) as client:
        figures["turn 1,000 against turn 10"] = await _ageing(client, fresh)
        figures["median turn beside a long document, ms"] = await _beside_document(client, fresh)
    return figures | {"memory with all languages, MB": server.megabytes}


async def _turns(server: Server, fresh: Iterator[str]) -> dict[str, float]:
    await load(server, fresh, 2, 10)
    singles = [(await load(server, fresh, 1, 10))["median_ms"] for _ in range(10)]
    return {
        "median turn, ms": statistics.median(singles),
        "turns a second with 20 users": (await load(server, fresh, 20, 20))["turns_per_s"],
    }


async def _ageing(client: aiohttp.ClientSession, fresh: Iterator[str]) -> float:
    """An old conversation's turns alternate with those of young ones, so that both meet the same machine."""
    pastes = documents(5_000)
    for turn in range(1, 1_001):
        await say(client, "old", next(fresh if turn % _PASTE_EVERY else pastes))
    old, young = [], []
    for turn in range(10 + _WINDOW):
        for sender, times in (("old", old), (f"young-{turn % 2}", young)):
            times.append((await say(client, sender, next(fresh)))[0])
    return statistics.median(old[10:]) / statistics.median(young[10:])


async def _beside_document(client: aiohttp.ClientSession, fresh: Iterator[str]) -> float:
    long_turn, times = asyncio.create_task(say(client, "paster", next(documents(19_000, seed=1)))), []
    while not long_turn.done():
        times.append((await say(client, "other", next(fresh)))[0])
    return statistics.median(times)
