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
        words = dict(line.split(" = ", 1) for line in sections.pop("words"))
        self._prefix = words.pop("prefix", "")
        self._sources = {name: "|".join(lines) for name, lines in sections.items()}
        self._words = {**self._sources, **words}
        self._patterns = {name: re.compile(rf"\b{self._regex(name)}\b") for name in sections}
        self._before = re.compile(rf"\b{self._regex('calm_before')} $")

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

    def _regex(self, section: str) -> str:
        source = self._sources[section].replace(" ... ", r" (\w+ ){0,10}")
        source = source.replace(" .. ", r" ((?!{not}\b)\w+ ){0,4}")
        while _NAMED.search(source):
            source = _NAMED.sub(lambda name: f"({self._words[name[1]]})", source)
        source = fold(source.translate(_UMLAUTS)).replace("*", r"\w{0,20}")
        source = re.sub(r" (?![?)])|(?<= \))\{0,\d+\}", lambda gap: gap[0] + self._prefix, source)
        return re.sub(r"\((?!\?)", "(?:", f"{self._prefix}({source})")


@cache
def rules_for(lang: str) -> Rules:
    return Rules(lang)
