"""Small dictionaries into English: data/LANG/medical-words.txt and lay-words.txt."""

from functools import cache

from index.keys import plain
from index.tables import split_cell, word_list
from linker.languages.morphology import morphology


class Glosses:
    """A line reads "english, other english: word word"; "|" parts entries on one line."""

    def __init__(self, lang: str, name: str) -> None:
        self._morphology = morphology(lang)
        self._english: dict[str, list[str]] = {}
        for entry in (entry for line in word_list(lang, name) for entry in split_cell(line, "|")):
            english, words = entry.split(":")
            for word in words.split():
                self._english.setdefault(self._morphology.key(plain(word)), split_cell(english, ","))

    def english(self, word: str) -> list[str]:
        return next((self._english[key] for key in self._morphology.keys(word) if key in self._english), [])


@cache
def glosses(lang: str, name: str) -> Glosses:
    return Glosses(lang, name)
