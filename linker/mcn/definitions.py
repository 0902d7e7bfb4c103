"""An abbreviation that a text defines, as in "mitral stenosis (MS)", keeps that sense throughout."""

from dataclasses import replace

from index.keys import fold, is_abbreviation
from index.store import StoredName
from linker.mcn.senses import Choice
from linker.ner.spans import Span
from linker.text import Text

Chosen = dict[int, tuple[Span, Choice]]  # by first word

_SPARE_WORDS = 3  # such as "of" and "the", which lend the abbreviation no letter


def with_defined_senses(text: Text, chosen: Chosen) -> Chosen:
    """Where the long form is unknown, so is the abbreviation, whatever the dictionary says of it."""
    senses = _definitions(text, chosen)
    in_longer_names = {at for span, _ in chosen.values() if len(span.words) > 1 for at in span.words}
    result = dict(chosen)
    for at, word in enumerate(text.words):
        written = word.text.removesuffix("s")
        if written in senses and at not in in_longer_names:
            result.pop(at, None)
            if choice := senses[written]:
                name = StoredName(
                    choice.concept.id, text.lang, "abbreviation", written, "", choice.concept.rank
                )
                result[at] = Span(range(at, at + 1), (name,)), replace(choice, alternatives=())
    return result


def _definitions(text: Text, chosen: Chosen) -> dict[str, Choice | None]:
    ending_at = {
        span.words.stop: (span, choice) for span, choice in chosen.values() if choice.certainty == "sure"
    }
    senses: dict[str, Choice | None] = {}
    for at, word in enumerate(text.words):
        is_bracketed = text.gap(at).strip() == "(" and text.gap(at + 1).startswith(")")
        if is_bracketed and is_abbreviation(word.text) and (start := _long_form_start(text, at)) is not None:
            known = [name.concept_id for name in chosen[at][0].names] if at in chosen else []
            span, choice = ending_at.get(at, (None, None))
            is_meant = span and choice and (span.words.start <= start or choice.concept.id in known)
            senses.setdefault(word.text.removesuffix("s"), choice if is_meant else None)
    return senses


def _long_form_start(text: Text, at: int) -> int | None:
    """The nearest word from which the abbreviation's letters follow in order (Schwartz and Hearst 2003)."""
    letters = fold(text.words[at].text.removesuffix("s"))
    for start in range(at - 1, max(-1, at - 1 - len(letters) - _SPARE_WORDS), -1):
        long_form = fold(text.quote(range(start, at)))
        remaining = iter(long_form)
        if long_form[:1] == letters[:1] and all(letter in remaining for letter in letters):
            return start
    return None
