"""What the linker makes of model-labelled chat messages: right, wrong and abstained apart.

python -m benchmarks.messages benchmarks/cases/en [--errors]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from index.keys import name_key
from index.tables import read_table, split_cell
from linker import Linker
from linker.mentions import Mention
from tutor.word_list import group_of

TAUGHT_TYPES = ("symptom", "disease", "drug", "procedure", "test", "device")


def outcome(linker: Linker, mentions: list[Mention], terms: list[str], lang: str) -> str:
    """A concept is right when one of its true names is among the label's terms."""
    wanted = {name_key(term, own) for term in terms for own in (lang, "en")}

    def is_right(concept_id: str) -> bool:
        kinds = ("term", "everyday", "synonym", "abbreviation")
        return any(
            name_key(n, own) in wanted
            for own in (lang, "en")
            for n in linker.store.names(concept_id, own, *kinds)
        )

    taught = [m for m in mentions if m.certainty != "torn"]
    if any(is_right(m.concept.id) for m in taught):
        return "right"
    asked = [concept for m in mentions if m.certainty == "torn" for concept in (m.concept, *m.alternatives)]
    if any(is_right(concept.id) for concept in asked):
        return "asked, with the right term on offer"
    # Explaining a word that the patient wrote is no mistake, although it is not the term sought.
    if any(m.certainty == "sure" and m.match == "described" for m in taught):
        return "wrong, as sure"
    if any(m.certainty == "broader" for m in taught):
        return "a broader term, marked so"
    if any(m.concept.type in TAUGHT_TYPES for m in taught):
        return "only explained another word of the message"
    return "asked, without the right term" if asked else "abstained"


def is_in_glossary(linker: Linker, terms: list[str], lang: str) -> bool:
    """Whether the language has a name of its own for one of the English terms."""
    known = (linker.lookup(term, "en") for term in terms)
    return any(linker.store.names(mention.concept.id, lang, "term") for mention in known if mention)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="named after its language")
    parser.add_argument("--errors", action="store_true", help="list them; for development cases only")
    arguments = parser.parse_args()
    linker, lang = Linker.open(), arguments.folder.name
    for name in ("lay-messages", "doctors-words", "transliterations", "no-terms"):
        path = arguments.folder / f"{name}.tsv"
        if not path.exists():
            continue
        counts: Counter[str] = Counter()
        for row in read_table(path, "text"):
            if name == "transliterations" and is_in_glossary(linker, split_cell(row["terms"]), lang):
                continue
            linked = linker.link(row["text"], lang).mentions
            mentions = [m for m in linked if m.jargon or group_of(m) != "other"]  # what the tutor takes up
            if "terms" in row:
                result = outcome(linker, mentions, split_cell(row["terms"]), lang)
            else:
                result = "something found" if mentions else "right"
            counts[result] += 1
            if arguments.errors and result != "right":
                found = [f"{m.text} > {m.concept.term} {m.certainty} {m.confidence:.2f}" for m in mentions]
                print(result[:14], row["text"], row.get("terms", "")[:45], found, sep=" | ")
        shares = {result: round(100 * count / counts.total(), 1) for result, count in counts.most_common()}
        print(f"{name} ({counts.total()}), percent:", json.dumps(shares))


if __name__ == "__main__":
    main()
