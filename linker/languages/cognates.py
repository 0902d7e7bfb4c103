"""English words that a German or Dutch word shares its Latin or Greek root with."""

from collections import defaultdict
from collections.abc import Sequence

from index.keys import fold
from linker.languages.morphology import Morphology, Rules

_SHORTEST = 4  # letters


class Shelves:
    """English words by how they sound. A shelf is one string, which halves the memory."""

    def __init__(self, words: Sequence[str], sounds: Rules) -> None:
        shelves = defaultdict(list)
        for word, sound in zip(words, sounds.in_turn("\n".join(words)).split("\n"), strict=True):
            shelves[sound].append(word)
        self._shelves = {sound: " ".join(shelf) for sound, shelf in shelves.items()}
        self._sounds = sounds

    def like(self, word: str) -> list[str]:
        return self._shelves.get(fold(self._sounds.in_turn(word)), "").split()


class Cognates:
    def __init__(self, english_words: Sequence[str], morphology: Morphology) -> None:
        self._morphology = morphology
        self._shelves = Shelves(english_words, morphology.sounds)

    def english(self, word: str) -> list[str]:
        """The least changed first: "Cholezystektomien" loses its -n, gets -y for -ie, and sounds the same."""
        found = (
            english
            for stem in self._morphology.stems(word)
            if len(stem) >= _SHORTEST
            for spelling in self._morphology.english_endings.alternatives(stem)
            for english in self._shelves.like(spelling)
            if len(english) > _SHORTEST or stem == word
        )
        return list(dict.fromkeys(found))
