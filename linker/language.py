"""Which language a text is in."""

from index.keys import words_in
from index.tables import languages
from linker.lexicon import frequency

_WORDS_READ = 60


def detect_language(text: str, default: str = "en") -> str:
    words = [word.text for word in words_in(text[: 20 * _WORDS_READ])[:_WORDS_READ]]
    if len(words) < 3:
        return default
    return max(languages(), key=lambda lang: sum(frequency(word, lang) for word in words))
