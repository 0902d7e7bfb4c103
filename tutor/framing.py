"""Tell the wording of a request from medical words: "erase my words" is about neither amnesia nor aphasia."""

from functools import cache

from linker.lexicon import frequency
from linker.mentions import Mention
from tutor.cues import cues_for, plain_words
from tutor.turn import CONFIDENT, VERY_CONFIDENT, Turn
from tutor.word_list import group_of
from tutor.wording import language_file

# Requests whose own wording is medical, or may be anything.
_OPEN = frozenset(("describe", "ask_meaning", "ask_advice", "compare", "out_of_scope", "unclear"))
_RARE_ZIPF = 3.7  # a name rarer than this is a term, even if an example happens to use it


def frames_request(mention: Mention, turn: Turn, lang: str, asked: bool) -> bool:
    if turn.request in _OPEN or turn.confidence < CONFIDENT or turn.document:
        return False
    is_plain = not mention.jargon and group_of(mention) == "other"
    if asked and (is_plain or cues_for(lang).covers("generic", mention.text)):  # "what are the side effects?"
        return True
    if turn.request == "ask_about":
        return False
    is_usual = _vocabulary(lang)[turn.request].issuperset(plain_words(mention.text))
    if mention.match == "described":
        return is_usual or (turn.confidence >= VERY_CONFIDENT and mention.certainty != "sure")
    return is_usual and frequency(mention.text, lang) >= _RARE_ZIPF


@cache
def _vocabulary(lang: str) -> dict[str, set[str]]:
    """The words of each intent's examples."""
    return {each["intent"]: set(plain_words(each["examples"])) for each in language_file(lang, "nlu")["nlu"]}
