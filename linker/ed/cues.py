"""One language's patterns for sentences that are never served, and for general questions."""

import re
from collections import defaultdict
from functools import cache

from data import DATA
from index.tables import read_table

_ILLNESSES = ("disease", "symptom")


class Cues:
    def __init__(self, lang: str) -> None:
        sources = defaultdict(list)
        for row in read_table(DATA / lang / "unserved.tsv", "topic", "scope", "pattern"):
            sources[row["scope"], row["topic"]].append(row["pattern"])
        self._unserved: dict[str, dict[str, re.Pattern[str]]] = defaultdict(dict)
        for (scope, topic), patterns in sources.items():
            self._unserved[scope][topic] = re.compile("|".join(patterns))
        rows = read_table(DATA / lang / "questions.tsv", "aspect", "asks", "tells")
        self.asks = {row["aspect"]: re.compile(row["asks"]) for row in rows}
        self._tells = {row["aspect"]: re.compile(row["tells"]) for row in rows if row["tells"]}

    def unserved_topic(self, sentence: str, title: str, concept_type: str, is_opening: bool) -> str:
        """ "dose", "treatment" or "survival" where the sentence speaks of that."""
        topics = self._topics("always", sentence)
        if topics and not is_opening:
            return topics[0]
        if not is_opening:
            topics = self._topics("later", sentence)
            if concept_type in _ILLNESSES:  # a remedy may be named as a cause: "caused by some drugs"
                topics += self._topics("illness", self._tells["cause"].split(sentence.lower(), 1)[0])
        # "Prognosis" cannot be defined without its topic.
        return next((topic for topic in topics if topic not in self._topics("title", title)), "")

    def aspect(self, question: str) -> str:
        """What a question asks for, such as "cause"; empty for one of no known kind."""
        plain = " ".join(re.findall(r"[\w-]+", question.lower()))
        return next((aspect for aspect, asks in self.asks.items() if asks.search(plain)), "")

    def tells(self, aspect: str, sentence: str) -> bool:
        return aspect in self._tells and self._tells[aspect].search(sentence.lower()) is not None

    def _topics(self, scope: str, text: str) -> list[str]:
        plain = " ".join(text.lower().split())
        return [topic for topic, pattern in self._unserved[scope].items() if pattern.search(plain)]


@cache
def cues_of(lang: str) -> Cues:
    return Cues(lang)
