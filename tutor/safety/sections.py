"""The files under data/LANG/safety/: lines under [headings]."""

from functools import cache

from data import DATA
from index.tables import word_list


@cache
def safety_languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in DATA.glob("*/safety")))


def read_sections(lang: str, name: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in word_list(lang, f"safety/{name}"):
        if line[0] + line[-1] == "[]" and line[1:-1].isidentifier():
            lines = sections.setdefault(line[1:-1], [])
        else:
            lines.append(line)
    return sections
