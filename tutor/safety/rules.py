"""One language's patterns, from data/LANG/safety/rules.txt. docs/safety.md describes their notation."""

import re
from functools import cache

from index.keys import fold
from tutor.safety.assessment import URGENCIES, Urgency
from tutor.safety.sections import read_sections

_NAMED = re.compile(r"\{([a-z]+)\}")
_UMLAUTS = str.maketrans({"ä": "(ae?)", "ö": "(oe?)", "ü": "(ue?)"})
_REACH = 80  # characters before a sign in which a denial is looked for


class Rules:
    """Every method reads `Passage.plain` text."""

    def __init__(self, lang: str) -> None:
        sections = read_sections(lang, "rules")
        words, topics = (
            dict(line.split(" = ", 1) for line in sections.pop(name)) for name in ("words", "topics")
        )
        self._prefix = words.pop("prefix", "")
        sources = {name: "|".join(lines) for name, lines in sections.items()}
        self._words = {**sources, **words}
        self._patterns = {name: self._compile(source) for name, source in sources.items()}
        self._topics = {name: self._compile(source) for name, source in topics.items()}
        self._before = self._compile(sources["calm_before"], end=" $")

    def has(self, section: str, plain: str) -> bool:
        return self._patterns[section].search(plain) is not None

    def count(self, section: str, plain: str) -> int:
        return len(self._patterns[section].findall(plain))

    def affirms(self, section: str, sentence: str) -> bool:
        """Whether a sign is there and is not denied, asked about, long past or quoted."""
        return any(
            not self._before.search(sentence, max(sign.start() - _REACH, 0), sign.start())
            and not self._patterns["calm_after"].match(sentence, sign.end() + 1)
            for sign in self._patterns[section].finditer(sentence)
        ) and (self.has("now", sentence) or not self.has("elsewhere", sentence))

    def urgency(self, sentence: str) -> Urgency | None:
        return next((urgency for urgency in URGENCIES if self.affirms(urgency, sentence)), None)

    def topics(self, plain: str) -> list[str]:
        return [name for name, pattern in self._topics.items() if pattern.search(plain)]

    def _compile(self, source: str, end: str = r"\b") -> re.Pattern[str]:
        while _NAMED.search(source) or " .. " in source or " ... " in source:
            source = _NAMED.sub(lambda name: f"({self._words[name[1]]})", source)
            source = source.replace(" ... ", r" (\w+ ){0,10}").replace(" .. ", r" ((?!{not}\b)\w+ ){0,4}")
        source = fold(source.translate(_UMLAUTS)).replace("*", r"\w{0,20}")
        source = re.sub(r" (?![?)])|(?<= \))\{0,\d+\}", lambda gap: gap[0] + self._prefix, source)
        return re.compile(re.sub(r"\((?!\?)", "(?:", rf"\b{self._prefix}({source}){end}"))


@cache
def rules_for(lang: str) -> Rules:
    return Rules(lang)
