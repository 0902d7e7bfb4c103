"""How a term is built from Greek and Latin parts."""

from dataclasses import dataclass

from index.tables import word_list


@dataclass(frozen=True, slots=True)
class WordPart:
    form: str
    meaning: str


def word_parts(term: str, lang: str) -> tuple[WordPart, ...]:
    """The parts in order; empty unless every one is known."""
    parts, rest = [], term.lower()
    known = [WordPart(*line.split(" ", 1)) for line in word_list(lang, "word_parts")]
    while part := next((part for part in known if rest.startswith(part.form.strip("-"))), None):
        parts.append(part)
        rest = rest.removeprefix(part.form.strip("-"))
    return () if rest or len(parts) < 2 else tuple(parts)
