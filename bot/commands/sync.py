import re
from enum import Enum
from typing import Annotated

import typer

from bot.commands.source import rebuild
from index.errors import LaytermError
from index.home import Home

PAUSE = 0.4  # at most 150 requests a minute, of Wikimedia's 200
CONTACT = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+|https?://[!-'*-~]+", re.ASCII)


class Synced(str, Enum):
    WIKIPEDIA = "wikipedia"
    MEDLINEPLUS = "medlineplus"
    NCI = "nci"
    WIKTIONARY = "wiktionary"
    GERMAN_WIKTIONARY = "wiktionary-de"


def sync(
    source: Synced,
    contact: Annotated[
        str, typer.Option(help="Your email address or web page, which Wikimedia requires.")
    ] = "",
    lang: Annotated[
        list[str] | None, typer.Option(help="Only these Wikipedias beside the English ones. Repeatable.")
    ] = None,
    mirror: Annotated[
        str, typer.Option(envvar="LAYTERM_MIRROR", help="Ask MIRROR/HOST/PATH instead of https://HOST/PATH.")
    ] = "",
    pause: Annotated[
        float, typer.Option(min=0, envvar="LAYTERM_PAUSE", help="Seconds to wait after each request.")
    ] = PAUSE,
) -> None:
    """Download a whole source and rebuild the index. An interrupted sync resumes."""
    if (contact or source in (Synced.WIKIPEDIA, Synced.WIKTIONARY)) and not CONTACT.fullmatch(contact):
        raise LaytermError("Wikimedia requires a way to reach you: give --contact an email address or a URL.")
    if mirror and not mirror.startswith(("http://", "https://")):
        raise LaytermError("--mirror takes a URL that starts with http:// or https://.")
    if pause < PAUSE and not mirror:
        raise LaytermError(f"A pause under {PAUSE} seconds is only for a mirror of your own.")

    from index.sync import run
    from index.sync.service import Connection

    home = Home.default()
    count = run.sync(home, source.value, Connection(contact, mirror, pause), lang or ())
    print(f"Synced {source.value}: {count:,} entries.", flush=True)
    rebuild(home)
