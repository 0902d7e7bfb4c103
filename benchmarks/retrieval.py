"""How often open retrieval puts a right passage first, with and without the reranker.

    python -m benchmarks.retrieval benchmarks/cases/en/retrieval.tsv WIKIPEDIA_FOLDER [--errors]

On an index without Wikipedia, the folder's leads are searched alone, each as a concept of its own, and the
index only supplies the term's synonyms. On one with Wikipedia (benchmarks.wikipedia_leads), all its passages
are searched, and its links only mark the answers.
"""

import argparse
import json
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import numpy as np

from benchmarks.wikipedia_leads import read_subjects
from index import dense
from index.build import ensure_index
from index.concepts import Passage, Source
from index.encoder import Encoder
from index.home import Home
from index.keys import abbreviation_key, name_key
from index.merge import Merger
from index.records import Record
from index.store import STORE_FILE, ConceptStore, StoredPassage
from index.sync.articles import SOURCE
from index.tables import Row, read_table, split_cell
from index.vectors import VectorIndex
from index.writer import StoreWriter
from linker.ed.explainer import Explainer
from linker.ed.retriever import Query
from linker.ner.dictionary import likeliest_first


def write_passages(
    folder: Path, sources: list[Source], records: Iterable[Record], encoder: Encoder
) -> ConceptStore:
    """As much of an index as explanations need."""
    merger = Merger()
    merger.add(records)
    with closing(sqlite3.connect(folder / STORE_FILE)) as database:
        StoreWriter(database, merger, sources).write({})
    store = ConceptStore(folder)
    numbers, texts = zip(*dense.dense_passages(store, set()), strict=True)
    vectors = encoder.encode(texts, dense.PASSAGE_TOKENS)
    VectorIndex.build(vectors, np.array(numbers)).save(folder, dense.PASSAGES)
    return store


def query_of(row: Row, store: ConceptStore) -> Query:
    """With the term's synonyms, less any name that Wikipedia gave."""
    named = store.named([name_key(row["term"]), abbreviation_key(row["term"])]).values()
    own = (n for names in named for n in names if n.lang == "en" and n.source != SOURCE.key)
    sql = (
        "SELECT text FROM names JOIN concepts ON number = concept WHERE id = ? AND lang = 'en' "
        "AND source != ? AND kind IN ('term', 'everyday', 'synonym', 'abbreviation') ORDER BY names.rowid"
    )
    names = (text for n in likeliest_first(own)[:1] for (text,) in store.query(sql, n.concept_id, SOURCE.key))
    return Query(row["term"], tuple(names), row["phrase"], row["message"])


def article_title(passage: Passage) -> str:
    return unquote(passage.url.rpartition("/wiki/")[2]).replace("_", " ")


def measure(
    rows: Sequence[Row], names: ConceptStore, store: ConceptStore, explainer: Explainer, errors: bool
) -> None:
    leads = store.passages_numbered(
        [n for (n,) in store.query("SELECT number FROM passages WHERE source = ?", SOURCE.key)]
    )
    concepts = {article_title(lead.passage): lead.concept_id for lead in leads}
    counts: dict[str, Counter[str]] = {way: Counter() for way in ("not reranked", "reranked", "as served")}
    for row in rows:
        right = {concepts[title] for title in split_cell(row["titles"]) if title in concepts}
        if not right:
            continue
        query = query_of(row, names)
        found = explainer.retriever.retrieve(query)
        ranked = explainer.reranker.rerank(query, found)
        for way, passages in (("not reranked", found), ("reranked", ranked)):
            counts[way][
                "abstained" if not passages else "right" if passages[0].concept_id in right else "wrong"
            ] += 1
            counts[way]["right and plainest"] += any(
                p.concept_id in right and _is_plainest(explainer.prose_of(p).definition, p, store, explainer)
                for p in passages[:1]
            )
        for lead in [lead for lead in leads if lead.concept_id in right][:1]:
            served = explainer.best(store.concept(lead.concept_id), "en", query.phrase, query.message)
            counts["as served"]["plainest"] += bool(served) and _is_plainest(
                served.text, lead, store, explainer
            )
        if errors and ranked[0].concept_id not in right:
            print(row["term"], row["titles"], [p.passage.title for p in ranked[:3]], sep=" | ")
    asked = counts["reranked"].total() - counts["reranked"]["right and plainest"]
    print(f"{asked} of {len(rows)} queries have an acceptable article among the {len(leads):,} leads.")
    for way, counted in counts.items():
        print(
            f"{way}, percent:",
            json.dumps({key: round(100 * n / asked, 1) for key, n in sorted(counted.items())}),
        )


def _is_plainest(text: str, stored: StoredPassage, store: ConceptStore, explainer: Explainer) -> bool:
    """Whether no English passage of the same concept has a lower reading grade."""
    rivals = [explainer.prose_of(p) for p in store.passages(stored.concept_id) if p.passage.lang == "en"]
    return bool(text) and all(p.grade(text) <= p.grade(p.definition) for p in rivals if p.definition)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("wikipedia", type=Path)
    parser.add_argument("--errors", action="store_true", help="list them; for development cases only")
    arguments = parser.parse_args()
    rows = read_table(arguments.cases, "phrase", "message", "term", "titles")
    folder = ensure_index(Home.default())
    names, encoder = ConceptStore(folder), Encoder(folder)
    with tempfile.TemporaryDirectory() as scratch:
        store = names
        if SOURCE.key not in (source.key for source in names.sources()):
            articles = (article for _, article in read_subjects(arguments.wikipedia))
            leads = (replace(article.record({}), type="disease") for article in articles)
            folder, store = Path(scratch), write_passages(Path(scratch), [SOURCE], leads, encoder)
        measure(rows, names, store, Explainer(folder, store, encoder), arguments.errors)


if __name__ == "__main__":
    main()
