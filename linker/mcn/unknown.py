"""English words that look medical and name no concept. A reader is told of them, and nothing is guessed."""

from collections.abc import Iterable, Iterator

from index.concepts import Concept
from index.keys import fold, is_abbreviation
from linker.lexicon import frequency, listed
from linker.mcn.definitions import Chosen
from linker.mcn.senses import Choice
from linker.ner.recogniser import Clause
from linker.ner.spans import Span
from linker.ner.wording import is_technical
from linker.text import Text

_SHORTEST_TEXT = 30  # words; the tutor itself says which word of a shorter message it does not know
_RARE = 3.0  # Zipf
_SHORTEST_WORD = 5  # letters


def unknown_terms(text: Text, clauses: Iterable[Clause], chosen: Chosen) -> Iterator[tuple[Span, Choice]]:
    if text.lang != "en" or len(text.words) < _SHORTEST_TEXT:
        return
    taken = {at for span, _ in chosen.values() for at in span.words}
    tagged = {at for clause in clauses for span in clause.tagged for at in span.words}
    for at, (word, *_) in enumerate(text.words):
        is_suspect = at in tagged or (word.islower() and is_technical(word) and not frequency(word, "en"))
        if at not in taken and is_suspect and _is_hard(word):
            concept = Concept(f"unknown:{fold(word)}", word, "descriptor", names=(word,))
            yield Span(range(at, at + 1)), Choice(concept, 0.0, "unknown")


def _is_hard(word: str) -> bool:
    is_shaped = word[0].isalpha() and (
        len(word) >= _SHORTEST_WORD or (len(word) > 2 and is_abbreviation(word))
    )
    return is_shaped and frequency(word, "en") < _RARE and fold(word) not in listed("en", "widely-known")
