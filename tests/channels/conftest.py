from contextlib import ExitStack, closing

import pytest

from tests.channels.mocks.messenger import Messenger
from tests.channels.mocks.slack import Slack
from tests.channels.mocks.telegram import Telegram
from tests.channels.mocks.twilio import Twilio
from tests.channels.person import Person

PLATFORM_OF = {"messenger": "facebook", "sms": "twilio", "whatsapp": "twilio"}


@pytest.fixture(scope="session")
def platforms():
    with ExitStack() as running:
        yield {
            kind.name: running.enter_context(closing(kind())) for kind in (Telegram, Slack, Twilio, Messenger)
        }


@pytest.fixture(scope="session")
def channel_server(start_server, platforms):
    credentials = {name: platform.credentials() for name, platform in platforms.items()}
    return start_server({"messages_per_minute": 20}, credentials)


@pytest.fixture
def new_person(channel_server, platforms):
    """new_person(app) -> Person. The test fails if the bot breaks any platform's rules."""

    def make(app):
        platform = platforms[PLATFORM_OF.get(app, app)]
        return Person(
            channel_server, platform, ("whatsapp:" if app == "whatsapp" else "") + platform.new_user()
        )

    yield make
    broken = [platform.broken.pop() for platform in platforms.values() for _ in platform.broken[:]]
    assert not broken


@pytest.fixture(params=["telegram", "slack", "sms", "whatsapp", "messenger"])
def person(request, new_person):
    return new_person(request.param)
