"""Join the dictionary's and the tagger's findings into one reading of a text."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from index.concepts import UNRANKED
from index.encoder import Vectors
from linker.ner.clauses import clauses, trimmed
from linker.ner.matcher import Matcher
from linker.ner.spans import Span, longest
from linker.ner.tagger import OUTSIDE, Tagger, WordReader, tagged_spans
from linker.text import Text

_CONFIRMED = 0.5  # the tagger's belief at which an everyday word is taken in its medical sense
_PART_OF_IT = 0.12  # the belief at which a word is quoted with the description beside it


@dataclass(frozen=True, slots=True)
class Clause:
    """A stretch that speaks of about one thing."""

    words: range
    named: list[Span]  # names of the index; they do not overlap
    tagged: list[Span]  # what the tagger takes for mentions, with its belief as their confidence
    core: range  # from its first to its last word that may be medical; empty where there is none


class Recogniser:
    def __init__(self, matcher: Matcher, reader: WordReader, tagger: Tagger) -> None:
        self._matcher = matcher
        self._reader = reader
        self._tagger = tagger

    def read(self, text: Text) -> Iterator[Clause]:
        matches = self._matcher.matches(text)
        if text.lang != "en" or not text.words:  # the tagger reads English only
            named = longest(s for s in matches if not s.is_doubtful or s.names[0].rank < UNRANKED)
            yield Clause(range(len(text.words)), named, [], range(0))
            return
        chances = np.concatenate([self._tagger.chances(rows) for rows in self._reader.read(text, matches)])
        beliefs = 1 - chances[:, OUTSIDE]
        named = longest(s for s in matches if not s.is_doubtful or _belief(beliefs, s.words) >= _CONFIRMED)
        tagged = [span for sentence in text.sentences for span in tagged_spans(chances, sentence)]
        named_at, tagged_at = ({span.words.start: span for span in spans} for spans in (named, tagged))
        for words in clauses(text, [*named, *tagged]):
            own_named, own_tagged = (
                [spans[at] for at in words if at in spans] for spans in (named_at, tagged_at)
            )
            likely = [at for at in words if beliefs[at] >= _PART_OF_IT]
            core = trimmed(text, range(likely[0], likely[-1] + 1)) if own_tagged else range(0)
            yield Clause(words, own_named, own_tagged, core)


def _belief(beliefs: Vectors, words: range) -> float:
    return float(beliefs[words.start : words.stop].mean())
