"""Words with their offsets, and the keys under which two spellings of a name meet."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u00ad])"
_WORD = re.compile(rf"{_LETTER}+(?:['’׳״]{_LETTER}+)*")
_UNSEEN = dict.fromkeys(map(ord, "'’׳״\u00ad"))

_POSSESSIVE = re.compile(r"['’][sS]$")
_ENGLISH_ENDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=..)ies$", "y"),
        (r"(ch|sh|ss|x|us)es?$", r"\1"),
        (r"(?<=..[^isu])s$", ""),
        (r"(?<=...)our(?=$|ed$|ing$|al$|ation$)", "or"),
        (r"(?<=...)([iy])s(?=(e|ed|er|ing|ation)$)", r"\1z"),
        (r"(?<=..)([tb])re$", r"\1er"),
        (r"[ao]e(?=..)|(?<=...)oe(?=a$)", "e"),
        (r"sulph", "sulf"),
        (r"leuc", "leuk"),
    )
]


class Word(NamedTuple):
    text: str
    start: int
    end: int


def words_in(text: str) -> list[Word]:
    return [Word(found[0], found.start(), found.end()) for found in _WORD.finditer(text)]


def fold(word: str) -> str:
    """Without letter case, accents, vowel marks and apostrophes."""
    if word.isascii():
        return word.lower().replace("'", "")
    letters = unicodedata.normalize("NFKD", word.translate(_UNSEEN)).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def plain(word: str) -> str:
    """Like `fold`, but with the accents and umlauts that are part of a letter."""
    letters = unicodedata.normalize("NFKC", word.translate(_UNSEEN)).casefold()
    return letters if letters.isalpha() else "".join(own for own in letters if not unicodedata.combining(own))


def _english_key(word: str) -> str:
    """Singular and plural, and British and American spelling, give one key."""
    key = fold(_POSSESSIVE.sub("", word))
    for pattern, replacement in _ENGLISH_ENDINGS:
        key = pattern.sub(replacement, key)
    return key


_WORD_KEYS: dict[str, Callable[[str], str]] = {"en": _english_key}


@lru_cache(maxsize=50_000)
def word_key(word: str, lang: str) -> str:
    return _WORD_KEYS.get(lang, fold)(word)


def name_key(name: str, lang: str = "en") -> str:
    return " ".join(word_key(word, lang) for word in _WORD.findall(name))


def abbreviation_key(abbreviation: str) -> str:
    """One key for b.i.d., bid and BID, which never meets the key of a word."""
    return "^" + "".join(fold(word) for word in _WORD.findall(abbreviation))


def is_abbreviation(name: str) -> bool:
    """Whether a name is written like SOB, eGFR, T2DM, b.i.d., c/o or Hb."""
    letters = [letter for letter in name if letter.isalpha()]
    capitals = sum(letter.isupper() for letter in letters)
    if not letters or len(name) > 10 or " " in name.replace(". ", "."):
        return False
    if re.search(r"[a-z]{4}", name) and "." not in name:
        return False
    return capitals >= 2 or len(letters) <= 2 or "." in name or "/" in name or '"' in name or "״" in name
