"""Sync one source from start to end."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial

from rich.console import Console
from rich.progress import Progress

from index.build import ensure_index
from index.concepts import Source
from index.errors import LaytermError
from index.home import Home
from index.imports import medlineplus, nci
from index.imports.install import install
from index.imports.resolver import Resolver
from index.records import Record
from index.sync import articles, german_wiktionary, nih, wikipedia, wiktionary
from index.sync.service import Connection, Service, open_service
from index.tables import languages

Fetch = Callable[[Service, Resolver], Awaitable[Iterable[Record]]]


def sync(home: Home, key: str, connection: Connection, langs: Iterable[str] = ()) -> int:
    """Fetch and keep the source, and return its number of records. `langs` narrows Wikipedia's languages."""
    if unknown := set(langs) - set(languages()):
        raise LaytermError(f"The languages are {', '.join(languages())}, not {', '.join(sorted(unknown))}.")

    async def fetch_german(service: Service, resolver: Resolver) -> Iterable[Record]:
        return german_wiktionary.fetch(home.folder("downloads"), resolver, service.progress)

    fetchers: dict[Source, Fetch] = {
        articles.SOURCE: partial(wikipedia.fetch, langs=sorted(set(langs) or languages())),
        medlineplus.SOURCE: nih.fetch_medlineplus,
        nci.SOURCE: nih.fetch_nci,
        wiktionary.SOURCE: wiktionary.fetch,
        german_wiktionary.SOURCE: fetch_german,
    }
    source = next(source for source in fetchers if source.key == key)
    resolver = Resolver(ensure_index(home), key)
    dated = replace(source, version=source.version or f"synced {date.today()}")

    async def run(progress: Progress) -> int:
        async with open_service(home, key, connection, progress) as service:
            try:
                records = await fetchers[source](service, resolver)
            except (KeyError, TypeError):
                raise LaytermError(f"The reply for {key} has a form that Layterm does not know.") from None
            return install(home, dated, progress.track(records, description="Attaching to concepts"))

    with Progress(console=Console(stderr=True)) as progress:
        return asyncio.run(run(progress))
