"""The MediaWiki API in bulk. wikipedia-api asks for a page at a time, so only its HTTP client is used."""

import json
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

import wikipediaapi

from index.errors import LaytermError
from index.sync.service import Busy, Service, refusal

_DEFAULTS = {"action": "query", "format": "json", "formatversion": "2", "maxlag": "5"}
_PASSING_ERRORS = ("maxlag", "ratelimited", "readonly", "internal_api_error")
WIKITEXT = {"rvprop": "content", "rvslots": "main"}

Page = dict[str, Any]


class Wiki(wikipediaapi.AsyncWikipedia):
    """The one place that touches wikipedia-api's internals. Service retries, as it caps Retry-After."""

    def __init__(self, service: Service, host: str) -> None:
        # Without a transport of the library's choosing, httpx honours HTTPS_PROXY.
        super().__init__(service.connection.user_agent, max_retries=0, timeout=90, transport=None)
        self._service = service
        self._address = f"{host}/w/api.php"

    async def aclose(self) -> None:
        await self._client.aclose()

    async def query(self, parameters: Mapping[str, str]) -> AsyncIterator[dict[str, Any]]:
        """Each part of the answer in turn."""
        continuation: dict[str, Any] | None = {}
        while continuation is not None:
            reply = await self._ask({**_DEFAULTS, **parameters, **continuation})
            yield reply.get("query", {})
            if reply.get("continue") == continuation:
                raise LaytermError(f"{self._address} repeats itself.")
            continuation = reply.get("continue")

    async def titled(self, titles: Sequence[str], parameters: Mapping[str, str]) -> dict[str, Page]:
        """Pages by the title asked for, less missing ones, disambiguations and redirects to a section."""
        pages: dict[str, Page] = {}
        targets = {title: title for title in titles}
        asked = {**parameters, "titles": "|".join(titles), "redirects": "1", "ppprop": "disambiguation"}
        async for part in self.query(asked | {"prop": f"{parameters['prop']}|pageprops"}):
            for step in (*part.get("normalized", []), *part.get("redirects", [])):
                target = "" if "tofragment" in step else step["to"]
                targets = {title: target if now == step["from"] else now for title, now in targets.items()}
            for page in part.get("pages", []):
                whole = pages.setdefault(page["title"], {})
                whole |= page | {"redirects": whole.get("redirects", []) + page.get("redirects", [])}
        unusable = {"missing", "invalid", "pageprops"}
        return {
            title: pages[t] for title, t in targets.items() if t in pages and not unusable & pages[t].keys()
        }

    async def _ask(self, parameters: dict[str, Any]) -> dict[str, Any]:
        path = await self._service.reply(self._address, parameters, lambda: self._request(parameters))
        return json.loads(path.read_bytes())

    async def _request(self, parameters: dict[str, Any]) -> bytes:
        try:
            reply = await self._get(self.language, parameters)
        except wikipediaapi.WikiRateLimitError as error:
            raise refusal(self._address, 429, error.retry_after or 0) from None
        except wikipediaapi.WikiHttpError as error:
            raise refusal(self._address, error.status_code) from None
        except wikipediaapi.WikipediaException:
            raise Busy("a failed connection") from None
        if fault := reply.get("error"):  # these come as HTTP 200
            if fault["code"].startswith(_PASSING_ERRORS):
                raise Busy(fault["code"], min(fault.get("lag", 0), 60))
            raise LaytermError(f"{self._address} refused the request: {fault['code']}.")
        return json.dumps(reply).encode()

    def _build_url(self, language: str) -> str:
        return self._service.connection.url(self._address)


def wikitext(page: Page) -> str:
    return "".join(revision["slots"]["main"].get("content", "") for revision in page.get("revisions", []))
