"""How far each cue reaches, and which cue wins a mention."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from linker.assertions.units import Target, Unit, units_of
from linker.mentions import Assertion, Mention
from linker.text import Text

Claim = tuple[int, Assertion]  # a mention's number, and what one cue says of it

_PRECEDENCE: tuple[Assertion, ...] = ("hypothetical", "other_person", "unclear", "absent", "possible", "past")
_LONGEST_SCOPE = 120  # units, which keeps the work linear
_NEAR = 4  # units in which a bare "not" may bear on a mention

_PROBLEMS = ("symptom", "disease")
_NEVER_CLAIMED = ("anatomy", "person", "place")  # "no pleural or pericardial effusion" denies no organ
_BACKWARD = ("before", "result")
_JOINS = ("comma", "and", "or")
_ENDS_CLAUSE = ("end", "line", "paragraph", "colon", "stop", "section")
_ENDS_PHRASE = (*_ENDS_CLAUSE, "verb", "cause")


def with_assertions(text: Text, mentions: Sequence[Mention]) -> list[Mention]:
    said = assertions(text, [Target(m.start, m.end, m.concept.type) for m in mentions])
    return [replace(mention, assertion=each) for mention, each in zip(mentions, said, strict=True)]


def assertions(text: Text, targets: Sequence[Target]) -> list[Assertion]:
    """One for each target. Targets come in text order and do not overlap."""
    if not targets:
        return []
    units = units_of(text, targets)
    claims: dict[int, set[Assertion]] = {unit.target: set() for unit in units if unit.role == "mention"}
    for at, cue in enumerate(units):
        if cue.assertion:
            for number, assertion in _claims(units, at, cue.assertion, targets):
                claims[number].add(assertion)
    return [_winner(claims.get(number, {"unclear"})) for number in range(len(targets))]


def _winner(claims: set[Assertion]) -> Assertion:
    return next((assertion for assertion in _PRECEDENCE if assertion in claims), "present")


def _claims(units: list[Unit], at: int, said: Assertion, targets: Sequence[Target]) -> Iterator[Claim]:
    role, ahead = units[at].role, units[at + 1 : at + 1 + _LONGEST_SCOPE]
    previous = units[at - 1] if at else Unit("end")
    if said == "absent" and role not in _BACKWARD and previous.role in ("phrase", "next"):
        said = "absent" if previous.assertion == "past" else "unclear"  # "probably no", "not without"
    if role in _BACKWARD:
        scope, is_sure = _behind(units[max(0, at - _LONGEST_SCOPE) : at], said)
        claims = _in_phrase(scope, said if is_sure else "unclear", targets, is_list=True)
        yield from (c for c in claims if role != "result" or targets[c[0]].type in _PROBLEMS)
    elif role in ("clause", "section"):
        scope = _section(ahead) if role == "section" else _clause(ahead, said)
        for unit in scope:
            if unit.role == "mention" and targets[unit.target].type not in _NEVER_CLAIMED:
                yield unit.target, said
    else:
        scope = _phrase(ahead, said, is_list=role == "list")
        if role == "next" and next((u.role for u in scope if u.role != "filler"), "") != "mention":
            scope, said = scope[:_NEAR], "unclear"
        yield from _in_phrase(scope, said, targets, is_list=role == "list")


def _phrase(ahead: list[Unit], said: Assertion, is_list: bool) -> list[Unit]:
    """Up to the next verb or cue. A denial outlasts the hedge in "no mass to suggest cancer"."""
    scope: list[Unit] = []
    for unit in ahead:
        if not scope and unit.role in ("colon", "line") and is_list:
            continue
        is_new_item = bool(scope) and scope[-1].role in ("comma", "and")
        is_outlasted = said == "absent" and unit.assertion in ("possible", "past") and not is_new_item
        if unit.role == "colon" and scope and scope[-1].role == "mention" and len(scope) == 1:
            return []  # the label of a form's next field
        if unit.role in _ENDS_PHRASE or (unit.assertion and not is_outlasted):
            break
        if (unit.role == "degree" and is_new_item) or (unit.role == "comma" and not scope):
            break
        if unit.role == "comma" and said != "absent" and not is_list:
            break
        scope.append(unit)
    return scope


def _behind(units: list[Unit], said: Assertion) -> tuple[list[Unit], bool]:
    """The subject of a cue such as "was not seen", and whether a mention is its last noun."""
    scope: list[Unit] = []
    has_mention, is_list, is_sure = False, False, True
    for unit in reversed(units):
        if unit.role == "verb" and has_mention:  # in "she has asthma and pneumonia was ruled out"
            joins = [at for at, each in enumerate(scope) if each.role in _JOINS]
            scope = scope[: joins[0]] if joins else scope
            break
        is_other_item = unit.role in _JOINS and (not has_mention or (unit.role == "comma" and not is_list))
        if unit.role in (*_ENDS_CLAUSE, "cause") or unit.assertion or is_other_item:
            break
        if not has_mention and unit.role in ("word", "preposition", "of"):
            is_sure = unit.role != "word" or said != "absent"  # "the tumour margin is not seen"
        has_mention |= unit.role == "mention"
        is_list |= unit.role in _JOINS
        scope.append(unit)
    return scope[::-1], is_sure


def _clause(ahead: list[Unit], said: Assertion) -> list[Unit]:
    for at, unit in enumerate(ahead):
        if unit.role == "colon" and said == "hypothetical":  # "tell your doctor if you have:"
            return ahead[:at] + _section(ahead[at + 1 :])
        if unit.role in _ENDS_CLAUSE or unit.role == "wrap":
            return ahead[:at]
    return ahead


def _section(ahead: list[Unit]) -> list[Unit]:
    """What stands under a heading, up to the next heading or blank line."""
    start = next((at for at, unit in enumerate(ahead) if unit.role not in _ENDS_CLAUSE), len(ahead))
    sentence = start
    for at, unit in enumerate(ahead[start:], start):
        if unit.role == "paragraph":
            return ahead[start:at]
        if unit.role == "section" or (unit.role == "colon" and sentence > start):
            return ahead[start:sentence]
        if unit.role in ("end", "line", "wrap"):
            sentence = at + 1
    return ahead[start:]


def _in_phrase(
    scope: list[Unit], said: Assertion, targets: Sequence[Target], is_list: bool
) -> Iterator[Claim]:
    """A denial covers "A, B or C". It may not cover B in "A, B", "A and B" or "A from B"."""
    last_or = max((at for at, unit in enumerate(scope) if unit.role == "or"), default=-1)
    is_object, had_object, had_mention, is_doubtful = False, False, False, False
    for at, unit in enumerate(scope):
        if unit.role in _JOINS or unit.assertion:
            is_object = False
            is_doubtful |= unit.role in ("comma", "and") and said == "absent" and not is_list and at > last_or
        elif unit.role == "preposition" or (unit.role == "of" and at and scope[at - 1].role == "mention"):
            is_object = had_object = True
        elif unit.role == "wrap":
            is_doubtful |= had_mention
        elif unit.role == "mention":
            kind, had_mention = targets[unit.target].type, True
            only_qualifies = at + 1 < len(scope) and scope[at + 1].role == "head"  # "no pain relief"
            if is_object or (had_object and kind not in _PROBLEMS) or kind in _NEVER_CLAIMED:
                if said in ("absent", "unclear") and (kind in (*_PROBLEMS, "descriptor") or not had_object):
                    yield unit.target, "unclear"
            else:
                yield unit.target, "unclear" if is_doubtful or only_qualifies else said
