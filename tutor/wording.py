"""The tutor's sentences, from data/LANG/replies.yml."""

from functools import cache
from typing import Any

from ruamel.yaml import YAML

from data import DATA
from tutor.settings import TutorSettings

DEFAULT_LANGUAGE = "en"


@cache
def chat_languages() -> tuple[str, ...]:
    """Every language that has replies, English first."""
    found = (path.parent.name for path in DATA.glob("*/replies.yml"))
    return tuple(sorted(found, key=lambda lang: (lang != DEFAULT_LANGUAGE, lang)))


@cache
def language_file(lang: str, name: str) -> dict[str, Any]:
    return YAML(typ="safe").load(DATA / lang / f"{name}.yml")


def say(lang: str, key: str, settings: TutorSettings | None = None, /, **values: object) -> str:
    """The sentence at `section.name`, filled in. One with `one` and `other` forms goes by `count`."""
    section, name = key.split(".")
    corrected = settings and settings.wording.get((key, lang))
    sentence = corrected or language_file(lang, "replies")[section][name]
    if isinstance(sentence, dict):
        sentence = sentence["one" if values["count"] == 1 else "other"]
    return sentence.format(**values)
