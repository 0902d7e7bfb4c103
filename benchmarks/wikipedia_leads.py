"""Save a sample of Wikipedia as the `wikipedia` source, through the same steps as a sync.

    python -m benchmarks.wikipedia_leads FOLDER

FOLDER holds disease_leads_2015.jsonl (title, lead, bold, langlinks, codes) and redirects.tsv (from, to).
The source is saved in LAYTERM_HOME, and the next build there merges it.
"""

import json
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from index.build import ensure_index
from index.home import Home
from index.imports.install import install
from index.imports.resolver import Resolver
from index.sync.articles import SOURCE, Article
from index.sync.wikidata import Item
from index.sync.wikipedia import english_records

SYSTEMS = {"ICD-10": "icd10", "MeSH": "mesh"}


def read_subjects(folder: Path) -> list[tuple[Item, Article]]:
    redirects = defaultdict(list)
    for line in (folder / "redirects.tsv").read_text(encoding="utf-8").splitlines():
        name, _, title = line.partition("\t")
        redirects[title].append(name)
    with (folder / "disease_leads_2015.jsonl").open(encoding="utf-8") as file:
        return [
            (
                Item(page["langlinks"], {SYSTEMS[s]: c for s, c in page["codes"].items() if s in SYSTEMS}),
                Article("en", page["title"], page["lead"], page["bold"], redirects[page["title"]]),
            )
            for page in map(json.loads, file)
        ]


def save_leads(folder: Path, home: Home) -> int:
    records = english_records(read_subjects(folder), Resolver(ensure_index(home), SOURCE.key))
    return install(home, replace(SOURCE, version="July 2015", licence="CC BY-SA 3.0"), records.values())


if __name__ == "__main__":
    print(f"{save_leads(Path(sys.argv[1]), Home.default())} articles attached")
