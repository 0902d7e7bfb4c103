"""Check a channel's section of credentials.yml."""

import logging
from typing import Any

from index.errors import LaytermError

log = logging.getLogger(__name__)


def read_credentials(channel: str, given: dict[str, Any], *required: str, **defaults: str) -> dict[str, str]:
    """No message quotes a value, since most are secrets."""
    known = (*required, *defaults)
    for key in sorted(given.keys() - known):
        log.warning("credentials.yml: `%s` does not use `%s`. It reads: %s.", channel, key, ", ".join(known))
    values = {}
    for key in known:
        value = given.get(key, "")
        if not isinstance(value, str):
            raise invalid(channel, key, "must be one line of text")
        values[key] = value.strip() or defaults.get(key, "")
        if key in required and not values[key]:
            raise invalid(channel, key, "is missing or empty")
        if key.endswith("_url") and not values[key].startswith(("https://", "http://")):
            raise invalid(channel, key, "must start with https://")
    return values


def invalid(channel: str, key: str, problem: str) -> LaytermError:
    return LaytermError(f"credentials.yml: `{key}` under `{channel}` {problem}. See docs/channels.md.")
