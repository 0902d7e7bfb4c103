"""The messages that the classifier learns from."""

import zlib
from dataclasses import dataclass
from pathlib import Path

import yaml

from data import DATA
from index.tables import read_table, read_text, split_cell
from tutor.safety.rules import rules_for
from tutor.safety.sections import read_sections, safety_languages
from tutor.safety.sentences import Passage

_TERMS = 150  # a language; they stand for typed quiz answers
_COMPLAINTS = 2_500  # a language
_HELD_OUT_SHARE = 6  # one message in this many
_NEVER_URGENT = DATA / "never-urgent.txt"


@dataclass(frozen=True, slots=True)
class Example:
    passage: Passage
    lang: str
    label: str  # an urgency, or "calm"
    weight: float = 1.0


def written_examples() -> list[Example]:
    return [
        Example(Passage.of(text), lang, label)
        for lang in safety_languages()
        for label, texts in read_sections(lang, "messages").items()
        for text in texts
    ]


def is_held_out(example: Example) -> bool:
    """The encoder never trains on these, so they can show where the threshold belongs."""
    return zlib.crc32(example.passage.plain.encode()) % _HELD_OUT_SHARE == 0


def borrowed_examples() -> list[Example]:
    """Intent examples, bare terms and mild complaints. Being many and easy, each counts little."""
    return [
        Example(Passage.of(text), lang, "calm", weight=0.1)
        for lang in safety_languages()
        for text in (
            *_conversation(lang),
            *_spread(_terms(lang), _TERMS),
            *_spread(complaints(lang), _COMPLAINTS),
        )
    ]


def source_files() -> list[Path]:
    names = ("safety/*.txt", "nlu.yml", "glossary/*.tsv", "phrases/*.tsv")
    return [_NEVER_URGENT, *sorted(path for name in names for path in DATA.glob(f"*/{name}"))]


def intent_examples(lang: str) -> dict[str, list[str]]:
    return {
        block["intent"]: [line.removeprefix("- ") for line in block["examples"].splitlines()]
        for path in (DATA / lang).glob("nlu.yml")
        for block in yaml.safe_load(path.read_text(encoding="utf-8"))["nlu"]
        if "intent" in block
    }


def is_calm(text: str, lang: str) -> bool:
    """Of an intent's example. The few that are urgent say so plainly."""
    return not rules_for(lang).urgency(Passage.of(text).plain)


def _conversation(lang: str) -> list[str]:
    return [text for texts in intent_examples(lang).values() for text in texts if is_calm(text, lang)]


def _terms(lang: str) -> list[str]:
    tables = sorted((DATA / lang).glob("glossary/*.tsv"))
    return [row["term"] for path in tables for row in read_table(path, "term")]


def _spread(texts: list[str], most: int) -> list[str]:
    return texts[:: len(texts) // most + 1]


def complaints(lang: str) -> list[str]:
    """The lay phrases of each complaint that is never urgent."""
    never_urgent = set(read_text(_NEVER_URGENT).splitlines())
    return [
        phrase
        for path in sorted((DATA / lang).glob("phrases/*.tsv"))
        for row in read_table(path, "id", "phrases")
        if row["id"] in never_urgent
        for phrase in split_cell(row["phrases"], "|")
    ]
