"""A language's own names, found whatever their inflection or spelling."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from index.keys import plain, words_in
from index.store import ConceptStore, StoredName
from linker.languages.morphology import morphology
from linker.ner.dictionary import likeliest_first

Names = tuple[StoredName, ...]
Keys = tuple[str, ...]


class Vocabulary:
    def __init__(self, store: ConceptStore, lang: str) -> None:
        self._morphology = morphology(lang)
        self._words: dict[str, list[StoredName]] = defaultdict(list)  # and longer names, written as one word
        self._singulars: dict[str, list[StoredName]] = defaultdict(list)
        self._phrases: dict[Keys, list[StoredName]] = defaultdict(list)
        self._openings: set[Keys] = set()
        self._inflected: dict[str, set[str]] = defaultdict(set)  # the words of longer names, by their stems
        for row in store.query(
            "SELECT id, lang, kind, text, source, rank FROM names JOIN concepts ON number = concept "
            "WHERE lang = ? AND key NOT LIKE '^%' AND (kind != 'phrase' OR source != 'glossary')",
            lang,
        ):
            self._add(StoredName(*row))

    def _add(self, name: StoredName) -> None:
        words = [plain(word.text) for word in words_in(name.text)]
        key = self._morphology.key
        self._words[key("".join(words))].append(name)
        for singular in self._morphology.singulars("".join(words))[1:]:
            self._singulars[key(singular)].append(name)
        if len(words) > 1:
            keys = tuple(map(key, words))
            self._phrases[keys].append(name)
            self._openings.update(keys[:length] for length in range(1, len(keys) + 1))
            for word in words:
                for stem in self._morphology.keys(word):
                    self._inflected[stem].add(key(word))

    def exactly(self, word: str) -> Names:
        return likeliest_first(self._words.get(self._morphology.key(word), ()))

    def word(self, word: str) -> Names:
        keys = self._morphology.keys(word)
        found = (table[key] for table in (self._words, self._singulars) for key in keys if key in table)
        return likeliest_first(next(found, ()))

    def phrases(self, words: Sequence[str]) -> Iterator[tuple[int, Names]]:
        """The names of several words that `words` begin with, and their lengths."""
        paths: list[Keys] = [()]
        for length, word in enumerate(words, 1):
            own = self._morphology.keys(word)
            known = {key for stem in own for key in self._inflected.get(stem, ())}
            steps = sorted(known, key=lambda key: (key != own[0], key))
            paths = [(*path, step) for path in paths for step in steps if (*path, step) in self._openings]
            if not paths:
                return
            if names := next((self._phrases[path] for path in paths if path in self._phrases), None):
                yield length, likeliest_first(names)


@lru_cache(maxsize=8)
def vocabulary_of(store: ConceptStore, lang: str) -> Vocabulary:
    return Vocabulary(store, lang)
