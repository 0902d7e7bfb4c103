"""Cut text at sentence ends."""

import re

# Not after an initial or a dotted abbreviation: "M. Crohn", "b.i.d. dosing".
_BREAK = re.compile(r"(?<=[!?])\s+|(?<=\.)(?<!\b\w\.)\s+|\n\s*")
_QUOTE_REACH = 120  # characters either side


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _BREAK.split(text) if sentence.strip()]


def sentence_around(text: str, start: int, end: int) -> str:
    """The sentence that holds a span, on one line, with … where a very long one is cut."""
    before = _BREAK.split(text[max(0, start - _QUOTE_REACH) : start])[-1]
    after = _BREAK.split(text[end : end + _QUOTE_REACH])[0]
    if len(before) == _QUOTE_REACH:
        before = "…" + before.partition(" ")[2]
    if len(after) == _QUOTE_REACH:
        after = after.rpartition(" ")[0] + "…"
    return " ".join((before + text[start:end] + after).split())


def opening(text: str, words: int) -> str:
    """As many whole sentences as fit in that many words, and at least one."""
    kept: list[str] = []
    for sentence in sentences(text):
        words -= len(sentence.split())
        if kept and words < 0:
            break
        kept.append(sentence)
    return " ".join(kept)


def capitalized(text: str) -> str:
    """For the start of a sentence. Words such as eGFR and b.i.d. keep their case."""
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.islower() and not set(first) & set("./") else text
