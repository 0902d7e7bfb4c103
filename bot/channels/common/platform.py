"""What a messaging platform has to provide."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sanic import HTTPResponse, Request

from bot.channels.common.layout import Limits, Part
from bot.channels.common.retry import Failure

Address = dict[str, Any]  # where a reply goes, in the platform's own fields
File = dict[str, str]  # name, type and content


@dataclass(frozen=True, repr=False)
class Incoming:
    id: str  # the same when the platform delivers it again
    user: str
    address: Address
    text: str
    group: str = ""  # the chat's id, if others can read it
    attachment: bool = False
    lang: str = ""  # of the user's app
    wants_reply: bool = True

    @property
    def conversation(self) -> str:
        """In a group a person starts afresh, so nothing from their private chat can show there."""
        return f"{self.group}:{self.user}" if self.group else self.user


class Platform(ABC):
    name: str
    limits: Limits

    @abstractmethod
    def is_authentic(self, request: Request) -> bool: ...

    @abstractmethod
    def read(self, request: Request) -> Iterator[Incoming]:
        """The messages in a request that are meant for the bot."""

    def acknowledge(self, request: Request) -> HTTPResponse:
        return HTTPResponse()

    @abstractmethod
    async def send(self, address: Address, part: Part) -> None: ...

    def diagnose(self, error: Exception) -> Failure | None:
        """What an error of the platform's client means."""
        return None

    @abstractmethod
    async def close(self) -> None: ...


class FilePlatform(Platform):
    @abstractmethod
    async def send_file(self, address: Address, file: File) -> None: ...


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
