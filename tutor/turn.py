"""What the tutor receives."""

from dataclasses import dataclass, field
from datetime import datetime, timezone

CONFIDENT = 0.6  # below this, an intent gives way to any medical word in the message
VERY_CONFIDENT = 0.85


@dataclass(frozen=True)
class Turn:
    learner: str
    text: str = field(repr=False)
    request: str = "unclear"  # what the NLU model and the rules made of the text
    confidence: float = 1.0
    lang: str = ""  # the page's language, if it names one
    group: bool = False
    attachment: bool = False
    document: bool = False
    time: datetime = field(default_factory=lambda: datetime.now(timezone.utc))
