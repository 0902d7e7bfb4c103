"""A word on a learner's list: its level, its answers and its next review."""

from datetime import datetime
from typing import Any, Literal

from fsrs import Card, Rating, Scheduler
from pydantic import BaseModel

TOP_LEVEL = 4
MAX_ANSWERS = 100  # kept for each word

QuestionKind = Literal[
    "surface",  # a phrase -> the term, from three
    "concept",  # the term -> its meaning, from three
    "recall",  # a phrase -> the term, typed
]

# A round gives the practice within a day, so the scheduler only plans days.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


class Word(BaseModel):
    concept: str
    added: float  # seconds since the epoch, as is `due`
    due: float
    phrase: str = ""
    level: int = 0
    answers: list[tuple[QuestionKind, bool]] = []  # oldest first
    card: Any = None  # the scheduler's record, once answered

    @classmethod
    def new(cls, concept: str, now: datetime, phrase: str = "") -> "Word":
        return cls(concept=concept, added=now.timestamp(), due=now.timestamp(), phrase=phrase)

    def answered(self, kind: QuestionKind, right: bool, helped: bool, now: datetime) -> "Word":
        rating = Rating.Again if not right else Rating.Hard if helped else Rating.Good
        before = Card.from_dict(self.card) if self.card else Card(card_id=0, due=now)
        card, _ = _SCHEDULER.review_card(before, rating, now)
        changes = {
            "level": min(TOP_LEVEL, self.level + 1) if right else max(0, self.level - 1),
            "answers": [*self.answers, (kind, right)][-MAX_ANSWERS:],
            "card": card.to_dict(),
            "due": card.due.timestamp(),
        }
        return self.copy(update=changes)
