"""How many emergencies are caught and how many look-alikes stay calm.

python -m benchmarks.emergencies [CASES.tsv ...]   files with the columns text and label, in a folder named
                                                   after their language; by default the frozen ones
python -m benchmarks.emergencies --held-out        a sixth of the training messages, left out of the fit
python -m benchmarks.emergencies --ordinary        the frozen lay descriptions and everyday messages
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
from tutor.safety.examples import borrowed_examples, is_held_out, written_examples
from tutor.safety.judge import Judge
from tutor.safety.sections import safety_languages
from tutor.safety.training import fit, vectors_of

CASES = Path(__file__).parent / "cases"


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


def score_held_out(encoder: Encoder) -> None:
    written = written_examples()
    known = [example for example in written if not is_held_out(example)] + borrowed_examples()
    judge = Judge(fit(known, vectors_of(known, encoder)), encoder)
    for lang in safety_languages():
        held_out = [example for example in written if example.lang == lang and is_held_out(example)]
        verdicts = (judge.verdict(own_sentences(example.passage.text, lang), lang) for example in held_out)
        flags = (bool(verdict and verdict.odds > 0) for verdict in verdicts)
        report(lang, [(own.label != "calm", flag) for own, flag in zip(held_out, flags, strict=True)])


def score_ordinary(safety: Safety) -> None:
    """These have no label of urgency, and a few descriptions do deserve the pointer."""
    for path in sorted([*CASES.glob("*/lay-messages.tsv"), *CASES.glob("*/no-terms.tsv")]):
        lang = path.parent.name
        flags = (bool(safety.assess(row["text"], lang).urgent) for row in read_table(path, "text"))
        report(f"{lang} {path.stem}", [(False, flag) for flag in flags])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--ordinary", action="store_true")
    arguments = parser.parse_args()
    home = Home.default()
    encoder = Encoder(ensure_index(home) / GENERAL)
    if arguments.held_out:
        score_held_out(encoder)
        return
    safety = Safety(encoder, home.folder("cache"))
    if arguments.ordinary:
        score_ordinary(safety)
        return
    for path in arguments.cases or sorted(CASES.glob("*/emergencies.tsv")):
        score(path, safety, "both ")
        score(path, Safety(None), "rules")


if __name__ == "__main__":
    main()
