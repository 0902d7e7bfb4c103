"""Join the dictionary's and the tagger's findings into one reading of a text."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from index.encoder import Vectors
from index.keys import word_key
from linker.lexicon import frequency
from linker.ner.clauses import clauses, trimmed
from linker.ner.matcher import Matcher
from linker.ner.spans import Span, longest
from linker.ner.tagger import OUTSIDE, Tagger, WordReader, tagged_spans
from linker.ner.wording import is_acronym
from linker.text import Text

_CONFIRMED = 0.5  # the tagger's belief at which an everyday word is taken in its medical sense
_NOT_REFUTED = 0.1
_FIGURATIVE_WORDS, _WELL_KNOWN = 4, 2.0  # at least; Zipf
_PART_OF_IT = 0.12  # the belief at which a word is quoted with the description beside it


@dataclass(frozen=True, slots=True)
class Clause:
    """A stretch that speaks of about one thing."""

    words: range
    named: list[Span]  # names of the index; they do not overlap
    tagged: list[Span]  # what the tagger takes for mentions, with its belief as their confidence
    core: range  # from its first to its last word that may be medical; empty where there is none
    belief: float  # the tagger's, in its likeliest word


class Recogniser:
    def __init__(self, matcher: Matcher, reader: WordReader, tagger: Tagger) -> None:
        self._matcher = matcher
        self._reader = reader
        self._tagger = tagger

    def read(self, text: Text) -> Iterator[Clause]:
        matches = self._matcher.matches(text)
        if not text.words:
            return
        chances = np.concatenate([self._tagger.chances(rows) for rows in self._reader.read(text, matches)])
        beliefs = 1 - chances[:, OUTSIDE]
        clinical = {
            text.sentence_of(s.words.start)
            for s in matches
            if not s.is_doubtful and s.names[0].kind != "phrase"
        }
        named = longest(s for s in matches if not s.is_doubtful or _is_confirmed(text, s, beliefs, clinical))
        named = [span for span in named if not _is_figurative(text, span, beliefs)]
        tagged = [span for sentence in text.sentences for span in tagged_spans(text, chances, sentence)]
        named_at, tagged_at = ({span.words.start: span for span in spans} for spans in (named, tagged))
        for words in clauses(text, [*named, *tagged]):
            own_named, own_tagged = (
                [spans[at] for at in words if at in spans] for spans in (named_at, tagged_at)
            )
            likely = [at for at in words if beliefs[at] >= _PART_OF_IT]
            core = trimmed(text, range(likely[0], likely[-1] + 1)) if likely else range(0)
            yield Clause(words, own_named, own_tagged, core, float(beliefs[words.start : words.stop].max()))


def _is_figurative(text: Text, span: Span, beliefs: Vectors) -> bool:
    """A well-known word in a chat sentence with nothing medical in it: "the firm is haemorrhaging cash"."""
    sentence = text.sentence_of(span.words.start)
    if text.is_document or len(sentence) < _FIGURATIVE_WORDS or beliefs[sentence].max() >= _NOT_REFUTED:
        return False
    words = [text.words[at].text for at in span.words]
    commonness = (max(frequency(own, "en") for own in (word, word_key(word, "en"))) for word in words)
    return not any(map(is_acronym, words)) and min(commonness) >= _WELL_KNOWN


def _is_confirmed(text: Text, span: Span, beliefs: Vectors, clinical: set[range]) -> bool:
    """Beside an unmistakable medical word, a term needs little more."""
    is_in_company = span.names[0].kind == "term" and text.sentence_of(span.words.start) in clinical
    return beliefs[span.words.start : span.words.stop].mean() >= (
        _NOT_REFUTED if is_in_company else _CONFIRMED
    )
