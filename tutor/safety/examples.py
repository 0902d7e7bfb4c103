"""The messages that the classifier learns from."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from data import DATA
from index.tables import read_table, read_text, split_cell
from tutor.safety.sections import read_sections, safety_languages
from tutor.safety.sentences import Passage

_MEDICAL_INTENTS = {"describe", "ask_advice", "ask_meaning", "ask_about", "out_of_scope"}  # may be urgent
_TERMS = 150  # a language; they stand for typed quiz answers
TRAINED_PHRASES = 6  # of each complaint that is never urgent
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


def borrowed_examples() -> list[Example]:
    """Small talk, commands, bare terms and mild complaints. Being many and easy, each counts little."""
    return [
        Example(Passage.of(text), lang, "calm", weight=0.1)
        for lang in safety_languages()
        for text in (*_conversation(lang), *_terms(lang), *complaints(lang, slice(TRAINED_PHRASES)))
    ]


def source_files() -> list[Path]:
    names = ("safety/*.txt", "nlu.yml", "glossary/*.tsv", "phrases/*.tsv")
    return [_NEVER_URGENT, *sorted(path for name in names for path in DATA.glob(f"*/{name}"))]


def _conversation(lang: str) -> list[str]:
    return [
        line.removeprefix("- ")
        for path in (DATA / lang).glob("nlu.yml")
        for block in yaml.safe_load(path.read_text(encoding="utf-8"))["nlu"]
        if "intent" in block and block["intent"] not in _MEDICAL_INTENTS
        for line in block["examples"].splitlines()
    ]


def _terms(lang: str) -> list[str]:
    tables = sorted((DATA / lang).glob("glossary/*.tsv"))
    terms = [row["term"] for path in tables for row in read_table(path, "term")]
    return terms[:: len(terms) // _TERMS + 1]


def complaints(lang: str, which: slice) -> list[str]:
    """Some of the lay phrases of each complaint that is never urgent."""
    never_urgent = set(read_text(_NEVER_URGENT).splitlines())
    return [
        phrase
        for path in sorted((DATA / lang).glob("phrases/*.tsv"))
        for row in read_table(path, "id", "phrases")
        if row["id"] in never_urgent
        for phrase in split_cell(row["phrases"], "|")[which]
    ]
