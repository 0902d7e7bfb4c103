"""What is kept of a Wikipedia article, and the records made of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import quote

import mwparserfromhell

from index.concepts import Passage, Source
from index.imports.prose import parse_html, plain_text
from index.records import Record
from index.sources.naming import named
from index.sync.mediawiki import Page, wikitext

SOURCE = Source("wikipedia", "Wikipedia", "", "CC BY-SA 4.0", "https://www.wikipedia.org", 0.7)
SIMPLE = "simple"
_ASIDE = re.compile(
    r"(?:,(?= \([^()]*\),))? ?\((?:[^()]|\([^()]*\))*\)| /[^/]*ˈ[^/]*/| \[[^\[\]]*ˈ[^\[\]]*\]"
)
_OPENING = 200  # characters, within which brackets hold pronunciations and etymologies
_SHORTEST_LEAD = 20


@dataclass
class Article:
    wiki: str  # "en", "simple", "de"
    title: str
    lead: str
    bold: list[str] = field(default_factory=list)  # the subject's names, as the lead marks them
    redirects: list[str] = field(default_factory=list)  # titles that lead to the article as a whole
    links: list[tuple[str, str]] = field(default_factory=list)  # from the lead: anchor, title

    @classmethod
    def of(cls, wiki: str, page: Page) -> "Article":
        markup = page.get("extract", "")
        links = mwparserfromhell.parse(wikitext(page)).ifilter_wikilinks()
        return cls(
            wiki,
            page["title"],
            plain_text(markup),
            [bold.text_content() for bold in parse_html(markup).iter("b")],
            [redirect["title"] for redirect in page["redirects"] if not redirect.get("fragment")],
            [(link.text.strip_code().strip(), _title(str(link.title))) for link in links if link.text],
        )

    @property
    def lang(self) -> str:
        return "en" if self.wiki == SIMPLE else self.wiki

    @property
    def subject(self) -> str:
        """The title without its qualifier, and without the capital that every title has."""
        name = re.sub(r" \([^()]*\)$", "", self.title)
        lowered = name[0].lower() + name[1:]
        return lowered if lowered in self.lead else name

    def passages(self) -> list[Passage]:
        text = _ASIDE.sub(lambda aside: "" if aside.start() < _OPENING else aside[0], self.lead)
        url = f"https://{self.wiki}.wikipedia.org/wiki/{quote(self.title.replace(' ', '_'))}"
        return (
            [Passage(text, SOURCE.key, self.subject, url, self.lang)] if len(text) >= _SHORTEST_LEAD else []
        )

    def record(self, codes: dict[str, list[str]], titles: Iterable[tuple[str, str]] = ()) -> Record:
        """`titles` are those of the same article in other wikis."""
        articles = {wiki: title for wiki, title in titles if wiki != SIMPLE} | {self.wiki: self.title}
        names = named(self.subject, (name.strip(" ,") for name in self.bold))
        return Record(
            f"wikipedia:{self.title}", SOURCE.key, None, names, self.passages(), codes, articles=articles
        )


def _title(target: str) -> str:
    title = " ".join(target.replace("_", " ").split())
    return title[:1].upper() + title[1:]
