"""Link an upload once, though both its page and the chat need the result."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from linker import Linker
from linker.mentions import LinkedText


class SharingLinker(Linker):
    """Unlike a cache, it holds no text once the request has ended."""

    def link(self, text: str, lang: str | None = None) -> LinkedText:
        return self._shared.get((text, lang)) or super().link(text, lang)

    @contextmanager
    def sharing(self, text: str, linked: LinkedText) -> Iterator[None]:
        self._shared[text, linked.lang] = linked
        try:
            yield
        finally:
            self._shared.pop((text, linked.lang), None)

    @cached_property
    def _shared(self) -> dict[tuple[str, str | None], LinkedText]:
        return {}
