"""Measure what `layterm normalize` gains a keyword search.

    python -m benchmarks.query_retrieval PAGES

PAGES has a JSON object a line, with a title and a lead. A query is a title, as it is and with a seeded slip
in its longest word. The search is SQLite's BM25 with stemming, and any word may match.
"""

import json
import random
import sqlite3
import sys
from pathlib import Path

from index.keys import words_in
from linker import Linker
from linker.queries import normalize_query

QUERIES = 500
TOP = 5
VOWELS = "aeiou"


def misspelt(title: str, chance: random.Random) -> str:
    word = max((word.text for word in words_in(title)), key=len)
    at = chance.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    other = chance.choice(VOWELS if letter in VOWELS else "bcdfghklmnprst")
    slips = (after, letter * 2 + after, after[0] + letter + after[1:], other + after)
    return title.replace(word, chance.choice([before + slip for slip in slips if before + slip != word]), 1)


def main(path: Path) -> None:
    pages = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    site, linker, chance = sqlite3.connect(":memory:"), Linker.open(), random.Random(0)
    site.execute("CREATE VIRTUAL TABLE pages USING fts5(title, lead, tokenize='porter unicode61')")
    site.executemany("INSERT INTO pages VALUES (:title, :lead)", pages)

    def finds(query: str, title: str) -> bool:
        match = " OR ".join(f'"{word.text}"' for word in words_in(query))
        ranked = "SELECT title FROM pages WHERE pages MATCH ? ORDER BY bm25(pages, 5) LIMIT ?"
        return (title,) in site.execute(ranked, (match, TOP))

    usable = [page["title"] for page in pages if any(len(word.text) >= 5 for word in words_in(page["title"]))]
    titles = chance.sample(usable, QUERIES)
    print(f"{QUERIES} queries over {len(pages)} pages; the page is among the first {TOP}")
    for name, queries in (("right", titles), ("misspelt", [misspelt(title, chance) for title in titles])):
        before = list(map(finds, queries, titles))
        print(f"{name}, as typed: {sum(before) / QUERIES:.1%}")
        results = [normalize_query(linker, query.lower(), "en") for query in queries]
        for form in ("corrected", "normalized", "expanded"):
            after = [finds(getattr(each, form), title) for each, title in zip(results, titles, strict=True)]
            changes = [now - then for then, now in zip(before, after, strict=True)]
            print(f"{name}, {form}: {sum(after) / QUERIES:.1%} (+{changes.count(1)}, -{changes.count(-1)})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
