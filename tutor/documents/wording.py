"""The sentences about documents, from data/LANG/documents.yml."""

from functools import cache

from data import DATA
from tutor.wording import DEFAULT_LANGUAGE, language_file


@cache
def document_languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in DATA.glob("*/documents.yml")))


def template(lang: str, key: str) -> str:
    """The sentence at `section.name`, with its placeholders."""
    section, name = key.split(".")
    return language_file(lang if lang in document_languages() else DEFAULT_LANGUAGE, "documents")[section][
        name
    ]


def say(lang: str, key: str, /, **values: object) -> str:
    return template(lang, key).format(**values)
