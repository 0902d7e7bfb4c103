"""Mine names from Wikipedia: distant supervision, after chapter 4 of Ningtyas (2024)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from index.concepts import Name
from index.imports.resolver import Resolver, is_common_word
from index.keys import is_abbreviation, name_key
from index.sources.naming import synonym, uncapitalized
from index.sync.articles import Article

_MOST_A_CONCEPT = 10
_LEAST_LINKS = 2  # one article's anchor may only make sense in its own sentence
_SHORTEST = 4  # three letters stand for too many things
_NUMERAL = re.compile(r"\d+[a-z]?|[ivx]+|[a-z]")
_NAME = re.compile(r"[^\W\d_][\w'’-]*(?: [\w'’-]+){0,4}")
_FIRST_SENTENCE = re.compile(r".*?(?<=[^\sA-Z.]{2})\.(?:\s|$)|.*")
_VERB = re.compile(r" (?:is|are|was|refers) ")
_ALIAS = re.compile(
    r"\b(?:also|commonly|colloquially|popularly) (?:known as|called) (?:an? )?([^,;()]+)[,;)]"
)


def mine_names(articles: Mapping[str, Article], resolver: Resolver) -> dict[str, list[Name]]:
    """New names by concept id, from each concept's article in one wiki, less those with two meanings."""
    anchors = _anchors(articles)
    meanings: dict[str, set[str]] = defaultdict(set)
    offered: dict[str, dict[str, Name]] = defaultdict(dict)
    for concept_id, article in articles.items():
        linked = [
            Name(a, "phrase", article.lang) for a, n in anchors[concept_id].most_common() if n >= _LEAST_LINKS
        ]
        for name in (*_aliases(article), *linked, *_redirects(article)):
            offered[concept_id].setdefault(name_key(name.text, name.lang), name)
        for text in (*anchors[concept_id], *(name.text for name in offered[concept_id].values())):
            meanings[name_key(text, article.lang)].add(concept_id)
    mined = {}
    for concept_id, names in offered.items():
        single = (name for key, name in names.items() if len(meanings[key]) == 1)
        fit = (name for name in single if _is_fit(name, articles[concept_id], concept_id, resolver))
        mined[concept_id] = list(islice(fit, _MOST_A_CONCEPT))
    return mined


def _aliases(article: Article) -> Iterator[Name]:
    sentence = "".join(_FIRST_SENTENCE.findall(article.lead)[:1])
    for bold in article.bold:
        if bold in _VERB.split(sentence)[0]:  # after the verb, bold marks kinds and parts
            yield synonym(_cased(bold.strip(" ,"), article), article.lang)
    for aliases in _ALIAS.findall(sentence):
        yield from (Name(alias.strip(' "'), "phrase", article.lang) for alias in aliases.split(" or "))


def _redirects(article: Article) -> Iterator[Name]:
    for title in article.redirects:
        if not is_abbreviation(title):
            yield Name(_cased(title, article), "phrase", article.lang)


def _anchors(articles: Mapping[str, Article]) -> dict[str, Counter[str]]:
    """For each concept, in how many articles each anchor links to it."""
    by_title = {t: concept_id for concept_id, a in articles.items() for t in (*a.redirects, a.title)}
    anchors: dict[str, Counter[str]] = defaultdict(Counter)
    for article in articles.values():
        for anchor, title in dict.fromkeys(article.links):
            if title in by_title:
                anchors[by_title[title]][anchor] += 1
    return anchors


def _cased(text: str, article: Article) -> str:
    return uncapitalized(text) if article.lang == "en" else text


def _is_fit(name: Name, article: Article, concept_id: str, resolver: Resolver) -> bool:
    """Whether the name is new, and neither a fragment of the title, a subtype, nor like another concept's."""
    key = name_key(name.text, name.lang)
    words, title_words = set(key.split()), set(name_key(article.subject, name.lang).split())
    return not (
        len(name.text) < _SHORTEST
        or not _NAME.fullmatch(name.text)
        or words <= title_words
        or any(map(_NUMERAL.fullmatch, words - title_words))
        or is_common_word(name.text, name.lang)
        or resolver.bearers(name)
        or _is_aspect(name, key, resolver)
        or (name.lang == "en" and resolver.resembles_another(name.text, concept_id))
    )


def _is_aspect(name: Name, key: str, resolver: Resolver) -> bool:
    """Whether it only adds words to a known disease or drug: "history of asthma", "acute porphyria"."""
    words = key.split()
    parts = [" ".join(part) for at in range(1, len(words)) for part in (words[:at], words[at:])]
    return name.kind == "phrase" and any(
        stored.lang == name.lang and stored.kind == "term" and not is_common_word(stored.text, name.lang)
        for group in resolver.store.named(parts).values()
        for stored in group
    )
