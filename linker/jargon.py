"""Whether a lay reader needs a mention's words explained."""

from index.concepts import Concept
from index.keys import fold, word_key, words_in
from linker.lexicon import frequency, listed
from linker.mentions import Match

_RARE = 3.8  # Zipf
_UNCOMMON = 4.4  # enough for a word of a term that has a plainer name


def is_jargon(written: str, match: Match, concept: Concept, lang: str) -> bool:
    # Having heard of pneumonia is not knowing what it is.
    known = (
        frozenset()
        if concept.type == "disease" and frequency(written, lang) < _UNCOMMON
        else listed(lang, "widely-known")
    )
    spellings = [(fold(word.text), word_key(word.text, lang), word.text) for word in words_in(written)]
    unfamiliar = [forms for forms in spellings if known.isdisjoint(forms)]
    if match == "described" or not unfamiliar or written.lower() == concept.everyday.lower():
        return False
    if match == "abbreviation" or (match == "term" and "context" in concept.flags):
        return True
    rarest = min(max(frequency(form, lang) for form in forms) for forms in unfamiliar)
    return rarest < (_UNCOMMON if match == "term" and concept.everyday else _RARE)
