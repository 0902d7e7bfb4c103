"""How a language spells, inflects and joins its words, as data/LANG/morphology.yml says."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

import yaml

from data import DATA
from index.keys import fold, plain
from linker.lexicon import frequency
from linker.mentions import Assertion

LONGEST_WORD = 45  # letters

_SHORTEST_STEM = 3
_OWN_WORD = 0.4  # Zipf; a word this much commoner than what follows its "prefix" has no prefix


class Rules:
    """Lines of a pattern and its replacements, with "-" for nothing."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._rules = [
            (re.compile(pattern, re.MULTILINE), [own.strip("-") for own in replacements])
            for pattern, *replacements in map(str.split, lines)
        ]

    def in_turn(self, text: str) -> str:
        for pattern, (replacement,) in self._rules:
            text = pattern.sub(replacement, text)
        return text

    def alternatives(self, word: str) -> Iterator[str]:
        """The word, and what each rule alone makes of it."""
        yield word
        for pattern, replacements in self._rules:
            if pattern.search(word):
                yield from (pattern.sub(replacement, word) for replacement in replacements)


class Morphology:
    """Its methods take words as `index.keys.plain` gives them."""

    def __init__(self, lang: str, sections: dict[str, Any]) -> None:
        def rules(name: str) -> Rules:
            return Rules(sections.get(name, ()))

        self.lang = lang
        self._spellings, self._endings, self._plurals = rules("spellings"), rules("endings"), rules("plurals")
        self.english_endings, self.sounds = rules("english_endings"), rules("sounds")
        self._prefixes = sections.get("prefixes", ())
        self._articles = tuple(sections.get("attached_articles", ()))
        self._ands = tuple(sections.get("attached_conjunctions", ()))
        self.links = sections.get("links", ())
        self.connectors = frozenset(map(plain, sections.get("connectors", ())))
        self._empty_heads: dict[str, Assertion] = {
            head: said for said, heads in sections.get("empty_heads", {}).items() for head in heads
        }
        self.reversing = tuple(sections.get("reversing", ()))
        self.eponym_openers = frozenset(map(plain, sections.get("eponym_openers", ())))
        self.initials = {short: full for short, *full in map(str.split, sections.get("initials", ()))}
        self.key = lru_cache(maxsize=20_000)(self._key)
        self.keys = lru_cache(maxsize=20_000)(self._keys)

    def _key(self, word: str) -> str:
        """The same for every accepted spelling."""
        return self._spellings.in_turn(fold(word))

    def _keys(self, word: str) -> tuple[str, ...]:
        """Of the word and of each dictionary form that it may have, the least changed first."""
        return tuple(dict.fromkeys(self.key(stem) for bare in self.bare(word) for stem in self.stems(bare)))

    def stems(self, word: str) -> list[str]:
        return [own for own in self._endings.alternatives(word) if len(own) >= _SHORTEST_STEM or own == word]

    def singulars(self, word: str) -> list[str]:
        return list(self._plurals.alternatives(word))

    def splits(self, word: str) -> Iterator[tuple[list[str], str]]:
        """A compound's possible modifiers, without the sound that links them, and head; long heads first."""
        for at in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM + 1) if self.links else ():
            links = (link for link in self.links if word.endswith(link, _SHORTEST_STEM, at))
            yield [word[:at], *(word[: at - len(link)] for link in links)], word[at:]

    def said_by(self, head: str) -> Assertion | None:
        """What a head with no concept of its own says of its modifier: "-risiko" makes it hypothetical."""
        return next((self._empty_heads[stem] for stem in self.stems(head) if stem in self._empty_heads), None)

    def bare(self, word: str) -> list[str]:
        """The word, and what is left without each prefix that it may have."""
        rests = [(p, word[len(p) :]) for p in self._prefixes if word.startswith(p) and len(word) > len(p) + 1]
        return [word, *(rest for prefix, rest in rests if self._is_prefixed(word, prefix, rest))]

    def opens_with_and(self, word: str) -> bool:
        return word.startswith(self._ands) and len(self.bare(word)) > 1

    def _is_prefixed(self, word: str, prefix: str, rest: str) -> bool:
        allowance = _OWN_WORD * (2 if prefix in self._articles else 1)
        own = frequency(word, self.lang)
        return own < 2.5 or own <= frequency(rest, self.lang) + allowance


@cache
def morphology(lang: str) -> Morphology:
    path = DATA / lang / "morphology.yml"
    return Morphology(lang, yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else {})
