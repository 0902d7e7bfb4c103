"""What an operator can set."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from index.errors import LaytermError


@dataclass(frozen=True)
class TutorSettings:
    database_url: str = ""  # a SQLAlchemy URL; empty for a SQLite file in the data folder
    emergency_number: str = ""  # empty for "your local emergency number", which is right anywhere
    crisis_number: str = ""
    poison_number: str = ""
    retention_days: int = 180  # a learner who stays away this long is erased
    conversation_minutes: int = 60  # a conversation ends after this long without a message
    max_message_length: int = 20_000  # characters; an uploaded document has the linker's limit instead
    collect_reports: bool = False  # keep unknown words and "not what I meant" for the review sheet
    # Safety wording that reviewers corrected, by reply and language. It is no setting in endpoints.yml.
    wording: Mapping[tuple[str, str], str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        for name in ("retention_days", "conversation_minutes", "max_message_length"):
            if getattr(self, name) < 1:
                raise LaytermError(f"The setting {name} must be at least 1.")
