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
_NO_COINCIDENCE = 6  # letters; a familiar word this long, behind a prefix, is what was meant
_UNFAMILIAR, _NATIVE = 2.0, 4.2  # Zipf
_LONGEST_PIECE = 4
_COST_A_LETTER = 0.33
_COST_OF_FAMILIARITY = 0.45  # for each Zipf step
_COST_OF_A_CHANGE = 0.35  # of taking off a prefix or changing the ending
_ABOUT_AS_GOOD = 0.35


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
        costs: dict[str, float] = {}
        bares = list(self._morphology.bare(word))
        telling = [word, *(bare for bare in bares if len(bare) >= _NO_COINCIDENCE)]
        for bare in bares:
            familiarity = max(frequency(own, self._morphology.lang) for own in (*telling, bare))
            for form in self._morphology.english_endings.alternatives(bare):
                spelling, changes = self._morphology.key(form), (bare != word) + (form != bare)
                limit = _allowance(min(len(bare), len(spelling)), familiarity, changes)
                for english in self._shelves.like(spelling) if limit >= 0 and familiarity < _NATIVE else ():
                    if (cost := self._cost(f"{english}$", f"{spelling}$", limit)) <= limit:
                        costs[english] = min(cost + _COST_OF_A_CHANGE * changes, costs.get(english, inf))
        limit = min(costs.values(), default=0) + _ABOUT_AS_GOOD
        return sorted((english for english in costs if costs[english] <= limit), key=lambda e: (costs[e], e))

    def _cost(self, english: str, spelling: str, limit: float) -> float:
        """Of the cheapest alignment."""
        if not len(spelling) - 2 <= len(english) <= 2 * len(spelling):
            return inf
        reached: dict[int, dict[int, float]] = {0: {0: 0.0}}  # by English letters, then by letters spelt
        while reached and (at := min(reached)) < len(english):
            for spelt, so_far in reached.pop(at).items():
                for stop in range(at + 1, min(at + _LONGEST_PIECE, len(english)) + 1):
                    for piece, cost in self._pieces.get(english[at:stop], ()):
                        if so_far + cost <= limit and spelling.startswith(piece, spelt):
                            ends = reached.setdefault(stop, {})
                            ends[spelt + len(piece)] = min(so_far + cost, ends.get(spelt + len(piece), inf))
        return reached.get(len(english), {}).get(len(spelling), inf)


def _allowance(letters: int, familiarity: float, changes: int) -> float:
    """What a spelling may cost. A short or familiar word is probably native, and must fit closely."""
    doubt = max(0, familiarity - _UNFAMILIAR)
    return _COST_A_LETTER * (letters - _SHORTEST + 0.5) - doubt * (_COST_OF_FAMILIARITY + changes / 4)
