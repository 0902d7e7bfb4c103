"""A text cut into words and sentences, with offsets into the unchanged input."""

import re
from bisect import bisect_right
from functools import cached_property

from index.keys import words_in

_SENTENCE_BREAK = re.compile(r"[.!?;][\"'”’)\]]*\s|\n\s*\n|[•|\t]")
_LONGEST_MESSAGE = 150  # words
_LONGEST_SENTENCE = 80  # words; unpunctuated text is cut here


class Text:
    def __init__(self, raw: str, lang: str) -> None:
        self.raw = raw
        self.lang = lang
        self.words = words_in(raw)

    @property
    def is_document(self) -> bool:
        """Too long for a chat message. A document names what it means, and seldom describes it."""
        return len(self.words) > _LONGEST_MESSAGE

    def gap(self, at: int) -> str:
        """What stands between a word and the one before it."""
        end = self.words[at].start if at < len(self.words) else len(self.raw)
        return self.raw[self.words[at - 1].end if at else 0 : end]

    def quote(self, words: range) -> str:
        return self.raw[self.words[words.start].start : self.words[words.stop - 1].end]

    def starts_line(self, at: int) -> bool:
        """Whether a word opens a new line, as against continuing a wrapped one."""
        return "\n" in self.gap(at) and not self.words[at].text[0].islower()

    @cached_property
    def sentences(self) -> list[range]:
        """Ranges of word numbers."""
        starts = [0]
        for at in range(1, len(self.words)):
            follows_initial = (
                len(self.words[at - 1].text) == 1
                and self.gap(at) == ". "
                and not self.words[at - 1].text.isdigit()
            )
            is_break = _SENTENCE_BREAK.search(self.gap(at)) and not follows_initial
            if is_break or self.starts_line(at) or at - starts[-1] == _LONGEST_SENTENCE:
                starts.append(at)
        ends = [*starts[1:], len(self.words)]
        return [range(start, end) for start, end in zip(starts, ends, strict=True) if start < end]

    def sentence_of(self, at: int) -> range:
        return self.sentences[bisect_right(self.sentences, at, key=lambda sentence: sentence.start) - 1]

    def around(self, words: range) -> str:
        """The sentence that the words begin in."""
        return self.quote(self.sentence_of(words.start))
