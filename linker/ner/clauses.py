"""Cut sentences where one complaint ends and the next begins."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from index.keys import fold
from linker.lexicon import listed
from linker.ner.spans import Span
from linker.text import Text

LONGEST_CLAUSE = 22  # words

PAUSE = re.compile(r"[,;:()/&+–—]|\s-|-\s|\.\.")


def clauses(text: Text, spans: Sequence[Span]) -> Iterator[range]:
    """A piece without a span stays with its neighbour, as its context. No span is cut."""
    within = {at for span in spans for at in span.words[1:]}
    starts = {span.words.start for span in spans}
    conjunctions = listed(text.lang, "conjunctions")
    for sentence in text.sentences:
        cuts = [
            at
            for at in sentence[1:]
            if at not in within and (PAUSE.search(text.gap(at)) or fold(text.words[at].text) in conjunctions)
        ]
        first, has_span = sentence.start, False
        for start, stop in pairwise([sentence.start, *cuts, sentence.stop]):
            piece_has_span = not starts.isdisjoint(range(start, stop))
            if start > first and ((has_span and piece_has_span) or stop - first > LONGEST_CLAUSE):
                yield range(first, start)
                first, has_span = start, False
            has_span |= piece_has_span
        yield range(first, sentence.stop)


def trimmed(text: Text, words: range) -> range:
    """Without the little words that would dangle at the ends of a quotation."""
    loose, conjunctions = listed(text.lang, "dangling-words"), listed(text.lang, "conjunctions")
    while len(words) > 1 and fold(text.words[words[-1]].text) in loose | conjunctions:
        words = words[:-1]
    while len(words) > 1 and fold(text.words[words[0]].text) in conjunctions:
        words = words[1:]
    return words
