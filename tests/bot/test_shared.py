import asyncio

import pytest

from bot import shared as module
from bot.limits import LONG_TEXT, MAX_WAITING, Busy, SlowLane, within_rate


@pytest.fixture(params=["memory", "redis"])
def shared(request):
    if request.param == "memory":
        return module.MemoryShared()
    return module.RedisShared(request.getfixturevalue("redis_server").url)


def test_a_long_text_uses_up_more_of_the_rate(shared, sender):
    async def ask():
        return [await within_rate(shared, sender, 5, characters) for characters in (30_000, 1, 1)]

    assert asyncio.run(ask()) == [True, True, False]


def test_counters_and_notes_end(shared, sender):
    async def before_and_after():
        await shared.note(sender, "kept", 1)
        before = await shared.count(sender, 1, 5), await shared.recall(sender)
        await asyncio.sleep(1.1)
        return before, (await shared.count(sender, 1), await shared.recall(sender))

    assert asyncio.run(before_and_after()) == ((5, "kept"), (1, None))


def test_a_lock_holds_for_longer_than_its_lease(shared, sender, monkeypatch):
    monkeypatch.setattr(module, "LOCK_SECONDS", 1)
    steps = []

    async def hold(seconds):
        async with shared.lock(sender):
            steps.append("in")
            await asyncio.sleep(seconds)
            steps.append("out")

    async def both():
        await asyncio.gather(hold(1.3), hold(0))

    asyncio.run(both())
    assert steps == ["in", "out", "in", "out"]


def test_short_texts_pass_a_full_lane_and_long_ones_are_refused():
    async def crowd():
        lane, release = SlowLane(), asyncio.Event()

        async def long_text():
            async with lane.turn(LONG_TEXT + 1):
                await release.wait()

        waiting = [asyncio.create_task(long_text()) for _ in range(1 + MAX_WAITING)]
        await asyncio.sleep(0)
        with pytest.raises(Busy):
            await long_text()
        async with lane.turn(LONG_TEXT):
            release.set()
        await asyncio.gather(*waiting)
        await long_text()

    asyncio.run(crowd())
