"""The sentences about documents, from data/LANG/documents.yml."""

from functools import cache

from data import DATA
from tutor.wording import DEFAULT_LANGUAGE, language_file


@cache
def document_languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in DATA.glob("*/documents.yml")))


def say(lang: str, key: str, /, **values: object) -> str:
    """The sentence at `section.name`, filled in."""
    section, name = key.split(".")
    wording = language_file(lang if lang in document_languages() else DEFAULT_LANGUAGE, "documents")
    return wording[section][name].format(**values)
