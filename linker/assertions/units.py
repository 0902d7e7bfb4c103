"""A text as a row of mentions, cues, marks and other words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from index.concepts import ConceptType
from linker.assertions.cues import cues_for
from linker.assertions.tokens import BULLET, LINE, PARAGRAPH, STOP, WRAP, Token, tokens_of
from linker.mentions import Assertion
from linker.text import Text

Claim = tuple[int, Assertion]  # a mention's number, and what one cue says of it

PROBLEMS = ("symptom", "disease")
NEVER_CLAIMED = ("anatomy", "person", "place")  # "no pleural or pericardial effusion" denies no organ
STOPS = ("stop", "turn", "speaker")

_MARK_ROLES = {
    STOP: "end",
    "?": "end",
    ";": "semicolon",
    LINE: "line",
    BULLET: "line",
    WRAP: "wrap",
    PARAGRAPH: "paragraph",
    ",": "comma",
    ":": "colon",
}
_FORWARD = ("phrase", "list", "history", "clause", "sentence")
_LEAVE_A_LINE_OPEN = frozenset((*_FORWARD, "comma", "or", "and", "with", "preposition"))


class Target(NamedTuple):
    start: int
    end: int
    type: ConceptType


@dataclass(frozen=True, slots=True)
class Unit:
    role: str  # a cue's role, a mark's, "word" or "mention"
    assertion: Assertion | None = None
    target: int = -1  # which mention
    is_bullet: bool = False  # of a line end


def units_of(text: Text, targets: Sequence[Target]) -> list[Unit]:
    """A cue inside a mention ("no appetite") is no cue; a mention inside a cue ("ruled out") is no unit."""
    cues, tokens = cues_for(text.lang), tokens_of(text)
    owners = _owners(tokens, targets)
    units: list[Unit] = []
    at = 0
    while at < len(tokens):
        owner, key, last = owners[at], tokens[at].key, units[-1].role if units else ""
        cue, end = cues.longest(tokens, at) or (None, at + 1)
        if cue and cue.role == "suffix" and last != "mention":
            cue = None
        cuts_a_mention = owners[end - 1] >= 0 and owners[end - 1] == owners[end]
        if cue and cuts_a_mention and owner < 0 and cue.role in _FORWARD:  # "don't feel" and "feel sick"
            cuts_a_mention, end = False, owners.index(owners[end], at)
        if cue and not cuts_a_mention and (cue.assertion or owner < 0 or cue.role in (*STOPS, "cause")):
            units.append(Unit(cue.role, cue.assertion))
            at = end
        elif owner >= 0:
            if last == "mention" and key.startswith(cues.attached):
                units.append(Unit("preposition"))
            units.append(Unit("mention", target=owner))
            while owners[at] == owner:
                at += 1
        else:
            if key not in (LINE, WRAP, BULLET) or last not in _LEAVE_A_LINE_OPEN:
                role = _MARK_ROLES.get(key, "filler" if key.isdigit() else "word")
                units.append(Unit(role, is_bullet=key == BULLET))
            at += 1
    return units


def _owners(tokens: list[Token], targets: Sequence[Target]) -> list[int]:
    """For each token and one past the last, the number of the mention that it lies in, or -1."""
    owners, number = [], 0
    for token in tokens:
        while number < len(targets) and targets[number].end <= token.start:
            number += 1
        owners.append(number if number < len(targets) and targets[number].start < token.end else -1)
    return [*owners, -1]
