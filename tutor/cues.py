"""Read a message with the patterns and word lists in data/LANG/cues.yml."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from tutor.wording import language_file

_WORD = re.compile(r"[^\W_]+")
_LETTERS_A_SLIP = 4  # one spelling slip is forgiven for every so many letters
_PART_OF_LABEL = 95  # how well typed words must match a part of a long option
_SHORTEST_PART = 4


def plain_words(text: str) -> list[str]:
    """In lower case, without accents, apostrophes or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return _WORD.findall("".join(c for c in letters if c not in "'’" and not unicodedata.combining(c)))


def plain(text: str) -> str:
    return " ".join(plain_words(text))


def slips(typed: str, intended: str) -> int | None:
    """How many spelling slips lie between them; None if too many to be the same word."""
    typed, intended = plain(typed), plain(intended)
    distance = OSA.distance(typed, intended)
    return distance if distance <= len(intended) // _LETTERS_A_SLIP else None


class Cues:
    def __init__(self, lang: str) -> None:
        self._cues: dict[str, Any] = language_file(lang, "cues")
        self._filler = {plain(word) for word in self._cues["filler"]}
        self._commands = {
            plain(text): name for name, texts in self._cues["commands"].items() for text in texts
        }
        self._positions = {
            plain(word): at for at, words in enumerate(self._cues["positions"]) for word in words
        }
        self._positions |= {plain(word): -1 for word in self._cues["last"]}
        self.language_names = {plain(name) for name in self._cues["language_names"]}

    def find(self, name: str, text: str) -> re.Match[str] | None:
        text = text.replace("’", "'")
        return next(filter(None, (re.search(each, text, re.IGNORECASE) for each in self._all(name))), None)

    def covers(self, name: str, text: str) -> bool:
        """Whether the cue is all that the text says."""
        return any(re.fullmatch(each, text.strip(), re.IGNORECASE) for each in self._all(name))

    def unpadded(self, words: str) -> str:
        for pattern in self._all("padding"):
            words = re.sub(pattern, "", words.strip(), flags=re.IGNORECASE)
        return words.strip(" \"'“”„‘’")

    def command(self, text: str) -> str | None:
        return self._commands.get(plain(text))

    def content(self, text: str) -> list[str]:
        return [word for word in plain_words(text) if word not in self._filler]

    def position(self, text: str, count: int) -> int | None:
        """The option that the whole text picks by number, letter or order, counted from 0."""
        # "a" and "one" are filler in "the second one", and an answer on their own.
        words = self.content(text) or [word for word in plain_words(text) if word in self._positions][-1:]
        return self._index(words[0], count) if len(words) == 1 else None

    def position_within(self, text: str, count: int) -> int | None:
        """The option that a longer text points at, as in "how do I say the second one"."""
        found = (self._index(word, count) for word in self.content(text))
        return next((at for at in found if at is not None), None)

    def label(self, text: str, labels: Sequence[str]) -> int | None:
        """The one option whose words were typed, allowing for spelling."""
        typed = " ".join(self.content(text))
        if not typed:
            return None
        names = [" ".join(self.content(label)) for label in labels]
        near = {at: count for at, name in enumerate(names) if (count := slips(typed, name)) is not None}
        found = [at for at, count in near.items() if count == min(near.values())] or [
            at
            for at, name in enumerate(names)
            if _SHORTEST_PART <= len(typed) < len(name)
            and fuzz.token_set_ratio(typed, name) >= _PART_OF_LABEL
        ]
        return found[0] if len(found) == 1 else None

    def _index(self, word: str, count: int) -> int | None:
        at = int(word) - 1 if word.isdecimal() and len(word) < 3 and int(word) else self._positions.get(word)
        return at % count if at is not None and count and at < count else None

    def _all(self, name: str) -> list[str]:
        patterns = self._cues[name]
        return [patterns] if isinstance(patterns, str) else patterns


cues_for = cache(Cues)
