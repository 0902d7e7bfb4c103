"""The parts in data/word-parts.tsv, with one language's meanings and spellings."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from data import DATA
from index.tables import read_table, split_cell, word_list


@dataclass(frozen=True, slots=True)
class Part:
    id: str  # "myel.cord" is one sense of "myel"
    role: str  # prefix, root, ending, or tail: an ending too slight to make a word without a root
    meaning: str
    only_with: frozenset[str]  # this sense needs one of these in the same word
    never_with: frozenset[str]

    @property
    def name(self) -> str:
        return self.id.partition(".")[0]

    @property
    def is_last(self) -> bool:
        return self.role in ("ending", "tail")


@cache
def parts_by_spelling(lang: str) -> dict[str, list[Part]]:
    """Empty for a language that has no table."""
    path = DATA / lang / "word-parts.tsv"
    local = {row["id"]: row for row in read_table(path, "id", "meaning")} if path.exists() else {}
    parts = defaultdict(list)
    for row in read_table(DATA / "word-parts.tsv", "id", "role"):
        if own := local.get(row["id"]):
            neighbours = (frozenset(split_cell(row[column])) for column in ("only_with", "never_with"))
            part = Part(row["id"], row["role"], own["meaning"], *neighbours)
            spellings = split_cell(row["spellings"]) + split_cell(own["spellings"])
            for spelling in _respelled(set(spellings), part, lang):
                parts[spelling].append(part)
    return dict(parts)


@cache
def exceptions() -> frozenset[str]:
    return frozenset(word_list("", "word-part-exceptions"))


def _respelled(spellings: set[str], part: Part, lang: str) -> set[str]:
    for line in word_list(lang, "word-part-spellings"):
        latin, *others = line.split()
        if latin.endswith("$") and not part.is_last:
            continue
        for _ in range(2):  # a part may hold the letters twice, each written its own way
            spellings |= {
                spelling[: found.start()] + other + spelling[found.end() :]
                for spelling in spellings
                for found in re.finditer(latin, spelling)
                for other in others
            }
    return spellings
