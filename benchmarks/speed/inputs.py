"""Messages and documents that do not repeat, so that no cache answers them."""

import random
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from index.sources import glossary
from index.tables import read_table

CASES = Path(__file__).parents[1] / "cases"
_OPENINGS = ("", "hi, ", "hello ", "so ", "um ", "ok so ", "well ", "hey ", "sorry, ", "right, ")
_ENDINGS = ("", " lately", " again", " this week", " today", " now", " recently", " sometimes", " as well")


def messages(lang: str = "en") -> Iterator[str]:
    """Patients' descriptions, each in ninety framings, every description once before any comes again."""
    texts = [row["text"] for row in read_table(CASES / lang / "lay-messages.tsv", "text")]
    return (f"{opening}{text}{ending}" for opening, ending, text in product(_OPENINGS, _ENDINGS, texts))


def documents(characters: int, seed: int = 0) -> Iterator[str]:
    """Report-like texts, drawn from the glossary's example sentences."""
    rng = random.Random(seed)
    sentences = [record.wording["en"].example for record in glossary.read()]
    while True:
        yield " ".join(rng.sample(sentences, min(len(sentences), characters // 30)))[:characters]
