"""Vary a phrase the way that patients do (Ningtyas 2024, chapter 3)."""

import random
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from index.errors import LaytermError
from index.keys import name_key
from index.store import ConceptStore
from index.tables import word_list

METHODS = ("keyboard", "ocr", "spelling", "synonym", "broader", "narrower", "swap", "paraphrase", "mention")

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MISREAD = (("o", "0"), ("l", "1"), ("i", "l"), ("m", "rn"), ("e", "c"), ("s", "5"), ("d", "cl"), ("h", "b"))
_MISSPELT = (
    (r"(.)\1", r"\1"), (r"([lmnrst])(?=[aeiou])", r"\1\1"), ("ie", "ei"), ("ph", "f"), ("ea", "ee"),
    (r"(?<=..)e(?=.)", "i"), (r"(?<=..)i(?=.)", "e"), (r"(?<=..)a(?=.)", "e"), (r"e$", ""), ("y", "i"),
)  # fmt: skip


class Augmenter:
    """ "mention" is no change to a phrase: the tagger's examples swap one mention for another."""

    def __init__(self, store: ConceptStore, methods: Sequence[str], rng: random.Random) -> None:
        if unknown := set(methods) - set(METHODS):
            raise LaytermError(
                f"Unknown augmentation {', '.join(sorted(unknown))}; there are {', '.join(METHODS)}."
            )
        self._store = store
        self._rng = rng
        self._synonyms = {
            word: line.split() for line in word_list("en", "training/synonyms") for word in line.split()
        }
        self._rewrites = [line.split(" => ") for line in word_list("en", "training/paraphrases")]
        self._kin = lru_cache(maxsize=None)(self._anatomy_kin)
        changes: dict[str, Callable[[str], str]] = {
            "keyboard": lambda phrase: self._in_a_word(phrase, self._mistype),
            "ocr": lambda phrase: self._in_a_word(phrase, lambda word: self._rewrite(word, _MISREAD)),
            "spelling": lambda phrase: self._in_a_word(phrase, lambda word: self._rewrite(word, _MISSPELT)),
            "synonym": lambda phrase: self._replace_word(phrase, lambda word: self._synonyms.get(word, [])),
            "broader": lambda phrase: self._replace_word(phrase, lambda word: self._kin(word)[0]),
            "narrower": lambda phrase: self._replace_word(phrase, lambda word: self._kin(word)[1]),
            "swap": self._swap,
            "paraphrase": lambda phrase: self._rewrite(phrase, self._rewrites),
        }
        self._changes = [changes[method] for method in methods if method in changes]

    def vary(self, phrase: str) -> str:
        """The phrase changed by one of the methods, or as it is where none applies."""
        for change in self._rng.sample(self._changes, len(self._changes)):
            if (changed := change(phrase)) != phrase:
                return changed
        return phrase

    def _in_a_word(self, phrase: str, change: Callable[[str], str]) -> str:
        return self._replace_word(phrase, lambda word: [change(word)] if len(word) > 4 else [])

    def _replace_word(self, phrase: str, options: Callable[[str], Sequence[str]]) -> str:
        words = phrase.split()
        for at in self._rng.sample(range(len(words)), len(words)):
            if others := [other for other in options(words[at]) if other != words[at]]:
                return " ".join([*words[:at], self._rng.choice(others), *words[at + 1 :]])
        return phrase

    def _mistype(self, word: str) -> str:
        at = self._rng.randrange(1, len(word))
        row = next((row for row in _KEYBOARD if word[at] in row), word[at])
        column = row.index(word[at])
        return word[:at] + self._rng.choice(row[max(0, column - 1) : column + 2]) + word[at + 1 :]

    def _rewrite(self, text: str, rules: Sequence[Sequence[str]]) -> str:
        fitting = [rule for rule in rules if re.search(rule[0], text)]
        pattern, replacement = self._rng.choice(fitting) if fitting else ("^", "")
        return re.sub(pattern, replacement, text, count=1)

    def _swap(self, phrase: str) -> str:
        words = phrase.split()
        if len(words) > 1:
            at = self._rng.randrange(len(words) - 1)
            words[at], words[at + 1] = words[at + 1], words[at]
        return " ".join(words)

    def _anatomy_kin(self, word: str) -> tuple[list[str], list[str]]:
        """The broader and the narrower terms of a word that names a body part."""
        key = name_key(word)
        for name in self._store.named([key]).get(key, []):
            concept = self._store.concept(name.concept_id)
            if concept and concept.type == "anatomy":
                sql = "SELECT id FROM concepts WHERE type = 'anatomy' AND instr(broader, ?)"
                children = [child for (child,) in self._store.query(sql, f'"{concept.id}"')]
                return self._terms(concept.broader), self._terms(children)
        return [], []

    def _terms(self, concept_ids: Sequence[str]) -> list[str]:
        return [term for concept_id in concept_ids for term in self._store.names(concept_id, "en", "term")]
