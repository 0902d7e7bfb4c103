"""Word frequencies in a twentieth of the memory that wordfreq's own tables take."""

from functools import cache

import numpy as np
import wordfreq


class FrequencyTable:
    """Keeps each word's hash in place of the word."""

    def __init__(self, lang: str, size: str) -> None:
        bands = wordfreq.read_cBpack(wordfreq.available_languages(size)[lang])  # one a centibel, from 0 down
        hashes = np.fromiter((hash(word) for band in bands for word in band), np.int64)
        order = np.argsort(hashes)
        self._hashes = hashes[order]
        self._bands = np.repeat(np.arange(len(bands), dtype=np.int16), [len(band) for band in bands])[order]

    def zipf(self, word: str) -> float:
        """Of a case-folded word; 0 where it is not listed."""
        at = self._hashes.searchsorted(hash(word))
        is_listed = at < len(self._hashes) and self._hashes[at] == hash(word)
        return wordfreq.cB_to_zipf(-int(self._bands[at])) if is_listed else 0.0


@cache
def frequency_table(lang: str, size: str = "best") -> FrequencyTable:
    """The "small" table ends at Zipf 3 and loads in milliseconds."""
    return FrequencyTable(lang, size)
