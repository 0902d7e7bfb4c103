"""Tell a patient's English wording from a doctor's."""

from index.keys import fold, word_key
from linker.lexicon import frequency, is_dictionary_word, listed
from linker.ner.spans import Span
from linker.text import Text

_DOCTORS_WORD = 2.9  # Zipf
_UNHEARD_OF = 2.3


def content_words(text: Text, words: range) -> list[int]:
    """The numbers of the words that bear on what is described."""
    return [at for at in words if fold(text.words[at].text) not in listed("en", "fillers")]


def has_content(text: Text, words: range) -> bool:
    return any(fold(text.words[at].text) not in listed("en", "function-words") for at in words)


def is_doctors_name(text: Text, span: Span) -> bool:
    """Whether a name is jargon, shorthand or a value, and so no part of a patient's description."""
    if not span.names or span.names[0].kind in ("everyday", "phrase"):
        return False
    written = [text.words[at].text for at in span.words]
    unfamiliar = [word for word in written if word_key(word, "en") not in listed("en", "widely-known")]
    return written[0][0].isnumeric() or any(
        frequency(word, "en") < _DOCTORS_WORD or is_acronym(word) for word in unfamiliar
    )


def is_acronym(word: str) -> bool:
    return word.isupper() and 1 < len(word) < 5


def is_technical(word: str) -> bool:
    """Such a word is known by name or not at all: what it resembles says nothing."""
    is_rare = len(word) > 6 and frequency(word, "en") < _UNHEARD_OF
    return is_rare and (len(word) > 9 or not is_dictionary_word(word, "en"))
