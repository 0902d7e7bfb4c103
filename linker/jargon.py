"""Whether a lay reader needs a mention's words explained."""

from index.concepts import Concept
from index.keys import words_in
from linker.lexicon import frequency
from linker.mentions import Match

_RARE = 3.8  # Zipf


def is_jargon(written: str, match: Match, concept: Concept, lang: str) -> bool:
    if match == "described":
        return False
    if match == "abbreviation" or (match == "term" and "context" in concept.flags):
        return True
    return written.lower() != concept.everyday.lower() and any(
        frequency(word.text, lang) < _RARE for word in words_in(written)
    )
