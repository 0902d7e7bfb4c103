"""One language's cues, from data/LANG/assertions.txt. docs/documents.md describes the notation."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import cast

from index.keys import fold
from index.tables import word_list
from linker.assertions.tokens import BREAKS, Token
from linker.mentions import Assertion

_CHOICE = re.compile(r"\(([^()]*)\)")
_PIECE = re.compile(r"[\w'״]+|[.,:?¿$^]")
_AT_START, _AT_END = "^", "$"


@dataclass(frozen=True, slots=True)
class Cue:
    role: str
    assertion: Assertion | None = None  # None for words that only shape a scope
    is_capitalised: bool = False  # "V. a." is a suspicion, "v. a." means "above all"


@dataclass(slots=True)
class _Node:
    cue: Cue | None = None
    next: dict[str, "_Node"] = field(default_factory=lambda: defaultdict(_Node))


class Cues:
    def __init__(self, lines: Sequence[str]) -> None:
        self._root = _Node()
        self.attached: tuple[str, ...] = ()  # prepositions that are written as a word's first letters
        self.denials: frozenset[str] = frozenset()  # single words, looked for inside a mention
        names: dict[str, str] = {}
        role, assertion = "", None
        for line in lines:
            if line.startswith("["):
                *label, role = line.strip("[]").split()
                assertion = cast(Assertion, label[0]) if label else None
            elif " = " in line:
                name, choices = line.split(" = ")
                names[name] = f"({choices.format_map(names)})"
            elif role == "attached":
                self.attached = tuple(line.split("; "))
            elif role == "denial":
                self.denials = frozenset(map(fold, line.split("; ")))
            else:
                for pattern in line.format_map(names).split("; "):
                    self._add(pattern, Cue(role, assertion, pattern[0].isupper()))

    def longest(self, tokens: Sequence[Token], start: int) -> tuple[Cue, int] | None:
        """The longest cue that begins at a token, and the token after it."""
        found = self._longest_from(self._root, tokens, start)
        if _AT_START in self._root.next and (not start or tokens[start - 1].key in BREAKS):
            opening = self._longest_from(self._root.next[_AT_START], tokens, start)
            if opening and (not found or opening[1] >= found[1]):
                return opening
        return found

    @staticmethod
    def _longest_from(node: _Node, tokens: Sequence[Token], start: int) -> tuple[Cue, int] | None:
        found = None
        for at in range(start, len(tokens) + 1):
            key = tokens[at].key if at < len(tokens) else ","
            last = node.next.get(_AT_END) if key == "," or key in BREAKS else None
            cue = last.cue if last else node.cue
            if cue and (tokens[start].is_capitalised or not cue.is_capitalised):
                found = cue, at
            if key not in node.next:
                break
            node = node.next[key]
        return found

    def _add(self, pattern: str, cue: Cue) -> None:
        for phrase in set(_spelt_out(pattern.replace(".", "(.| )"))):
            node = self._root
            for piece in _PIECE.findall(phrase):
                node = node.next[fold(piece)]
            node.cue = node.cue or cue


def _spelt_out(pattern: str) -> Iterator[str]:
    """Every phrase that a pattern such as `no (sign|trace)(s|) of` stands for."""
    if choice := _CHOICE.search(pattern):
        for option in choice[1].split("|"):
            yield from _spelt_out(pattern[: choice.start()] + option + pattern[choice.end() :])
    else:
        yield pattern


@cache
def cues_for(lang: str) -> Cues:
    return Cues(word_list(lang, "assertions"))
