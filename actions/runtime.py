"""The tutor that the actions share."""

from threading import Lock

from linker import Linker
from tutor import Tutor
from tutor.settings import TutorSettings

_lock = Lock()
_tutor: Tutor | None = None


def use_tutor(tutor: Tutor) -> None:
    global _tutor
    _tutor = tutor


def current_tutor() -> Tutor:
    """The one handed over, or under a stock action server one with the default settings."""
    global _tutor
    with _lock:
        _tutor = _tutor or Tutor(Linker.open(), TutorSettings())
        return _tutor
