"""Join the dictionary's and the tagger's findings into one reading of a text."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from index.concepts import UNRANKED
from index.encoder import Vectors
from index.keys import fold
from linker.lexicon import frequency, is_dictionary_word, listed
from linker.ner.matcher import Matcher
from linker.ner.spans import Span, longest
from linker.ner.tagger import OUTSIDE, Tagger, WordReader, tagged_spans
from linker.text import Text

_CONFIRMED = 0.35  # the tagger's belief at which an everyday word is taken in its medical sense
_UNHEARD_OF = 2.3  # Zipf; no one describes a symptom with such a word


@dataclass(frozen=True, slots=True)
class Reading:
    named: list[Span]  # names of the index; they do not overlap
    described: list[Span]  # stretches that say more than a name in them


class Recogniser:
    def __init__(self, matcher: Matcher, reader: WordReader, tagger: Tagger) -> None:
        self._matcher = matcher
        self._reader = reader
        self._tagger = tagger

    def read(self, text: Text) -> Reading:
        matches = self._matcher.matches(text)
        if text.lang != "en" or not text.words:  # the tagger reads English only
            return Reading(longest(s for s in matches if not s.is_doubtful or s.names[0].rank < UNRANKED), [])
        chances = np.concatenate([self._tagger.chances(rows) for rows in self._reader.read(text, matches)])
        named = longest(span for span in matches if not span.is_doubtful or _is_confirmed(span, chances))
        return Reading(named, list(_descriptions(text, chances, named)))


def _is_confirmed(span: Span, chances: Vectors) -> bool:
    return 1 - chances[span.words.start : span.words.stop, OUTSIDE].mean() >= _CONFIRMED


def _descriptions(text: Text, chances: Vectors, named: list[Span]) -> Iterator[Span]:
    fillers, function_words = listed("en", "fillers"), listed("en", "function-words")
    name_at = {at: span for span in named for at in span.words}
    for sentence in text.sentences:
        for span in tagged_spans(chances, sentence):
            content = [at for at in span.words if fold(text.words[at].text) not in fillers]
            names = {name_at.get(at) for at in content}
            if len(names) == 1 and None not in names:
                continue
            cuts_a_name = any(
                n and (n.words.start < span.words.start or n.words.stop > span.words.stop) for n in names
            )
            words = [text.words[at].text for at in content]
            if (
                not cuts_a_name
                and not any(map(_is_technical, words))
                and not function_words.issuperset(map(fold, words))
            ):
                yield span


def _is_technical(word: str) -> bool:
    """Such a word is known by name or not at all: what it resembles says nothing."""
    rarity = frequency(word, "en")
    return rarity < _UNHEARD_OF and (len(word) > 8 or not is_dictionary_word(word, "en")) and len(word) > 6
