"""How hard an English text is to read."""

import re
from functools import lru_cache

import syllapy

_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?")
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)")


def reading_grade(text: str) -> float:
    """The Flesch-Kincaid school grade."""
    words = _WORD.findall(text)
    if not words:
        return 0.0
    sentences = max(1, len(_SENTENCE_END.findall(text)))
    return 0.39 * len(words) / sentences + 11.8 * sum(map(_syllables, words)) / len(words) - 15.59


@lru_cache(maxsize=50_000)
def _syllables(word: str) -> int:
    return max(1, syllapy.count(word))
