"""The demo page: a full-page chat, beside the sources that it draws on."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from bot.web.wording import widget_languages
from index.concepts import Source
from tutor.wording import language_file

DEMO = Path(__file__).parent


def demo_page(lang: str, sources: Iterable[Source]) -> str:
    wording = language_file(lang, "widget")
    return Template((DEMO / "page.html").read_text(encoding="utf-8")).substitute(
        {key: escape(text) for key, text in wording["demo"].items()},
        lang=lang,
        direction=wording["widget"]["direction"],
        language_links="".join(_language_link(other, other == lang) for other in widget_languages()),
        source_list="".join(map(_source_item, sources)),
    )


def _language_link(lang: str, current: bool) -> str:
    name = escape(language_file(lang, "widget")["demo"]["language"])
    return f'<a href="?lang={lang}" lang="{lang}" aria-current="{str(current).lower()}">{name}</a>'


def _source_item(source: Source) -> str:
    title = escape(source.title)
    if source.url.startswith(("http://", "https://")):
        title = f'<a href="{escape(source.url)}" rel="noreferrer">{title}</a>'
    return f"<li>{title} {escape(source.version)}<small>{escape(source.licence)}</small></li>"
