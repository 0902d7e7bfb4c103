"""How far each cue reaches, and which cue wins a mention."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from index.keys import fold
from index.store import ConceptStore
from linker.assertions.frames import framed
from linker.assertions.inner_denial import own_assertion
from linker.assertions.units import NEVER_CLAIMED, PROBLEMS, STOPS, Claim, Target, Unit, units_of
from linker.mentions import Assertion, Mention
from linker.text import Text

_PRECEDENCE: tuple[Assertion, ...] = ("hypothetical", "other_person", "unclear", "absent", "possible", "past")
_LONGEST_SCOPE = 120  # units, which keeps the work linear
_NEAR = 4  # units in which a bare "not" may bear on a mention

_TREATMENTS = ("procedure", "device")
_ONLY = {  # the types that a reach is limited to
    "result": PROBLEMS,
    "suffix": PROBLEMS,
    "dated": _TREATMENTS,
    "procedure": ("procedure",),
}
_BACKWARD = ("before", "result", "dated")
_LISTS = ("list", "history")
_FRAMES = ("document", "topic", "sentence")
_FILLERS = ("filler", "definite")
_JOINS = ("comma", "and", "or")
_ENDS_CLAUSE = ("end", "line", "paragraph", "colon", "semicolon", *STOPS, "section", "chapter")
_ENDS_PHRASE = (*_ENDS_CLAUSE, "verb", "cause")


def with_assertions(text: Text, mentions: Sequence[Mention], store: ConceptStore) -> list[Mention]:
    said = assertions(text, [Target(m.start, m.end, m.concept.type) for m in mentions])
    return [
        replace(
            mention,
            assertion=own_assertion(mention, text.lang, store) if each == "present" else each,
        )
        for mention, each in zip(mentions, said, strict=True)
    ]


def assertions(text: Text, targets: Sequence[Target]) -> list[Assertion]:
    """One for each target. Targets come in text order and do not overlap."""
    if not targets:
        return []
    units = units_of(text, targets)
    claims: dict[int, set[Assertion]] = {unit.target: set() for unit in units if unit.role == "mention"}
    histories: list[int] = []
    for at, cue in enumerate(units):
        if cue.assertion and cue.role not in _FRAMES:
            for number, assertion in _claims(units, at, cue.assertion, targets):
                if not _applies(cue, targets[number].type):
                    continue
                if cue.role == "history" and targets[number].type in PROBLEMS:
                    histories.append(number)
                else:
                    claims[number].add(assertion)
    for number in _not_diagnosed(histories, claims, text, targets):
        claims[number].add("past")
    for number, assertion in framed(units, targets):
        claims[number].add(assertion)
    return [_winner(claims.get(number, {"unclear"})) for number in range(len(targets))]


def _applies(cue: Unit, kind: str) -> bool:
    """Whether a cue can speak of such a mention."""
    if cue.role in _ONLY:
        return kind in _ONLY[cue.role]
    if cue.assertion == "hypothetical":  # the drug in "heparin prophylaxis" is given
        return kind != "drug" or cue.role not in ("phrase", "list", "before")
    return (cue.assertion, cue.role, kind) != ("past", "section", "drug")


def _not_diagnosed(
    histories: list[int], claims: dict[int, set[Assertion]], text: Text, targets: Sequence[Target]
) -> list[int]:
    """A "history of" the very thing that a report gives as its diagnosis is the present illness."""
    names = [fold(text.raw[target.start : target.end]) for target in targets]
    plain = {number for number, said in claims.items() if said == {"present"}}.difference(histories)
    diagnoses = {names[number] for number in plain}
    return [number for number in histories if names[number] not in diagnoses]


def _winner(claims: set[Assertion]) -> Assertion:
    return next((assertion for assertion in _PRECEDENCE if assertion in claims), "present")


def _claims(units: list[Unit], at: int, said: Assertion, targets: Sequence[Target]) -> Iterator[Claim]:
    role, ahead = units[at].role, units[at + 1 : at + 1 + _LONGEST_SCOPE]
    previous = units[at - 1] if at else Unit("end")
    if role == "suffix":
        yield previous.target, said
        return
    if said == "absent" and role not in _BACKWARD and previous.role in ("phrase", "next"):
        said = "absent" if previous.assertion == "past" else "unclear"  # "probably no", "not without"
    if role in (*_BACKWARD, "between"):
        kinds = (*PROBLEMS, "procedure") if said == "past" else PROBLEMS
        scope = _subject(units[max(0, at - _LONGEST_SCOPE) : at], targets, kinds)
        yield from _in_phrase(scope, said, targets, is_list=True, heads=("mention", "word"))
    if role in ("clause", "section", "chapter"):
        scope = _clause(ahead, said) if role == "clause" else _section(ahead)
        for unit in scope:
            if unit.role == "mention" and targets[unit.target].type not in NEVER_CLAIMED:
                yield unit.target, said
    elif role not in _BACKWARD:
        scope = _phrase(ahead, said, is_list=role in _LISTS)
        if said in ("past", "hypothetical"):
            scope = _same_subject(scope, targets, role)
        if role == "next" and next((u.role for u in scope if u.role not in _FILLERS), "") != "mention":
            scope, said = scope[:_NEAR], "unclear"
        yield from _in_phrase(scope, said, targets, is_list=role in _LISTS)


def _phrase(ahead: list[Unit], said: Assertion, is_list: bool) -> list[Unit]:
    """Up to the next verb or cue. A denial outlasts the hedge in "no mass to suggest cancer"."""
    scope: list[Unit] = []
    for at, unit in enumerate(ahead):
        if not scope and unit.role in ("colon", "line") and is_list:
            continue
        if not scope and unit.role in ("verb", "cause") and said == "possible":  # "thought to be due to"
            continue
        is_new_item = bool(scope) and scope[-1].role in ("comma", "and")
        is_outlasted = said == "absent" and unit.assertion in ("possible", "past") and not is_new_item
        if unit.role == "colon" and scope and scope[-1].role == "mention" and len(scope) == 1:
            return []  # the label of a form's next field
        if unit.role == "verb" and (is_list or said == "hypothetical"):
            return [*scope, Unit("head")]  # in "denies fever and cough is better"
        if unit.role in _ENDS_PHRASE or (unit.assertion and not is_outlasted):
            break
        if (unit.role == "degree" and is_new_item) or (unit.role == "comma" and not scope):
            break
        if unit.role == "comma" and said != "absent" and not is_list and not _offers_choice(ahead[at:]):
            break
        scope.append(unit)
    return scope


def _same_subject(scope: list[Unit], targets: Sequence[Target], role: str) -> list[Unit]:
    """Ends where a new subject starts: "on the prior scan | the mass", "s/p bypass, | anaemia"."""
    joins = {"list": ("comma",), "phrase": _JOINS}.get(role, ())
    first_kind, is_new_item = "", False
    for at, unit in enumerate(scope):
        if unit.role in _FILLERS and at and scope[at - 1].role in ("mention", "word"):
            return scope[:at]
        if unit.role == "preposition" and role == "procedure":
            return scope[:at]
        is_new_item |= unit.role in joins
        if unit.role == "mention" and (kind := targets[unit.target].type) not in ("descriptor", "anatomy"):
            if is_new_item and first_kind in _TREATMENTS and kind in PROBLEMS:
                return scope[:at]
            first_kind = first_kind or kind
    return scope


def _offers_choice(rest: list[Unit]) -> bool:
    """Whether a list goes on to an "or", as in "may be scarring, collapse or infection"."""
    ends = (*_ENDS_PHRASE, "or", "and")
    return next((unit.role for unit in rest if unit.role in ends or unit.assertion), "") == "or"


def _subject(behind: list[Unit], targets: Sequence[Target], kinds: Sequence[str]) -> list[Unit]:
    """What a cue such as "was not seen" speaks of. Only these kinds make a list."""
    scope: list[Unit] = []
    last_kind, first_join = "", 0
    for unit in reversed(behind):
        if unit.role == "verb" and last_kind:  # in "she has asthma and pneumonia was ruled out"
            scope = scope[:first_join] if first_join and last_kind in PROBLEMS else scope
            break
        if unit.role in (*_ENDS_CLAUSE, "cause", "with") or unit.assertion:
            break
        if unit.role in _JOINS:
            if last_kind not in kinds or (unit.role == "comma" and not first_join):
                break
            first_join = first_join or len(scope)
        elif unit.role == "mention":
            last_kind = last_kind or targets[unit.target].type
        scope.append(unit)
    return scope[::-1]


def _clause(ahead: list[Unit], said: Assertion) -> list[Unit]:
    for at, unit in enumerate(ahead):
        if unit.role == "colon" and said == "hypothetical":  # "tell your doctor if you have:"
            return ahead[:at] + _section(ahead[at + 1 :])
        if unit.role in (*_ENDS_CLAUSE, "wrap") or (unit.role == "cause" and said == "hypothetical"):
            return ahead[:at]
    return ahead


def _section(ahead: list[Unit]) -> list[Unit]:
    """What stands under a heading, up to the next heading or blank line."""
    start = next((at for at, unit in enumerate(ahead) if unit.role not in _ENDS_CLAUSE), len(ahead))
    sentence = start
    for at, unit in enumerate(ahead[start:], start):
        if unit.role == "paragraph":
            return ahead[start:at]
        if unit.role in ("section", "chapter") or (unit.role == "colon" and sentence > start):
            return ahead[start:sentence]
        if unit.role in ("end", "semicolon", "line", "wrap"):
            sentence = at + 1
    return ahead[start:]


def _in_phrase(
    scope: list[Unit], said: Assertion, targets: Sequence[Target], is_list: bool, heads: Sequence[str] = ()
) -> Iterator[Claim]:
    """A denial covers "A, B or C". It may not cover B in "A, B", "A and B" or "A from B".

    A mention before one of `heads` only qualifies that word, as in "no pain relief".
    """
    roles = ["", *(unit.role for unit in scope), ""]
    last_or = max((at for at, unit in enumerate(scope) if unit.role == "or"), default=-1)
    is_denial = said in ("absent", "unclear")
    is_object = had_object = had_mention = is_doubtful = False
    for at, unit in enumerate(scope):
        if unit.role in _JOINS or unit.assertion:
            is_object &= said == "past" and unit.role == "and"  # "a fall with pain and swelling"
            is_doubtful |= is_denial and unit.role in ("comma", "and") and not is_list and at > last_or
        elif unit.role == "with" or (unit.role == "preposition" and said != "past"):
            is_object = is_denial or had_mention or said == "past"
            had_object |= is_object
        elif unit.role == "wrap":
            is_doubtful |= had_mention
        elif unit.role in _FILLERS:  # in "without treatment the cancer grows"
            is_doubtful |= is_denial and roles[at] == "mention" and roles[at + 2] in ("mention", "word")
            if unit.role == "definite":  # "no trouble passing the stricture", "to avoid the varices"
                is_object |= is_denial and roles[at] == "word"
                is_object |= said == "hypothetical" and roles[at + 2] == "mention"
        elif unit.role == "mention":
            kind, had_mention = targets[unit.target].type, True
            is_taken = said == "past" and kind == "drug" and roles[at] == "preposition"  # "on warfarin"
            is_done = said == "hypothetical" and kind in _TREATMENTS and roles[at + 2] == "head"
            if (
                is_object
                or is_taken
                or is_done
                or (had_object and kind not in PROBLEMS)
                or kind in NEVER_CLAIMED
            ):
                if is_denial and (kind in (*PROBLEMS, "descriptor") or not had_object):
                    yield unit.target, "unclear"
            else:
                only_qualifies = is_denial and roles[at + 2] in ("head", *heads)
                yield unit.target, "unclear" if is_doubtful or only_qualifies else said
