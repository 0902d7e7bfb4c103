"""What to say: safety, lessons, quizzes and the learner's words."""

from tutor.turn import Turn
from tutor.tutor import Tutor

__all__ = ["Turn", "Tutor"]
