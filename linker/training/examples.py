"""What training learns from: the index's names and phrases, and sentences with their mentions marked."""

import random
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from data import DATA
from index.concepts import UNRANKED
from index.keys import fold, words_in
from index.store import ConceptStore
from index.tables import word_list
from linker.evaluation.corpus import Document
from linker.lexicon import listed

_HELD_OUT_SHARE = 8  # one text in this many
_SOURCE_NAMES = 6  # a concept
_MARKED = re.compile(r"\[([^\]]*)\]")


@dataclass(frozen=True, slots=True)
class Naming:
    """A text that means a concept."""

    concept: str  # its id
    type: str
    kind: str  # a NameKind, or "definition"
    text: str
    in_glossary: bool


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    mentions: tuple[tuple[int, int], ...]  # start and end
    marks: Literal["all", "problems", "one"] = "all"  # which mentions its labeller marked

    def leaves_unmarked(self, concept_type: str, *, is_everyday: bool) -> bool:
        """Whether a true mention of this type may stand in it without a mark."""
        if self.marks == "all":
            return bool(self.mentions) and concept_type in ("anatomy", "descriptor", "person", "place")
        return self.marks == "one" or not is_everyday or concept_type not in ("symptom", "disease")


def is_held_out(naming: Naming) -> bool:
    """The encoder never trains on these phrases, so the ranker can learn from them how sure to be."""
    is_lay = naming.kind == "phrase" or (naming.kind == "everyday" and not naming.in_glossary)
    return is_lay and zlib.crc32(naming.text.lower().encode()) % _HELD_OUT_SHARE == 0


def namings(store: ConceptStore, share: float = 1) -> list[Naming]:
    """The glossary's English texts, and the names of other concepts that several sources have.

    `share` is the part of the concepts to take.
    """
    rows = store.query(
        "SELECT id, type, kind, text, rank < ?1, source = 'glossary' OR kind = 'phrase' "
        "FROM concepts JOIN names ON concept = number WHERE lang = 'en' "
        "AND (rank < ?1 OR (type != 'drug' AND (records > 1 OR id LIKE 'HP:%' AND codes LIKE '%snomed%'))) "
        "UNION ALL SELECT id, type, 'definition', text, 1, 1 FROM passages "
        "JOIN concepts ON concepts.number = concept "
        "WHERE source = 'glossary' AND lang = 'en' AND type != 'drug' ORDER BY 1",
        UNRANKED,
    )
    chosen = []
    for owner, own in groupby(rows, lambda row: row[0]):
        if zlib.crc32(owner.encode()) > share * 2**32:
            continue
        room = _SOURCE_NAMES
        for concept_id, concept_type, kind, text, in_glossary, is_own in own:
            is_source_name = room and kind != "abbreviation" and concept_type != "drug" and len(text) < 50
            if is_own or is_source_name:
                room -= not is_own
                chosen.append(Naming(concept_id, concept_type, kind, text, bool(in_glossary)))
    return chosen


def marked_sentences() -> list[Sentence]:
    """The model-labelled sentences, whose mentions stand in square brackets."""
    names = sorted(f"sentences/{path.stem}" for path in (DATA / "en" / "sentences").glob("*.txt"))
    return [parse_marked(line) for name in names for line in word_list("en", name)]


def parse_marked(line: str) -> Sentence:
    found = enumerate(_MARKED.finditer(line))
    return Sentence(
        _MARKED.sub(r"\1", line), tuple((m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in found)
    )


def document_sentences(documents: Sequence[Document]) -> list[Sentence]:
    """English documents whose mentions are all unbroken stretches of text."""
    only_problems = {m.type for document in documents for m in document.mentions} == {"problem"}
    sentences = []
    for document in documents:
        spans = [(m.start, m.end) for m in document.mentions if m.start is not None and m.end is not None]
        if document.lang == "en" and len(spans) == len(document.mentions):
            sentences.append(
                Sentence(document.text, tuple(sorted(set(spans))), "problems" if only_problems else "all")
            )
    return sentences


def everyday_fragments(count: int, rng: random.Random) -> list[str]:
    """Two or three words of an everyday sentence, none of them a function word: "cold weather"."""
    fragments = set()
    for sentence in everyday_sentences():
        words = [word.text for word in words_in(sentence)]
        for size in (2, 3):
            runs = (words[at : at + size] for at in range(len(words) - size + 1))
            fragments |= {
                " ".join(run) for run in runs if listed("en", "function-words").isdisjoint(map(fold, run))
            }
    return rng.sample(sorted(fragments), min(count, len(fragments)))


def everyday_sentences() -> list[str]:
    return [sentence.text for sentence in marked_sentences() if not sentence.mentions]
