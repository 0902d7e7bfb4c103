"""Rewrite a search query's misspelt and lay terms as a site's pages would write them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from index.errors import LaytermError
from index.keys import name_key
from linker import Linker
from linker.mentions import Mention

MAX_QUERY_LENGTH = 1_000


@dataclass(frozen=True, slots=True)
class Change:
    start: int
    end: int
    text: str
    kind: Literal["spelling", "abbreviation", "name"]
    corrected: str  # the same words, spelt right
    term: str
    concept: str


@dataclass(frozen=True, slots=True)
class Query:
    lang: str
    corrected: str  # only the spelling has changed
    normalized: str  # with professional terms in place of the rest
    expanded: str  # `corrected`, then the professional terms
    changes: tuple[Change, ...]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def normalize_query(linker: Linker, query: str, lang: str | None = None) -> Query:
    """Words whose meaning is in doubt stay as they are."""
    if len(query) > MAX_QUERY_LENGTH:
        raise LaytermError(f"A query may have at most {MAX_QUERY_LENGTH:,} characters.")
    linked = linker.link(query, lang)
    changes = tuple(filter(None, (_change(mention, linked.lang) for mention in linked.known)))
    corrected = spliced(query, [(change.start, change.end, change.corrected) for change in changes])
    normalized = spliced(query, [(change.start, change.end, change.term) for change in changes])
    added = dict.fromkeys(change.term for change in changes if change.term != change.corrected)
    return Query(linked.lang, corrected, normalized, " ".join((corrected, *added)), changes)


def _change(mention: Mention, lang: str) -> Change | None:
    concept, corrected = mention.concept, mention.correction or mention.text
    is_other_name = name_key(concept.term, lang) != name_key(corrected, lang)
    # "Due to" and "twice a day" have terms too, but nobody searches for those.
    is_subject = concept.type != "descriptor" or mention.match == "abbreviation"
    is_renamed = is_other_name and is_subject and mention.certainty == "sure" and concept.lang == lang
    if not (is_renamed or mention.correction):
        return None
    return Change(
        mention.start,
        mention.end,
        mention.text,
        "spelling" if mention.correction else "abbreviation" if mention.match == "abbreviation" else "name",
        corrected,
        concept.term if is_renamed else corrected,
        concept.id,
    )


def spliced(text: str, edits: Sequence[tuple[int, int, str]]) -> str:
    """The text with each (start, end, words) put in. Edits come in text order."""
    pieces, at = [], 0
    for start, end, words in edits:
        pieces += [text[at:start], words]
        at = end
    return "".join((*pieces, text[at:]))
