"""MedlinePlus health topics and definitions of health terms: its parts in the public domain."""

from collections.abc import Iterable, Iterator

from lxml import etree

from index.concepts import Name, Passage, Source
from index.imports.members import Member, elements, root_of, text_of
from index.imports.prose import plain_text
from index.keys import name_key
from index.records import Record
from index.sources.naming import named, uncapitalized

SOURCE = Source(
    "medlineplus", "MedlinePlus, US National Library of Medicine", "",
    "US government work", "https://medlineplus.gov", 0.8,
)  # fmt: skip


def read(files: Iterable[Member], key: str) -> Iterator[Record]:
    for file in files:
        page = root_of(file).get("page-url", SOURCE.url)
        for element in elements(file, "health-topic", "term-group"):
            if element.tag == "term-group":
                yield from _definition(element, key, element.get("reference-url") or page)
            elif element.get("language") == "English":
                yield from _topic(element, key)


def _topic(topic: etree._Element, key: str) -> Iterator[Record]:
    title, summary = topic.get("title"), plain_text(topic.findtext("full-summary", ""))
    if title and summary:
        # A topic is "also called" by the names of its parts too, so these are no true synonyms.
        others = [Name(uncapitalized(text_of(name)), "phrase") for name in topic.iterfind("also-called")]
        headings = topic.xpath("mesh-heading/descriptor/@id", smart_strings=False)
        yield Record(
            f"{key}:{topic.get('id')}",
            key,
            None,
            [*named(uncapitalized(title)), *others],
            [Passage(summary, key, title, topic.get("url", SOURCE.url))],
            {"mesh": headings} if len(headings) == 1 else {},
        )


def _definition(group: etree._Element, key: str, url: str) -> Iterator[Record]:
    term, text = (text_of(group.find(tag)).lstrip("> ") for tag in ("term", "definition"))
    if term and text:
        passage = Passage(plain_text(text), key, term, url)
        yield Record(f"{key}:{name_key(term)}", key, None, named(uncapitalized(term)), [passage])
