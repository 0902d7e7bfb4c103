"""What speaks for more than a clause: a kind of document, a chapter, a list's lead-in, a whole sentence."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from linker.assertions.units import NEVER_CLAIMED, PROBLEMS, Claim, Target, Unit
from linker.mentions import Assertion

_ENDS_SENTENCE = ("end", "line", "paragraph")
_LEADS = ("list", "history", "clause", "sentence", "topic", "section")
_NOT_AN_EVENT = (*NEVER_CLAIMED, "drug", "device")  # a leaflet's own tablets are no mere possibility


class _Sentence(NamedTuple):
    breaks: list[Unit]  # what stands between it and the sentence before
    units: list[Unit]


def framed(units: list[Unit], targets: Sequence[Target]) -> Iterator[Claim]:
    sentences = _sentences(units)
    for number, said in _in_chapters(sentences):
        if targets[number].type not in _NOT_AN_EVENT:
            yield number, said
    for number, said in (*_in_lists(sentences), *_in_sentences(sentences, targets)):
        if targets[number].type not in NEVER_CLAIMED:
            yield number, said


def _sentences(units: list[Unit]) -> list[_Sentence]:
    sentences = [_Sentence([], [])]
    for unit in units:
        if unit.role not in _ENDS_SENTENCE:
            sentences[-1].units.append(unit)
        elif sentences[-1].units:
            sentences.append(_Sentence([unit], []))
        else:
            sentences[-1].breaks.append(unit)
    return [sentence for sentence in sentences if sentence.units]


def _impersonal(units: list[Unit], said: Assertion) -> Iterator[Claim]:
    """A sentence's mentions, but for what someone adds of themselves below a pasted text."""
    for unit in units:
        if unit.role == "speaker":
            return
        if unit.role == "mention":
            yield unit.target, said


def _in_chapters(sentences: list[_Sentence]) -> Iterator[Claim]:
    """A title speaks for all that follows. A chapter counts only if a later heading closes it."""
    of_document: Assertion | None = None
    of_chapter: Assertion | None = None
    held: list[Claim] = []
    for _, units in sentences:
        for unit in units:
            if unit.role == "document":
                of_document = unit.assertion
            elif unit.role == "chapter":
                yield from held
                of_chapter, held = unit.assertion, []
        if of_document:
            yield from _impersonal(units, of_document)
        elif of_chapter:
            held += _impersonal(units, of_chapter)


def _in_lists(sentences: list[_Sentence]) -> Iterator[Claim]:
    """A lead-in speaks for each bullet under it, whatever an item holds and however the items are spaced."""
    lead: Assertion | None = None
    said: Assertion | None = None
    is_item = False
    for breaks, units in sentences:
        if any(unit.is_bullet for unit in breaks):
            has_full_stop = breaks[0].role == "end"
            is_item, said = True, said or (None if has_full_stop else lead)
        elif any(unit.role != "end" for unit in breaks):
            is_item, said = False, None
        if said:
            yield from _impersonal(units, said)
        lead = next((unit.assertion for unit in reversed(units) if unit.role in _LEADS), None)
        is_open = units[-1].role == "colon" or (lead == "hypothetical" and not is_item)
        if not is_open or lead in ("absent", "unclear", "present"):
            lead = None


def _is_problem(unit: Unit, targets: Sequence[Target]) -> bool:
    return unit.role == "mention" and targets[unit.target].type in PROBLEMS


def _is_new_subject(units: list[Unit], at: int, targets: Sequence[Target]) -> bool:
    """As in "the risks of bleeding were accepted, and a drain was placed"."""
    match units[at : at + 2]:
        case [Unit(role="mention", target=number), Unit(role="verb")]:
            return targets[number].type in ("procedure", "device", "drug", "test")
    return False


def _first_verb(units: list[Unit]) -> str:
    return next((unit.role for unit in units if unit.role in ("verb", "turn")), "")


def _opens_list(units: list[Unit], at: int, targets: Sequence[Target]) -> bool:
    match units[at : at + 3]:
        case [first, Unit(role="comma"), second]:
            return _is_problem(first, targets) and _is_problem(second, targets)
    return False


def _in_sentences(sentences: list[_Sentence], targets: Sequence[Target]) -> Iterator[Claim]:
    """A topic ("the risks") waits for an opener ("including"), or for a next sentence such as "These are"."""
    topic: Assertion | None = None
    for _, units in sentences:
        is_bare_list = _opens_list(units, 0, targets) and _first_verb(units) == "turn"
        said = topic = topic if units[0].role == "sequel" or is_bare_list else None
        is_listing, had_problem = True, False
        for at, (previous, unit) in enumerate(zip([Unit("end"), *units], units, strict=False)):
            if previous.role == "comma" and not had_problem and _opens_list(units, at, targets):
                said = said or topic  # "the risks were explained, bleeding, infection and so on"
            had_problem |= _is_problem(unit, targets)
            if unit.role in ("topic", "sentence") and previous.assertion != "absent":
                topic = unit.assertion
                if unit.role == "sentence" and not said:
                    said, is_listing = topic, False
            elif unit.role in ("opener", "colon"):
                said, is_listing = topic, True
            elif unit.role in ("turn", "speaker", "section"):
                said = None
            elif _is_new_subject(units, at, targets):
                continue
            elif unit.role in ("comma", "and", "or"):
                is_listing = True
            elif said and unit.role == "mention" and (is_listing or targets[unit.target].type != "procedure"):
                yield unit.target, said  # in "the risks of colonoscopy", the colonoscopy is no risk
