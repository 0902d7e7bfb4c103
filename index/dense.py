"""Choose which names and passages get a vector. Brands and the rarest names are found by spelling alone."""

from collections.abc import Iterator
from itertools import groupby

from index.concepts import UNRANKED
from index.store import ConceptStore
from index.writer import CURATED

NAMES = "names"
PASSAGES = "passages"
PASSAGE_TOKENS = 32  # a definition's opening says what it is about

_MOST_NAMES = 150_000  # the budgets that keep a 350,000-concept source within memory
_MOST_PASSAGES = 100_000
_SOURCE_SYNONYMS = {True: 8, False: 2}  # for a glossary concept, and for another
_LONGEST_RARE_TERM = 3  # words


def dense_names(store: ConceptStore) -> list[tuple[int, str]]:
    """Concept numbers with English names, in ascending order."""
    rows = store.query(
        "SELECT number, type, rank, records, kind, text, trust >= ? FROM concepts "
        "JOIN names ON concept = number JOIN sources ON source = sources.key "
        "WHERE lang = 'en' AND kind != 'abbreviation' "
        "AND (rank < ? OR (type NOT IN ('drug', 'anatomy') AND flags = '[]')) "
        "ORDER BY number, names.rowid",
        CURATED,
        UNRANKED,
    )
    definitions = dict(
        store.query("SELECT concept, text FROM passages WHERE source = 'glossary' AND lang = 'en'")
    )
    curated = {name.lower() for *_, name, is_curated in rows if is_curated}
    chosen = []
    for (number, concept_type, rank, records), own in groupby(rows, lambda row: row[:4]):
        names = [row[4:] for row in own]
        _, term, is_curated = names[0]
        if is_curated or (term.lower() not in curated and _is_known(names, records)):
            texts = _telling_names(names, is_drug=concept_type == "drug", is_ranked=rank < UNRANKED)
            chosen += [(number, text) for text in dict.fromkeys(texts)]
            if number in definitions and concept_type in ("symptom", "disease", "procedure"):
                chosen.append((number, definitions[number]))  # a plain definition reads like a description
    return chosen[:_MOST_NAMES]


def dense_passages(store: ConceptStore, concepts: set[int]) -> list[tuple[int, str]]:
    """Passage numbers with texts: a known concept's first, and all from sources trusted above Mondo."""
    rows = store.query(
        "SELECT number, concept, passages.title, text, trust > 0.6, records > 1 FROM passages "
        "JOIN (SELECT number AS concept, records FROM concepts) USING (concept) "
        "JOIN sources ON source = sources.key WHERE lang = 'en' ORDER BY number"
    )
    chosen = []
    for concept, own in groupby(rows, lambda row: row[1]):
        for place, (number, _, title, text, is_trusted, is_attested) in enumerate(own):
            if is_trusted or (place == 0 and is_attested and concept in concepts):
                chosen.append((number, f"{title}: {text}"))
    return chosen[:_MOST_PASSAGES]


def _is_known(names: list[tuple[str, str, bool]], records: int) -> bool:
    """Whether several sources have the concept, it has a lay name, or its term is short."""
    term = names[0][1]
    if any(letter.isdigit() for letter in term):
        return False
    return (
        records > 1
        or any(kind == "everyday" for kind, *_ in names)
        or len(term.split()) <= _LONGEST_RARE_TERM
    )


def _telling_names(names: list[tuple[str, str, bool]], *, is_drug: bool, is_ranked: bool) -> Iterator[str]:
    room = 0 if is_drug else _SOURCE_SYNONYMS[is_ranked]
    for kind, text, is_curated in names:
        if kind in ("term", "everyday", "phrase") or (is_curated and not is_drug):
            yield text
        elif room:
            room -= 1
            yield text
