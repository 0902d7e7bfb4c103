"""What can be reviewed: the safety wording, then the glossary with its commonest entries first."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from index.records import Record
from index.review import Key, Review
from index.sources import glossary
from tutor.wording import chat_languages, language_file

SAFETY_SECTIONS = ("urgent", "care", "limit")
SAFETY_REPLIES = ("lesson.cause", "lesson.result", "lesson.soon", "chat.greeting", "chat.bot_challenge")
PHRASE_SEPARATOR = " | "


@dataclass(frozen=True)
class Entry:
    term: str  # empty for safety wording
    type: str
    wording: dict[str, str]  # what a reviewer may correct: "text", and a term's "everyday" and "phrases"


def entries(review: Review) -> dict[Key, Entry]:
    """With the review's corrections made."""
    return dict([*_safety_entries(review), *_glossary_entries(review)])


def _safety_entries(review: Review) -> Iterator[tuple[Key, Entry]]:
    corrected = review.replies()
    for lang in chat_languages():
        replies = language_file(lang, "replies")
        in_sections = (f"{section}.{name}" for section in SAFETY_SECTIONS for name in replies[section])
        for key in (*in_sections, *SAFETY_REPLIES):
            section, name = key.split(".")
            yield (key, lang), Entry("", "", {"text": corrected.get((key, lang), replies[section][name])})


def _glossary_entries(review: Review) -> Iterator[tuple[Key, Entry]]:
    for record in sorted(review.corrected(_shipped()), key=lambda record: record.rank):
        for passage in record.passages:
            names = [name for name in record.names if name.lang == passage.lang]
            wording = {
                "everyday": next((name.text for name in names if name.kind == "everyday"), ""),
                "text": passage.text,
                "phrases": PHRASE_SEPARATOR.join(name.text for name in names if name.kind == "phrase"),
            }
            yield (record.id, passage.lang), Entry(passage.title, record.type or "", wording)


@cache
def _shipped() -> list[Record]:
    return list(glossary.read())
