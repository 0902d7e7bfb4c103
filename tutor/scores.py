"""A learner's scores, after section 6.1.5 of Ningtyas's 2024 thesis on lay medical terminology."""

from collections.abc import Sequence
from statistics import fmean

from tutor.mastery import TOP_LEVEL, Word


def scores(words: Sequence[Word]) -> dict[str, int | None]:
    """Percentages; None for a score that has no answers yet."""
    naming = [[right for kind, right in word.answers if kind != "concept"] for word in words]
    meaning = [[right for kind, right in word.answers if kind == "concept"] for word in words]
    return {
        "familiarity": _percent([word.level / TOP_LEVEL for word in words if word.answers]),  # eq. 6.1
        "answer_accuracy": _percent([fmean(answers) for answers in naming if answers]),  # eq. 6.4
        "learning_rate": _percent([_late_precision(answers) for answers in naming if answers]),  # eq. 6.7
        "concept_score": _percent([answers[-1] for answers in meaning if answers]),  # eq. 6.8
    }


def _late_precision(answers: Sequence[bool]) -> float:
    """The mean, over every k, of the share right among the last k answers."""
    return fmean(fmean(answers[-k:]) for k in range(1, len(answers) + 1))


def _percent(shares: Sequence[float]) -> int | None:
    return round(100 * fmean(shares)) if shares else None
