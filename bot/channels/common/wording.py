"""What only a messaging channel says, from data/LANG/channels.yml."""

from collections.abc import Sequence
from typing import Any

from tutor.my_words import word_line
from tutor.reply import lines
from tutor.wording import language_file


def channel_text(lang: str, key: str, /, **values: object) -> str:
    return language_file(lang, "channels")[key].format(**values)


def titles_as_text(lang: str, titles: Sequence[str]) -> str:
    """Typing a button's title does what tapping it would."""
    quoted = ", ".join(channel_text(lang, "title", title=title) for title in titles)
    return channel_text(lang, "titles", titles=quoted) if titles else ""


def words_as_text(lang: str, words: Sequence[dict[str, Any]]) -> str:
    return lines(channel_text(lang, "no_file"), *(word_line(word, lang) for word in words))
