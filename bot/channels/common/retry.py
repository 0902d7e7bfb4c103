"""Call a platform's API until it works or plainly will not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

ATTEMPTS = 6
ATTEMPT_SECONDS = 15
FIRST_WAIT_SECONDS = 0.5
MAX_WAIT_SECONDS = 60

log = logging.getLogger(__name__)


class Failure(Exception):
    """`code` is logged, so it is the platform's error code and never its message, which may quote ours."""

    def __init__(self, code: object, passing: bool, retry_after: float = 0) -> None:
        self.code = code
        self.passing = passing
        self.retry_after = retry_after


def is_passing(status: int) -> bool:
    return status == 429 or status >= 500


async def call_api(
    channel: str, call: Callable[[], Awaitable[object]], diagnose: Callable[[Exception], Failure | None]
) -> bool:
    """False once it has given up. An error that `diagnose` does not know counts as a network fault."""

    async def attempt() -> None:
        try:
            await asyncio.wait_for(call(), ATTEMPT_SECONDS)
        except Failure:
            raise
        except Exception as error:
            raise diagnose(error) or Failure(type(error).__name__, passing=True) from None

    retrying = AsyncRetrying(
        retry=retry_if_exception(lambda error: isinstance(error, Failure) and error.passing),
        stop=stop_after_attempt(ATTEMPTS),
        wait=_wait,
        reraise=True,
    )
    try:
        await retrying(attempt)
    except Failure as failure:
        advice = "It may be down, or `api_url` wrong" if failure.passing else "Look the code up in its manual"
        log.error("A call to %s failed: %s. %s.", channel, failure.code, advice)
        return False
    return True


def _wait(state: RetryCallState) -> float:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, Failure)
    backoff = FIRST_WAIT_SECONDS * 2 ** (state.attempt_number - 1)
    return min(max(backoff, failure.retry_after), MAX_WAIT_SECONDS)
