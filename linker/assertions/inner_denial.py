"""A denial inside a mention is the symptom ("no appetite"), unless the rest alone names that symptom."""

from index.keys import fold, word_key, words_in
from index.store import ConceptStore
from linker.assertions.cues import cues_for
from linker.lexicon import listed
from linker.mentions import Assertion, Mention


def own_assertion(mention: Mention, lang: str, store: ConceptStore) -> Assertion:
    """Absent for "my mouth isn't dry", since "dry mouth" says the same without the denial."""
    is_denied, content = _read(mention.text, lang)
    if not is_denied or mention.match != "described":
        return mention.assertion
    names = store.names(mention.concept.id, lang, "term", "everyday", "synonym", "phrase")
    readings = {_read(name, lang) for name in names}
    if (False, content) in readings and (True, content) not in readings:
        return "absent"
    is_ever_a_lack = any(has_denial for has_denial, _ in readings)
    is_part_of_a_name = len(content) > 1 and any(content <= words for _, words in readings)
    return "unclear" if is_part_of_a_name and not is_ever_a_lack else "present"


def _read(phrase: str, lang: str) -> tuple[bool, frozenset[str]]:
    """Whether a phrase has a denial, and its other words of substance."""
    words, denials = [word.text for word in words_in(phrase)], cues_for(lang).denials
    empty = denials | listed(lang, "function-words")
    content = frozenset(word_key(word, lang) for word in words if fold(word) not in empty)
    return not denials.isdisjoint(map(fold, words)), content
