"""A message as short pieces, each with the plain spelling that rules and classifier read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from index.keys import fold, words_in

_END = re.compile(r"[.!?](?=\s)|\n")
_LONGEST = 60  # words; unpunctuated text is cut into overlapping pieces
_OVERLAP = 15


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    plain: str  # the words alone, without case, accents and apostrophes, a space between them

    @classmethod
    def of(cls, text: str) -> "Passage":
        return cls(text, " ".join(fold(word.text) for word in words_in(text)))

    @classmethod
    def joining(cls, parts: Sequence["Passage"]) -> "Passage":
        return cls(". ".join(part.text for part in parts), " ".join(part.plain for part in parts))


def sentences_in(text: str) -> list[Passage]:
    sentences = []
    for sentence in _END.split(text):
        words = words_in(sentence)
        for start in range(0, max(len(words) - _OVERLAP, bool(words)), _LONGEST - _OVERLAP):
            piece = words[start : start + _LONGEST]
            plain = " ".join(fold(word.text) for word in piece)
            sentences.append(Passage(sentence[piece[0].start : piece[-1].end], plain))
    return sentences
