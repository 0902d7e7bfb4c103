"""Find the articles about the index's concepts, in queries that are small for Wikidata's 60 s limit."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from index.concepts import UNRANKED
from index.store import ConceptStore
from index.sync.service import Service

PROPERTIES = {
    "snomed": "P5806",
    "umls": "P2892",
    "icd10": "P494",
    "mesh": "P486",
    "hpo": "P3841",
    "mondo": "P5270",
}
_ADDRESS = "query.wikidata.org/sparql"
_VALUES_A_QUERY = 1_000


@dataclass
class Item:
    titles: dict[str, str]  # by wiki: "en", "simple", "de"
    codes: dict[str, list[str]] = field(default_factory=dict)


async def find_items(service: Service, store: ConceptStore, wikis: Sequence[str]) -> list[Item]:
    """The items that have an English article, with their titles in the other `wikis`."""
    systems = {f"http://www.wikidata.org/prop/direct/{number}": name for name, number in PROPERTIES.items()}
    items: dict[str, Item] = {}
    for selection in service.progress.track(list(_selections(store)), description="Asking Wikidata"):
        reply = await service.fetch_json(_ADDRESS, {"query": _query(selection, wikis), "format": "json"})
        for binding in reply["results"]["bindings"]:
            row = {name: cell["value"] for name, cell in binding.items()}
            item = items.setdefault(
                row["en"], Item({wiki: row[wiki] for wiki in ("en", *wikis) if wiki in row})
            )
            codes, code = item.codes.setdefault(systems[row["property"]], []), row["code"].replace("_", ":")
            codes += [] if code in codes else [code]
    return [items[title] for title in sorted(items)]


def _selections(store: ConceptStore) -> Iterator[str]:
    """Patterns that bind ?item: by code, and by title for the glossary, where codes are often missing."""
    rows = store.query("SELECT DISTINCT system, code FROM codes ORDER BY system, code")
    for system, own in groupby(rows, lambda row: row[0]):
        if system in PROPERTIES:
            codes = [code for _, code in own]
            codes += [
                code.replace(":", "_") for code in codes if system == "mondo"
            ]  # Wikidata has both forms
            for values in _batches([json.dumps(code) for code in codes]):
                yield f"VALUES ?known {{ {values} }} ?item wdt:{PROPERTIES[system]} ?known ."
    names = store.query(
        "SELECT DISTINCT text FROM names JOIN concepts ON number = concept "
        "WHERE rank < ? AND lang = 'en' AND kind IN ('term', 'everyday') ORDER BY text",
        UNRANKED,
    )
    for values in _batches([f"{json.dumps(n[0].upper() + n[1:], ensure_ascii=False)}@en" for (n,) in names]):
        yield f"VALUES ?name {{ {values} }} ?page schema:name ?name ; {_in_wiki('en')} ; schema:about ?item ."


def _batches(values: list[str]) -> Iterator[str]:
    return (" ".join(values[at : at + _VALUES_A_QUERY]) for at in range(0, len(values), _VALUES_A_QUERY))


def _query(selection: str, wikis: Sequence[str]) -> str:
    def article(wiki: str) -> str:
        return f"?{wiki}Page schema:about ?item ; {_in_wiki(wiki)} ; schema:name ?{wiki} ."

    return "\n".join(
        [
            f"SELECT DISTINCT ?property ?code ?en {' '.join(f'?{wiki}' for wiki in wikis)} WHERE {{",
            'hint:Query hint:optimizer "None" .',  # join in the order written, from the few values outwards
            selection,
            article("en"),
            "?item ?property ?code .",
            f"FILTER (?property IN (wdt:{', wdt:'.join(PROPERTIES.values())}))",
            *(f"OPTIONAL {{ {article(wiki)} }}" for wiki in wikis),
            "}",
        ]
    )


def _in_wiki(wiki: str) -> str:
    return f"schema:isPartOf <https://{wiki}.wikipedia.org/>"
