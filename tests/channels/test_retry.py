import asyncio

import pytest

from bot.channels.common.retry import Failure, call_api


@pytest.fixture
def waits(monkeypatch):
    asked = []

    async def sleep(seconds):
        asked.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    return asked


def succeeds_after(*errors):
    pending = list(errors)

    async def call():
        if pending:
            raise pending.pop(0)

    return asyncio.run(call_api("slack", call, lambda _: None))


def test_retries_slow_down_and_end_when_a_platform_stays_down(waits, caplog):
    assert not succeeds_after(*[ConnectionError("my mouth is dry")] * 6)
    assert waits == [0.5, 1, 2, 4, 8]
    assert "ConnectionError" in caplog.text and "mouth" not in caplog.text


def test_a_platforms_own_wait_is_honoured_up_to_a_minute(waits):
    assert succeeds_after(Failure(429, True, retry_after=7), Failure(429, True, retry_after=3600))
    assert waits == [7, 60]
