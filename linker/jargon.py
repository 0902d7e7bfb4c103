"""Whether a lay reader needs a mention's words explained."""

from index.concepts import Concept
from index.keys import word_key, words_in
from linker.lexicon import frequency
from linker.mentions import Match

_RARE = 3.8  # Zipf
_UNCOMMON = 4.4  # enough for a word of a term that has a plainer name


def is_jargon(written: str, match: Match, concept: Concept, lang: str) -> bool:
    if match == "described":
        return False
    if match == "abbreviation" or (match == "term" and "context" in concept.flags):
        return True
    if written.lower() == concept.everyday.lower():
        return False
    rarest = min(
        max(frequency(w.text, lang), frequency(word_key(w.text, lang), lang)) for w in words_in(written)
    )
    return rarest < (_UNCOMMON if match == "term" and concept.everyday else _RARE)
