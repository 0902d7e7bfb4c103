"""Words that look alike and mean different things, such as hypo- and hyper-."""

import re
from functools import cache

from index.tables import word_list


def are_twins(one: str, other: str, lang: str) -> bool:
    """Whether the two texts take different sides of a contrast in data/LANG/twins.txt."""
    one, other = one.lower(), other.lower()
    for contrast in _contrasts(lang):
        first, second = ({found.lastindex for found in contrast.finditer(text)} for text in (one, other))
        if first and second and first.isdisjoint(second):
            return True
    return False


@cache
def _contrasts(lang: str) -> list[re.Pattern[str]]:
    """A line lists its sides, with "/" between the spellings of one side and "-" where the word goes on."""

    def pattern(part: str) -> str:
        return (
            ("" if part.startswith("-") else r"\b")
            + re.escape(part.strip("-"))
            + ("" if part.endswith("-") else r"\b")
        )

    return [
        re.compile("|".join(f"({'|'.join(map(pattern, side.split('/')))})" for side in line.split()))
        for line in dict.fromkeys([*word_list(lang, "twins"), *word_list("en", "twins")])
    ]
