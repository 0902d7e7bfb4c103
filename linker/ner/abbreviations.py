"""Find abbreviations, minding letter case: ALS is a disease, "als" a Dutch word."""

import re
from collections.abc import Iterator

from index.concepts import UNRANKED
from index.keys import abbreviation_key
from index.store import ConceptStore, StoredName
from linker.lexicon import frequency, is_dictionary_word
from linker.ner.spans import Span
from linker.text import Text

_JOINERS = (".", "/", "-", "&", ". ", '"')
_MOST_PARTS = 4
_LONGEST = 10  # letters
_COMMON_WORD = 4.6  # Zipf; "all", "so" and "pet" are words even where the dictionary has the abbreviation
_MODEL_NUMBER = re.compile(r"[A-Z]+\d+[A-Z]*|\d+[A-Z]+")
_PLURAL = re.compile(r"(?<=[A-Z]{2})['’]?s$")


class AbbreviationFinder:
    def __init__(self, store: ConceptStore) -> None:
        self._store = store

    def find(self, text: Text) -> Iterator[Span]:
        candidates = [(words, _PLURAL.sub("", text.quote(words))) for words in _stretches(text)]
        keys = {written: abbreviation_key(written) for _, written in candidates}
        known = self._store.named(keys.values())
        for words, written in candidates:
            names = [name for name in known.get(keys[written], ()) if name.lang in (text.lang, "en")]
            if names and len(_letters(written)) > 1 and (span := _span(text, words, written, names)):
                yield span

    def senses(self, written: str, lang: str) -> tuple[StoredName, ...]:
        """What an abbreviation can stand for, however it was typed."""
        written = _PLURAL.sub("", written)
        key = abbreviation_key(written)
        names = [name for name in self._store.named([key]).get(key, ()) if name.lang in (lang, "en")]
        return _ordered([name for name in names if _is_same(written, name.text)] or names, lang)


def _span(text: Text, words: range, written: str, names: list[StoredName]) -> Span | None:
    is_word = len(words) == 1 and is_dictionary_word(written, text.lang)
    is_short = len(_letters(written)) == 2
    is_common = len(words) == 1 and frequency(written, text.lang) >= _COMMON_WORD
    same = [name for name in names if _is_same(written, name.text)]
    if is_word and (written.islower() or written.istitle() or _is_shouted(text, words)):
        # Only shorthand that the glossary itself writes this way, such as "bid".
        names = (
            [] if is_common else [name for name in same if name.rank < UNRANKED and name.source == "glossary"]
        )
    elif same:
        names = [name for name in same if name.source == "glossary" or not (is_short or is_common)]
    else:
        is_unmistakable = not is_short and len(words) == 1 and not (written.istitle() and words.start)
        names = [
            name
            for name in names
            if name.source == "glossary" and (is_unmistakable or _is_dotted(name, words))
        ]
    if not names or (is_short and _precedes_model_number(text, words)):
        return None
    is_doubtful = (is_word and not written.isupper()) or is_common or names[0].source != "glossary"
    return Span(words, _ordered(names, text.lang), is_doubtful=is_doubtful)


def _ordered(names: list[StoredName], lang: str) -> tuple[StoredName, ...]:
    best: dict[str, StoredName] = {}
    for name in sorted(names, key=lambda n: (n.lang != lang, n.source != "glossary", n.rank)):
        best.setdefault(name.concept_id, name)
    return tuple(best.values())


def _letters(written: str) -> str:
    return "".join(filter(str.isalnum, written))


def _is_same(written: str, stored: str) -> bool:
    return _letters(written) == _letters(stored) and ("/" in written) == ("/" in stored)


def _is_dotted(name: StoredName, words: range) -> bool:
    """Whether both are written in parts, like B.I.D. and b.i.d."""
    return len(words) > 1 and not name.text.isalnum()


def _precedes_model_number(text: Text, words: range) -> bool:
    """Whether it is part of a product's name, like the CF of an "Olympus CF 20L" endoscope."""
    if not 0 < words.start < words.stop < len(text.words) or text.gap(words.start) != " ":
        return False
    maker, model = text.words[words.start - 1].text, text.words[words.stop].text
    return maker.istitle() and frequency(maker, text.lang) < 4 and bool(_MODEL_NUMBER.fullmatch(model))


def _is_shouted(text: Text, words: range) -> bool:
    """Whether a word's capitals are only those of a heading or of a message in capitals."""
    sentence = text.sentence_of(words.start)
    neighbours = [text.words[at].text for at in (words.start - 1, words.stop) if at in sentence]
    return any(word.isupper() and len(word) > 1 and frequency(word, text.lang) >= 4 for word in neighbours)


def _stretches(text: Text) -> Iterator[range]:
    start = 0
    for at, word in enumerate(text.words):
        gap = text.gap(at)
        if gap not in _JOINERS or (gap == ". " and at > 0 and len(text.words[at - 1].text) > 1):
            start = at
        for first in range(max(start, at + 1 - _MOST_PARTS), at + 1):
            if word.end - text.words[first].start <= _LONGEST:
                yield range(first, at + 1)
