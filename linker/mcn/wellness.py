"""Notice a normal finding: "the pupils are equal" has nearly the vector of its opposite."""

from collections.abc import Iterable
from functools import lru_cache

from index.keys import fold, words_in
from linker.assertions.cues import cues_for
from linker.lexicon import listed

_MOST_WORDS = 4  # of substance; a longer description can call one thing normal and complain of another


def says_all_is_well(phrase: str, names: Iterable[str]) -> bool:
    """Unless the concept's own names use the word so, as in "clear fluid from my nose"."""
    words = _well_words(phrase, _MOST_WORDS)
    return bool(words) and not any(words & _well_words(name, len(name)) for name in names)


@lru_cache(maxsize=1_000)
def _well_words(phrase: str, most_words: int) -> frozenset[str]:
    words = {fold(word.text) for word in words_in(phrase)}
    is_denied = words & (cues_for("en").denials | listed("en", "inabilities"))
    is_long = len(words - listed("en", "function-words")) > most_words
    return frozenset() if is_denied or is_long else listed("en", "well-words") & words
