"""What everyday language knows of a word."""

from functools import cache, lru_cache

import simplemma
import wordfreq

from index.keys import fold, plain, words_in
from index.tables import word_list
from linker.frequencies import frequency_table

_SURELY_A_WORD = 4.5  # Zipf: log10 of uses in a billion words
_PROBABLY_A_WORD = 2.7


@lru_cache(maxsize=50_000)
def frequency(word: str, lang: str) -> float:
    """On the Zipf scale: "the" is near 8, "fever" 4, "xerostomia" 1."""
    if lang == "en":
        return wordfreq.zipf_frequency(word, lang)
    return min((frequency_table(lang).zipf(plain(own.text)) for own in words_in(word)), default=0.0)


@lru_cache(maxsize=50_000)
def is_dictionary_word(word: str, lang: str) -> bool:
    """Whether a general dictionary of the language has the word, in some inflection."""
    if lang != "en":  # their dictionaries would take hundreds of megabytes
        return frequency(word, lang) >= _PROBABLY_A_WORD
    return frequency(word, lang) >= _SURELY_A_WORD or simplemma.is_known(word.lower(), lang)


@cache
def listed(lang: str, name: str) -> frozenset[str]:
    """The folded words of data/LANG/NAME.txt."""
    return frozenset(fold(word) for line in word_list(lang, name) for word in line.split())
