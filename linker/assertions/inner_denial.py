"""A denial inside a mention is the symptom ("no appetite"), unless the rest alone names that symptom."""

from itertools import dropwhile
from typing import NamedTuple

from index.keys import fold, word_key, words_in
from index.store import ConceptStore
from linker.assertions.cues import cues_for
from linker.lexicon import listed
from linker.mentions import Assertion, Mention


class _Reading(NamedTuple):
    has_denial: bool
    content: frozenset[str]  # its words of substance
    denied: frozenset[str]  # the one that follows the denial, if any


def own_assertion(mention: Mention, lang: str, store: ConceptStore) -> Assertion:
    """Absent for "my mouth isn't dry", since "dry mouth" says the same without the denial."""
    own = _read(mention.text, lang)
    if not own.has_denial or mention.match != "described":
        return mention.assertion
    names = store.names(mention.concept.id, lang, "term", "everyday", "synonym", "phrase")
    readings = [_read(name, lang) for name in names]
    same_words = {reading.has_denial for reading in readings if reading.content == own.content}
    if same_words:
        return "present" if True in same_words else "absent"
    # "Not hungry" is a complaint, as the concept's own phrases show. "My legs are not swollen" is none.
    is_a_lack = any(own.denied & reading.denied for reading in readings)
    is_unable = any(fold(word.text) in listed(lang, "inabilities") for word in words_in(mention.text))
    return "present" if is_a_lack or is_unable else "unclear"


def _read(phrase: str, lang: str) -> _Reading:
    words, denials = [word.text for word in words_in(phrase)], cues_for(lang).denials
    empty = denials | listed(lang, "function-words")
    from_denial = list(dropwhile(lambda word: fold(word) not in denials, words))
    content, denied = (
        [word_key(word, lang) for word in part if fold(word) not in empty] for part in (words, from_denial)
    )
    return _Reading(bool(from_denial), frozenset(content), frozenset(denied[:1]))
