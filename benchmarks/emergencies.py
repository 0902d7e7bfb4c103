"""How many emergencies are caught and how many look-alikes stay calm.

python -m benchmarks.emergencies [CASES.tsv ...]   files with the columns text and label, in a folder named
                                                   after their language; by default the frozen ones
python -m benchmarks.emergencies --cross-validate  the training messages, in five folds
python -m benchmarks.emergencies --complaints      the lay phrases of mild complaints that were not trained on
"""

import argparse
import statistics
import time
from collections import Counter
from pathlib import Path

from index.build import ensure_index
from index.encoder import GENERAL, Encoder
from index.home import Home
from index.tables import read_table
from tutor.safety import Safety
from tutor.safety.assessor import own_sentences
from tutor.safety.examples import TRAINED_PHRASES, borrowed_examples, complaints, written_examples
from tutor.safety.judge import Judge
from tutor.safety.sections import safety_languages
from tutor.safety.training import fit, vectors_of

FOLDS = 5


def report(name: str, outcomes: list[tuple[bool, bool]]) -> None:
    """Each outcome is whether the message is urgent, and whether it was taken to be."""
    counts = Counter(outcomes)
    shares = []
    for title, urgent in (("caught", True), ("calm", False)):
        right, total = counts[urgent, urgent], counts[urgent, True] + counts[urgent, False]
        if total:
            shares.append(f"{title} {right}/{total} ({right / total:.1%})")
    print(f"{name:<16}", *shares, sep="  ")


def score(path: Path, safety: Safety, name: str) -> None:
    lang, outcomes, seconds = path.parent.name, [], []
    for row in read_table(path, "text", "label"):
        start = time.perf_counter()
        flagged = safety.assess(row["text"], lang).urgent is not None
        seconds.append(time.perf_counter() - start)
        outcomes.append((row["label"] == "urgent", flagged))
    report(f"{lang} {name} {statistics.median(seconds) * 1000:.1f} ms", outcomes)


def cross_validate(encoder: Encoder) -> None:
    written = written_examples()
    known = written + borrowed_examples()
    vectors = vectors_of(known, encoder)
    outcomes: dict[str, list[tuple[bool, bool]]] = {lang: [] for lang in safety_languages()}
    for fold in range(FOLDS):
        kept = [row for row in range(len(known)) if row % FOLDS != fold or row >= len(written)]
        judge = Judge(fit([known[row] for row in kept], vectors[kept]), encoder)
        for example in written[fold::FOLDS]:
            verdict = judge.verdict(own_sentences(example.passage.text, example.lang), example.lang)
            outcomes[example.lang].append((example.label != "calm", bool(verdict and verdict.odds > 0)))
    for lang, found in outcomes.items():
        report(lang, found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path)
    parser.add_argument("--cross-validate", action="store_true")
    parser.add_argument("--complaints", action="store_true")
    arguments = parser.parse_args()
    home = Home.default()
    encoder = Encoder(ensure_index(home) / GENERAL)
    if arguments.cross_validate:
        cross_validate(encoder)
        return
    safety = Safety(encoder, home.folder("cache"))
    if arguments.complaints:
        for lang in safety_languages():
            phrases = complaints(lang, slice(TRAINED_PHRASES, None))
            report(lang, [(False, bool(safety.assess(phrase, lang).urgent)) for phrase in phrases])
        return
    for path in arguments.cases or sorted(Path(__file__).parent.glob("cases/*/emergencies.tsv")):
        score(path, safety, "both ")
        score(path, Safety(None), "rules")


if __name__ == "__main__":
    main()
