"""A passage as it may be served: its permitted sentences, and how hard they are to read."""

from collections.abc import Iterator
from functools import cached_property

from index.concepts import Passage, Source
from index.keys import words_in
from index.readability import reading_grade
from index.writer import CURATED
from linker.ed.cues import cues_of
from linker.ed.sentences import excerpt, split_sentences
from linker.lexicon import frequency

FIRST_ANSWER_WORDS = 50

_RARE = 3.0  # Zipf
_FOR_PATIENTS = 0.8  # the trust of MedlinePlus and the NCI dictionary; glossaries have more
_TECHNICAL_GRADE = 13
_TECHNICAL_SHARE = 0.1  # of rare words


class Prose:
    def __init__(self, passage: Passage, source: Source, concept_type: str) -> None:
        self.passage = passage
        self.source = source
        self._type = concept_type

    def sentences(self) -> Iterator[tuple[str, str]]:
        """Each with the unserved topic that it belongs to, if any. A topic runs on to its paragraph's end."""
        cues, is_opening = cues_of(self.passage.lang), True
        for paragraph in self.passage.text.splitlines():
            topic = ""
            for sentence in split_sentences(paragraph):
                topic = topic or cues.unserved_topic(sentence, self.passage.title, self._type, is_opening)
                is_opening = False
                yield sentence, topic

    def opening(self, words: int) -> str:
        """Empty where the very first sentence is unserved."""
        return excerpt(self._until_unserved(), words)

    @cached_property
    def definition(self) -> str:
        return self.opening(FIRST_ANSWER_WORDS)

    @property
    def is_curated(self) -> bool:
        return self.source.trust >= CURATED

    def grade(self, text: str) -> float:
        """The formula is for English."""
        return reading_grade(text) if self.passage.lang == "en" else 0

    def rare_share(self, text: str) -> float:
        """Of the words other than the title, which the reader has just been told."""
        rest = text.lower().replace(self.passage.title.lower(), " ")
        words = [word.text for word in words_in(rest) if word.text.isalpha()]
        return sum(frequency(word, self.passage.lang) < _RARE for word in words) / max(1, len(words))

    def is_technical(self, text: str) -> bool:
        return self.source.trust < _FOR_PATIENTS and (
            self.grade(text) > _TECHNICAL_GRADE or self.rare_share(text) > _TECHNICAL_SHARE
        )

    def _until_unserved(self) -> Iterator[str]:
        for sentence, topic in self.sentences():
            if topic:
                return
            yield sentence
