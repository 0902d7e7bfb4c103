import re
from importlib import import_module

import pytest
import yaml

from index.errors import LaytermError
from tests.serving import ROOT

EXAMPLES = yaml.safe_load(re.sub(r"(?m)^#(?=\w|  )", "", (ROOT / "credentials.yml").read_text()))


def start(channel, credentials):
    return import_module(f"bot.channels.{channel}").routes(None, credentials)


@pytest.mark.parametrize(
    ("channel", "key"), [(name, key) for name in EXAMPLES for key in EXAMPLES[name] or ()]
)
def test_a_channel_refuses_to_start_without_any_key_of_its_example(platforms, channel, key):
    with pytest.raises(LaytermError, match=f"`{key}` under `{channel}` is missing"):
        start(channel, platforms[channel].credentials() | {key: " "})


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("secret_token", "2short"),
        ("secret_token", "long enough but with spaces"),
        ("access_token", "half-a-token"),
        ("webhook_url", "clinic.example/hook"),
        ("verify", ["two", "bots"]),
    ],
)
def test_a_bad_value_is_named_but_not_quoted(platforms, key, value):
    with pytest.raises(LaytermError, match=f"`{key}` under `telegram` must") as error:
        start("telegram", platforms["telegram"].credentials() | {key: value})
    assert str(value) not in str(error.value)


def test_a_key_that_is_not_used_is_reported(platforms, caplog):
    start("slack", platforms["slack"].credentials() | {"slack_channel": "C1"})
    assert "does not use `slack_channel`" in caplog.text
