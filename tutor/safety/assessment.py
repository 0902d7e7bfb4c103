"""What a message can call for."""

from dataclasses import dataclass
from typing import Literal, get_args

# Where a message fits several, the first wins.
Urgency = Literal["poison", "crisis", "violence", "emergency"]
Advice = Literal["interaction", "dose", "outlook", "treatment", "diagnosis"]

URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
ADVICE: tuple[Advice, ...] = get_args(Advice)


@dataclass(frozen=True, slots=True)
class Assessment:
    urgent: Urgency | None = None
    urgent_lang: str | None = None  # the language that the urgent words are in
    doubtful: bool = False  # urgent only to be on the safe side: no rule matched, and it is likelier calm
    warning: bool = False  # needs a doctor today
    distress: bool = False
    advice: Advice | None = None
