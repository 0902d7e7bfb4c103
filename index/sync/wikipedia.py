"""Wikipedia's leads in every supported language, and the lay names mined from them."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import aclosing

from index.concepts import Name
from index.imports.attach import attach
from index.imports.resolver import Resolver
from index.keys import name_key
from index.records import Record
from index.sync.articles import SIMPLE, Article
from index.sync.lay_names import mine_names
from index.sync.mediawiki import WIKITEXT, Wiki
from index.sync.service import Service
from index.sync.wikidata import Item, find_items

_TITLES_A_CALL = 20  # the API's limit for leads
_LEADS = {
    "prop": "extracts|redirects|revisions",
    "exintro": "1",
    "exlimit": "max",
    "rdprop": "title|fragment",
    "rdnamespace": "0",
    "rdlimit": "max",
    "rvsection": "0",
    **WIKITEXT,
}


async def fetch(service: Service, resolver: Resolver, langs: Sequence[str]) -> Iterable[Record]:
    wikis = [SIMPLE, *(lang for lang in langs if lang != "en")]
    items = await find_items(service, resolver.store, wikis)
    english = await _articles(service, "en", [item.titles["en"] for item in items])
    found = [(item, english[item.titles["en"]]) for item in items if item.titles["en"] in english]
    # A title that redirects may lead to a wider subject, to which the item's codes and titles do not apply.
    direct = {article.title: item for item, article in found if article.title == item.titles["en"]}
    subjects = {a.title: (direct.get(a.title, Item({})), a) for _, a in found}
    records = english_records(list(subjects.values()), resolver)
    for wiki in wikis:
        titles = {c: t for c, r in records.items() if (t := subjects[r.articles["en"]][0].titles.get(wiki))}
        fetched = await _articles(service, wiki, sorted(titles.values()))
        own = {c: fetched[t] for c, t in titles.items() if t in fetched and _is_same(t, fetched[t])}
        _add_wiki(records, own, resolver)
    return records.values()


def english_records(subjects: Sequence[tuple[Item, Article]], resolver: Resolver) -> dict[str, Record]:
    """By concept id."""
    entries = (article.record(item.codes, item.titles.items()) for item, article in subjects)
    records = {r.same_as[0]: r for r in attach((entry for entry in entries if entry.passages), resolver)}
    by_title = {article.title: article for _, article in subjects}
    mined = mine_names({c: by_title[record.articles["en"]] for c, record in records.items()}, resolver)
    for concept_id, record in records.items():
        record.names[1:] = mined.get(concept_id, [])
    return records


def _add_wiki(records: Mapping[str, Record], articles: Mapping[str, Article], resolver: Resolver) -> None:
    mined = mine_names(articles, resolver)
    for concept_id, article in articles.items():
        record, title = records[concept_id], Name(article.subject, "term", article.lang)
        bearers = {bearer.concept_id for bearer in resolver.bearers(title)}
        if bearers and concept_id not in bearers:  # the wikis divide the subject differently
            record.articles.pop(article.wiki, None)
            continue
        record.passages += article.passages()
        record.names += [] if article.wiki == SIMPLE else [title]
        record.names += mined.get(concept_id, [])


def _is_same(title: str, article: Article) -> bool:
    return name_key(title, article.lang) == name_key(article.title, article.lang)


async def _articles(service: Service, wiki: str, titles: Sequence[str]) -> dict[str, Article]:
    articles: dict[str, Article] = {}
    starts = range(0, len(titles), _TITLES_A_CALL)
    async with aclosing(Wiki(service, f"{wiki}.wikipedia.org")) as client:
        for at in service.progress.track(starts, description=f"Reading {wiki}.wikipedia.org"):
            pages = await client.titled(titles[at : at + _TITLES_A_CALL], _LEADS)
            articles |= {title: Article.of(wiki, page) for title, page in pages.items()}
    return articles
