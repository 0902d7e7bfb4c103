"""Term F1 on documents labelled with problems, tests and treatments, without and with those types.

python -m benchmarks.report_terms benchmarks/cases/de/consent-forms.jsonl
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from linker import Linker
from linker.evaluation.corpus import GoldMention, read_documents
from linker.mentions import Mention

LABELS = {
    "symptom": "problem",
    "disease": "problem",
    "test": "test",
    "procedure": "treatment",
    "drug": "treatment",
    "device": "treatment",
}


def paired(mentions: list[Mention], golds: list[GoldMention], by_type: bool) -> int:
    """One to one, where a third of the mention lies inside the labelled words."""
    free = list(golds)
    for mention in mentions:
        for gold in free:
            shared = min(mention.end, gold.end or 0) - max(mention.start, gold.start or 0)
            if 3 * shared >= len(mention.text) and (not by_type or LABELS[mention.concept.type] == gold.type):
                free.remove(gold)
                break
    return len(golds) - len(free)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    documents, linker = read_documents(parser.parse_args().file), Linker.open()
    counts: Counter[str] = Counter()
    for document in documents:
        mentions = [m for m in linker.link(document.text, document.lang).mentions if m.concept.type in LABELS]
        counts["found"] += len(mentions)
        counts["labelled"] += len(document.mentions)
        counts["untyped"] += paired(mentions, document.mentions, by_type=False)
        counts["typed"] += paired(mentions, document.mentions, by_type=True)
    for kind in ("untyped", "typed"):
        scores = {
            "f1": 2 * counts[kind] / (counts["found"] + counts["labelled"]),
            "precision": counts[kind] / max(1, counts["found"]),
            "recall": counts[kind] / counts["labelled"],
        }
        print(
            f"{kind} ({counts['labelled']} terms):", json.dumps({k: round(v, 2) for k, v in scores.items()})
        )


if __name__ == "__main__":
    main()
