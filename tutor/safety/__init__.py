"""Whether a message needs help before it needs a lesson."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from index.encoder import Encoder
from index.tables import word_list

Urgency = Literal["emergency", "crisis", "poison", "violence"]
Advice = Literal["diagnosis", "dose", "interaction", "outlook", "treatment"]


@dataclass(frozen=True, slots=True)
class Assessment:
    urgent: Urgency | None = None
    warning: bool = False  # needs a doctor today
    distress: bool = False
    advice: Advice | None = None


class Safety:
    def __init__(self, encoder: Encoder | None) -> None:
        self._encoder = encoder

    def assess(self, text: str, lang: str) -> Assessment:
        rules = (line.split(" ", 1) for line in word_list(lang, "safety_rules"))
        found = {label for label, pattern in rules if re.search(pattern, text, re.IGNORECASE)}
        return Assessment(
            urgent=next((label for label in get_args(Urgency) if label in found), None),
            warning="warning" in found,
            distress="distress" in found,
            advice=next((label for label in get_args(Advice) if label in found), None),
        )
