"""Turn a source's labels into names."""

from collections.abc import Iterable

from index.concepts import Name, NameKind
from index.keys import is_abbreviation


def synonym(text: str, lang: str = "en", kind: NameKind = "synonym") -> Name:
    return Name(text, "abbreviation" if is_abbreviation(text) else kind, lang)


def named(term: str, synonyms: Iterable[str] = (), lang: str = "en") -> list[Name]:
    return [Name(term, "term", lang), *(synonym(text, lang) for text in synonyms)]


def uncapitalized(label: str) -> str:
    """A label without the capitals of a heading. Acronyms and possessive names keep theirs."""
    return " ".join(
        word.lower() if len(word) > 1 and word.istitle() and word.replace("-", "").isalpha() else word
        for word in label.split(" ")
    )
