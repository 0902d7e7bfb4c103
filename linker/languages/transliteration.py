"""English words that a word in another script spells out.

Words with the same coarse consonants are the candidates. Each is then aligned with the spelling, piece by
piece, at the costs in data/LANG/transliteration.txt.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from index.tables import word_list
from linker.languages.cognates import Shelves
from linker.languages.morphology import Morphology
from linker.lexicon import frequency

_SHORTEST = 4  # letters
_NATIVE = 4.4  # Zipf; a borrowed word this common is in the glossary
_LONGEST_PIECE = 4
_COST_A_LETTER = 0.3  # what a spelling may cost, for each letter after the third
_COST_OF_A_CHANGE = 0.35  # of taking off a prefix or changing the ending
_ABOUT_AS_GOOD = 0.5


class Transliterations:
    def __init__(self, english_words: Sequence[str], morphology: Morphology) -> None:
        self._morphology = morphology
        self._shelves = Shelves(english_words, morphology.sounds)
        self._pieces: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for english, *spellings in map(str.split, word_list(morphology.lang, "transliteration")):
            for spelling, _, cost in (own.partition(":") for own in spellings):
                for piece in english.split("/"):
                    self._pieces[piece].append((spelling.strip("-"), float(cost or 0)))

    def english(self, word: str) -> list[str]:
        """The likeliest first."""
        if frequency(word, self._morphology.lang) >= _NATIVE:
            return []
        costs: dict[str, float] = {}
        for bare in self._morphology.bare(word):
            is_native = frequency(bare, self._morphology.lang) >= _NATIVE
            for form in () if is_native else self._morphology.english_endings.alternatives(bare):
                changes = _COST_OF_A_CHANGE * ((bare != word) + (form != bare))
                for english, cost in self._spelt_by(self._morphology.key(form)):
                    costs[english] = min(cost + changes, costs.get(english, inf))
        limit = min(costs.values(), default=0) + _ABOUT_AS_GOOD
        return sorted((english for english in costs if costs[english] <= limit), key=lambda e: (costs[e], e))

    def _spelt_by(self, spelling: str) -> list[tuple[str, float]]:
        if len(spelling) < _SHORTEST:
            return []
        limit = _COST_A_LETTER * (len(spelling) - _SHORTEST + 1)
        costs = ((own, self._cost(f"{own}$", f"{spelling}$", limit)) for own in self._shelves.like(spelling))
        return [(english, cost) for english, cost in costs if cost <= limit]

    def _cost(self, english: str, spelling: str, limit: float) -> float:
        """Of the cheapest alignment."""
        reached: dict[int, dict[int, float]] = {0: {0: 0.0}}  # by English letters, then by letters spelt
        while reached and (at := min(reached)) < len(english):
            for spelt, so_far in reached.pop(at).items():
                for stop in range(at + 1, min(at + _LONGEST_PIECE, len(english)) + 1):
                    for piece, cost in self._pieces.get(english[at:stop], ()):
                        if so_far + cost <= limit and spelling.startswith(piece, spelt):
                            ends = reached.setdefault(stop, {})
                            ends[spelt + len(piece)] = min(so_far + cost, ends.get(spelt + len(piece), inf))
        return reached.get(len(english), {}).get(len(spelling), inf)
