"""Score assertions on labelled mentions.

    python -m benchmarks.assertions CASES FOLDER [--errors]

CASES has the columns file, text, occurrence (from 1) and assertion; the files lie under FOLDER. Each
labelled span takes the place of the linker's mentions that it overlaps, so that NER is not measured.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from index.tables import read_table
from linker import Linker
from linker.assertions import Target, assertions
from linker.text import Text
from tutor.documents.files import read_file


def span_of(raw: str, words: str, occurrence: int) -> tuple[int, int] | None:
    """Whole words where there are that many, else any occurrence."""
    for pattern in (rf"(?<!\w){re.escape(words)}(?!\w)", re.escape(words)):
        if len(found := list(re.finditer(pattern, raw))) >= occurrence:
            return found[occurrence - 1].span()
    return None


def judged(text: Text, found: list[Target], start: int, end: int) -> tuple[str, str]:
    """The span's assertion, and the type that it took from the linker."""
    overlapped = [target for target in found if target.start < end and start < target.end]
    labelled = Target(start, end, overlapped[-1].type if overlapped else "disease")
    targets = sorted([labelled, *(target for target in found if target not in overlapped)])
    return assertions(text, targets)[targets.index(labelled)], labelled.type


def main(cases: Path, folder: Path, show_errors: bool) -> None:
    rows, linker = read_table(cases, "file", "text", "occurrence", "assertion"), Linker.open()
    pairs: Counter[tuple[str, str]] = Counter()
    missed: Counter[str] = Counter()
    for name in sorted({row["file"] for row in rows}):
        text = Text(read_file(next(folder.rglob(name)).read_bytes(), name, "en").text, "en")
        found = [Target(m.start, m.end, m.concept.type) for m in linker.link(text.raw, "en").mentions]
        for row in (row for row in rows if row["file"] == name):
            span = span_of(text.raw, row["text"], int(row["occurrence"]))
            said, kind = judged(text, found, *span) if span else ("not in the file", "")
            pairs[row["assertion"], said] += 1
            if said != row["assertion"]:
                missed[f"{row['assertion']} {kind}"] += 1
            if show_errors and said != row["assertion"]:
                print(f"{name}: {row['text']}: {said}, labelled {row['assertion']}")
    right = sum(count for (label, said), count in pairs.items() if said == label)
    abstained = sum(count for (label, said), count in pairs.items() if said == "unclear" != label)
    absent = sum(count for (_, said), count in pairs.items() if said == "absent")
    print(f"{len(rows)} mentions: {right} right ({right / len(rows):.1%}), ", end="")
    print(f"{len(rows) - right - abstained} wrong, {abstained} abstained")
    print(f"absent: {pairs['absent', 'absent']} of {absent} right")
    for (label, said), count in sorted(pairs.items()):
        print(f"  labelled {label}, said {said}: {count}")
    print("not right, by label and type:", dict(sorted(missed.items())))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), "--errors" in sys.argv)
