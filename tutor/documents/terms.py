"""Class the terms of a leaflet, and find plainer words for the hard ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from string import digits
from typing import Literal

import simplemma

from data import DATA
from index.keys import fold, is_abbreviation, word_key, words_in
from index.tables import read_table, split_cell
from linker.lexicon import frequency, listed
from linker.mentions import Mention
from linker.text import Text
from tutor.sentences import opening
from tutor.word_parts import word_parts

Kind = Literal["replace", "abbreviation", "substance", "known"]

_RARE = 3.2  # Zipf; a medical word below this is hard unless it is listed as widely known
_FAMILIAR = 4.0  # below this, it is hard if the glossary has a plainer word
_GLOSS_WORDS = 25
_DRUG_CLASSES = "drug-classes"  # the glossary table of words such as "diuretic", which name no substance


@dataclass(frozen=True, slots=True)
class Term:
    start: int
    end: int
    text: str
    kind: Kind
    plain: str = ""  # words that could stand in its place
    gloss: str = ""


def terms_in(text: Text, mentions: tuple[Mention, ...]) -> list[Term]:
    """In text order: the linker's mentions, and hard words that name no concept."""
    terms = [_classed(mention, text.lang) for mention in mentions if mention.match != "described"]
    taken = {at for term in terms for at in range(term.start, term.end)}
    terms += _other_words(text, taken)
    return sorted(terms, key=lambda term: term.start)


def _classed(mention: Mention, lang: str) -> Term:
    concept, kind = mention.concept, _kind(mention, lang)
    plain = gloss = ""
    if kind in ("replace", "abbreviation"):
        plain = _plain_words(lang).get(word_key(mention.text, lang), "")
    if kind in ("replace", "abbreviation") and not plain and mention.certainty == "sure":
        has_own_name = concept.lang == lang
        plain = concept.everyday or (concept.term if kind == "abbreviation" else "") if has_own_name else ""
        if mention.explanation and mention.explanation.lang == lang and not mention.explanation.technical:
            gloss = opening(mention.explanation.text, _GLOSS_WORDS)
    is_same = fold(plain) == fold(mention.text)
    return Term(mention.start, mention.end, mention.text, kind, "" if is_same else plain, gloss)


def _kind(mention: Mention, lang: str) -> Kind:
    concept, words = mention.concept, [word.text for word in words_in(mention.text)]
    if all(_is_widely_known(word, lang) for word in words) and concept.type != "drug":
        return "known"
    if mention.match == "abbreviation" or is_abbreviation(mention.text):
        return "abbreviation"
    if any(word_key(word, lang) in _plain_words(lang) for word in words):
        return "replace"
    if concept.type == "drug" and concept.topic != _DRUG_CLASSES:
        return "substance"
    everyday = {_lemma(word.text, lang) for word in words_in(concept.everyday)}
    doubtful = [w for w in words if not _is_widely_known(w, lang) and _lemma(w, lang) not in everyday]
    limit = _FAMILIAR if everyday and mention.match == "term" else _RARE
    return "replace" if any(_commonness(word, lang) < limit for word in doubtful) else "known"


def _other_words(text: Text, taken: set[int]) -> Iterator[Term]:
    lang = text.lang
    for word in text.words:
        if word.start in taken or not word.text.isalpha():
            continue
        if plain := _plain_words(lang).get(word_key(word.text, lang)):
            yield Term(word.start, word.end, word.text, "replace", plain)
        elif _commonness(word.text, lang) < _RARE and not _is_widely_known(word.text, lang):
            if word.text.isupper() and is_abbreviation(word.text):
                yield Term(word.start, word.end, word.text, "abbreviation")
            elif word_parts(word.text, lang):
                yield Term(word.start, word.end, word.text, "replace")


def _is_widely_known(word: str, lang: str) -> bool:
    return not listed(lang, "widely-known").isdisjoint((fold(word).lstrip(digits), _lemma(word, lang)))


def _commonness(word: str, lang: str) -> float:
    return max(frequency(word, lang), frequency(_lemma(word, lang), lang))


def _lemma(word: str, lang: str) -> str:
    return fold(simplemma.lemmatize(word.lower(), lang) if word.isalpha() else word)


@cache
def _plain_words(lang: str) -> dict[str, str]:
    """Formal words of leaflets, by key."""
    path = DATA / lang / "plain-words.tsv"
    rows = read_table(path, "words", "plain") if path.exists() else []
    return {word_key(word, lang): row["plain"] for row in rows for word in split_cell(row["words"])}
