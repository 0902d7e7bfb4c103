"""Texts as sparse unit vectors, in which the rarer features weigh more."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_matrix

Features = Sequence[dict[str, float]]  # of each word of a text


class Vectoriser:
    """Unlike scikit-learn's, it lets unseen features lengthen a vector, so a stray text fits less."""

    def __init__(self, texts: Sequence[Features]) -> None:
        counts = Counter(own for text in texts for own in dict.fromkeys(f for word in text for f in word))
        self._columns = {feature: column for column, feature in enumerate(counts)}
        self._rarity = np.log((len(texts) + 1) / np.array([*counts.values(), 1]))  # the last: all unseen ones

    def rows(self, texts: Iterable[Features]) -> csr_matrix:
        columns: list[int] = []
        squares: list[float] = []
        starts = [0]
        for text in texts:
            own: dict[int, float] = defaultdict(float)
            for word in text:
                for feature, weight in word.items():
                    own[self._columns.get(feature, len(self._columns))] += weight**2
            columns += own.keys()
            squares += own.values()
            starts.append(len(columns))
        values = np.sqrt(squares) * self._rarity[columns]
        rows = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        return csr_matrix((values, columns, starts), (len(starts) - 1, len(self._rarity)), np.float32)
