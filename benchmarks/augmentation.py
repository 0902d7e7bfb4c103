"""What each augmentation gives a nearest-centre normaliser on stock MiniLM, which saw none of the phrases.

python -m benchmarks.augmentation
"""

import random
from pathlib import Path

import numpy as np

from index.encoder import unit
from index.keys import name_key
from index.tables import read_table, split_cell
from linker import Linker
from linker.training.augmentation import METHODS, Augmenter
from linker.training.examples import is_held_out, namings

MESSAGES = Path(__file__).parent / "cases" / "development" / "en" / "lay-messages.tsv"
VARIED_A_CONCEPT = 3


def main() -> None:
    linker, rng = Linker.open(), random.Random(0)
    encode = linker.general_encoder.encode
    phrases = [n for n in namings(linker.store) if n.kind == "phrase" and n.type == "symptom"]
    taught: dict[str, list[str]] = {}
    for naming in phrases:
        if not is_held_out(naming):
            taught.setdefault(naming.concept, []).append(naming.text)
    ids = list(taught)
    sums = np.array([encode(texts[:8]).sum(axis=0) for texts in taught.values()])
    tests = [(naming.text, {naming.concept}) for naming in phrases if is_held_out(naming)]
    for row in read_table(MESSAGES, "text", "terms"):
        known = linker.store.named(map(name_key, split_cell(row["terms"])))
        if right := {name.concept_id for names in known.values() for name in names} & set(ids):
            tests.append((row["text"], right))
    vectors = encode([text for text, _ in tests])

    def accuracy(centres: np.ndarray) -> float:
        best = (vectors @ unit(centres).T).argmax(axis=1)
        return 100 * np.mean([ids[at] in right for at, (_, right) in zip(best, tests, strict=True)])

    print(f"none: {accuracy(sums):.1f}% of {len(tests):,}")
    for method in METHODS[:-1]:  # "mention" is for the tagger alone
        vary = Augmenter(linker.store, [method], rng).vary
        added = [
            encode([vary(text) for text in texts[:VARIED_A_CONCEPT]]).sum(axis=0) for texts in taught.values()
        ]
        print(f"{method}: {accuracy(sums + np.array(added)):.1f}%")


if __name__ == "__main__":
    main()
