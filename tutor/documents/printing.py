"""An explained document as plain text, and as one HTML page that needs no script and no network."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from index.keys import name_key
from linker.mentions import Mention
from tutor.documents.explained import Explained
from tutor.documents.wording import say

_PASSAGE_END = re.compile(r"[.!?\n][ \t\r]*\n\s*|\Z")


@dataclass
class _Passage:
    pieces: list[tuple[str, Mention | None]] = field(default_factory=list)
    glosses: list[Mention] = field(default_factory=list)


def as_text(explained: Explained) -> str:
    blocks = [*explained.notes, say(explained.lang, "note.limit")]
    for group in explained.groups():
        blocks.append(f"{group['title']}\n{'=' * len(group['title'])}")
        blocks += ["\n  ".join(filter(None, _entry(term, explained.lang))) for term in group["terms"]]
    return "\n\n".join(blocks)


def as_page(explained: Explained, title: str) -> str:
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    return environment.get_template("page.html").render(
        title=title,
        explained=explained,
        passages=_passages(explained),
        say=partial(say, explained.lang),
        labels=partial(_labels, lang=explained.lang),
        heading=_heading,
    )


def _heading(term: str, written: str) -> str:
    return term if name_key(written) == name_key(term) else f"{written}: {term}"


def _labels(explanation: dict[str, Any] | None, lang: str) -> str:
    if not explanation:
        return say(lang, "term.name_only")
    technical = say(lang, "term.technical") if explanation["technical"] else ""
    return f"{technical} {say(lang, 'term.source', source=explanation['source'])}".strip()


def _entry(term: dict[str, Any], lang: str) -> Iterator[str]:
    pronunciation = f" ({term['pronunciation']})" if term["pronunciation"] else ""
    explanation = term["explanation"] or {"text": "", "url": ""}
    yield _heading(term["term"], term["written"]) + pronunciation
    yield term["note"]  # "not found" is read before the frightening part
    yield explanation["text"]
    yield f"{_labels(term['explanation'], lang)} {explanation['url']}".strip()


def _passages(explained: Explained) -> Iterator[_Passage]:
    """They make up the whole text. A word is explained again where the text says something else of it."""
    text, waiting, at = explained.text, deque(explained.mentions), 0
    said: dict[str, str] = {}
    for ending in _PASSAGE_END.finditer(text):
        passage = _Passage()
        while waiting and waiting[0].start < ending.end():
            mention = waiting.popleft()
            passage.pieces += [(text[at : mention.start], None), (mention.text, mention)]
            at = mention.end
            if said.get(mention.concept.id) != (claim := explained.claim(mention)):
                said[mention.concept.id] = claim
                passage.glosses.append(mention)
        passage.pieces.append((text[at : ending.end()].rstrip(), None))
        at = max(at, ending.end())
        yield passage
