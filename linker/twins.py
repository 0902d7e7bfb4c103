"""Words that look alike and mean different things, such as hypo- and hyper-."""

import re
from functools import cache, lru_cache

from index.tables import word_list


def are_twins(one: str, other: str, lang: str) -> bool:
    """Whether the two texts take different sides of a contrast in data/LANG/twins.txt."""
    first, second = _sides(one, lang), _sides(other, lang)
    return any(first[contrast].isdisjoint(second[contrast]) for contrast in first.keys() & second.keys())


@lru_cache(maxsize=10_000)
def _sides(text: str, lang: str) -> dict[int, set[int | None]]:
    """The sides that a text takes, for each contrast that it has a part in."""
    taken = ({found.lastindex for found in contrast.finditer(text.lower())} for contrast in _contrasts(lang))
    return {contrast: sides for contrast, sides in enumerate(taken) if sides}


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
