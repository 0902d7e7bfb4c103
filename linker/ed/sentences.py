"""Cut a source's prose into sentences, and sentences down to an excerpt."""

import re
from collections.abc import Iterable

_BREAK = re.compile(
    r"""(?: (?<=[.!?]) | (?<=[.!?]["”)]) )
    (?: (?<!\b[^\W\d]\.) | (?<=[a-z]{4}\ [A-Z]\.) )  # after "vitamin D.", but not "e.g." or "z. B."
    (?<!\b[A-Z][a-z]\.)  # nor "Dr."
    \s+ (?![a-z\s] | [^()]{0,80}\))  # nor before a small letter, nor in brackets""",
    re.VERBOSE,
)
_LEEWAY = 1.2  # a first sentence is left whole up to this many times the limit
_PAUSES = ",;:"


def split_sentences(paragraph: str) -> list[str]:
    return [sentence for sentence in _BREAK.split(paragraph.strip()) if sentence]


def excerpt(sentences: Iterable[str], words: int) -> str:
    """As many whole sentences as fit. A first one that is far too long ends at a pause, with an ellipsis."""
    kept: list[str] = []
    room = words
    for sentence in sentences:
        room -= len(sentence.split())
        if room < 0:
            return " ".join(kept) or _cut(sentence, words)
        kept.append(sentence)
    return " ".join(kept)


def _cut(sentence: str, limit: int) -> str:
    words = sentence.split()
    if len(words) <= limit * _LEEWAY:
        return sentence
    starts = (" ".join(words[:count]) for count in range(limit, limit // 2, -1))
    paused = (start for start in starts if start[-1] in _PAUSES and start.count("(") == start.count(")"))
    return next(paused, " ".join(words[:limit])).rstrip(_PAUSES) + " …"
