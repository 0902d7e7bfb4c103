"""How well a language's lay phrases are placed when a quarter of them is held out.

python -m benchmarks.held_out_phrases de nl he
"""

import argparse
import json
from collections import Counter

from index import dense
from index.vectors import VectorIndex
from linker import Linker
from linker.languages.phrases import PhraseModel, examples_in
from linker.mcn.normaliser import SURE


def held_out(linker: Linker, lang: str) -> tuple[PhraseModel, list[tuple[str, str]]]:
    """A model without every fourth phrase of each concept, and those phrases after their concept ids."""
    examples = examples_in(linker.store, lang)
    cases = [(own, phrase) for own in examples for phrase in linker.store.names(own, lang, "phrase")[1::4]]
    unseen = set(cases)
    rest = {own: [text for text in texts if (own, text) not in unseen] for own, texts in examples.items()}
    vectors = VectorIndex.load(linker.folder, dense.NAMES)
    return PhraseModel(linker.store, linker.encoder, vectors, lang, rest), cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="+")
    linker = Linker.open()
    for lang in parser.parse_args().languages:
        model, cases = held_out(linker, lang)
        counts: Counter[str] = Counter()
        for concept_id, phrase in cases:
            words = model.wording.content(phrase)
            for best, chance in model.rank(words, True)[:1] if words else ():
                counts["ranked first"] += best.id == concept_id
                counts["right, as sure" if best.id == concept_id else "wrong, as sure"] += chance >= SURE
        shares = {name: round(100 * count / len(cases), 1) for name, count in sorted(counts.items())}
        print(f"{lang} ({len(cases)}), percent:", json.dumps(shares))


if __name__ == "__main__":
    main()
