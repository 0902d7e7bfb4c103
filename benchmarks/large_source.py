"""Build and query an index with a synthetic SNOMED CT release.

    python -m benchmarks.large_source FOLDER [CONCEPTS]

FOLDER becomes a data folder of its own. It borrows the usual one's downloads and cached vectors, so the
build embeds only the release's names. Each step is a process, measured by its CPU time and peak memory.
"""

import json
import os
import random
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from index.build import ensure_index
from index.home import Home
from index.store import ConceptStore

TAGS = ["disorder"] * 9 + ["finding"] * 4 + ["procedure"] * 6 + ["body structure"] * 4 + ["physical object"]
FULL_NAME, SYNONYM, PREFERRED = "900000000000003001", "900000000000013009", "900000000000548007"
PROBES = 500


def write_release(folder: Path, size: int, words: list[str]) -> dict[str, str]:
    """Concepts with a full name, one to four synonyms and two parents. Returns a sample of terms by code."""
    folder.mkdir()
    chance, terms = random.Random(0), {}
    names = ("sct2_Concept_", "sct2_Description_", "sct2_Relationship_", "der2_cRefset_Language")
    with ExitStack() as stack:
        concepts, descriptions, relationships, usage = (
            stack.enter_context((folder / f"{name}Snapshot_INT_20260101.txt").open("w")) for name in names
        )

        def write(file, component, *fields):
            print(component, "20260101", 1, "900000000000207008", *fields, sep="\t", file=file)

        for number in range(size):
            code = str(10**12 + number)
            labels = [
                " ".join(chance.sample(words, chance.randint(2, 7))) for _ in range(chance.randint(1, 4))
            ]
            terms[code] = labels[0]
            write(concepts, code, "900000000000074008")
            write(descriptions, f"{code}9", code, "en", FULL_NAME, f"{labels[0]} ({chance.choice(TAGS)})", 0)
            for place, label in enumerate(labels):
                write(descriptions, f"{code}{place}", code, "en", SYNONYM, label, 0)
            write(usage, code, "900000000000509007", f"{code}0", PREFERRED)
            for place, parent in enumerate({number // 8, number // 11} - {number}):
                write(relationships, f"{code}{place}", code, 10**12 + parent, 0, "116680003", 0, 0)
    return dict(chance.sample(sorted(terms.items()), PROBES))


def measure(step: str, arguments: list[str], env: dict[str, str], text: str = "") -> str:
    folder = Path(env["LAYTERM_HOME"])
    (folder / "input").write_text(text)
    with (folder / "input").open() as given, (folder / "output").open("w") as output:
        process = subprocess.Popen([sys.executable, *arguments], env=env, stdin=given, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{step} failed")
    print(
        f"{step}: {usage.ru_utime + usage.ru_stime:.0f} CPU s, peak {usage.ru_maxrss / 1024:.0f} MB",
        flush=True,
    )
    return (folder / "output").read_text()


def megabytes(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.iterdir()) / 1e6:.0f} MB"


def main(folder: Path, size: int) -> None:
    usual = Home.default()
    plain = ensure_index(usual)
    folder.mkdir()
    (folder / "downloads").symlink_to(usual.folder("downloads"))
    shutil.copytree(usual.folder("cache"), folder / "cache")
    words = [word for word in ConceptStore(plain).words("en") if 3 < len(word) < 13 and word.isascii()]
    probes = write_release(folder / "release", size, words)
    fixed = os.environ | {"LAYTERM_HOME": str(folder), "LAYTERM_INDEX": str(plain)}
    own = fixed | {"LAYTERM_INDEX": ""}
    measure("read", ["-m", "bot", "source", "add", str(folder / "release")], fixed)
    measure("build", ["-m", "bot", "link", "--jsonl"], own)
    print(f"index: {megabytes(next((folder / 'indexes').iterdir()))}, against {megabytes(plain)} without it")
    lines = "".join(
        json.dumps({"text": f"They found {term}.", "lang": "en"}) + "\n" for term in probes.values()
    )
    measure(f"start and link {PROBES} sentences without it", ["-m", "bot", "link", "--jsonl"], fixed, lines)
    replies = measure(f"start and link {PROBES} sentences", ["-m", "bot", "link", "--jsonl"], own, lines)
    right = sum(
        any(code in mention["concept"]["codes"].get("snomed", []) for mention in json.loads(line)["mentions"])
        for code, line in zip(probes, replies.splitlines(), strict=True)
    )
    print(f"{right} of {PROBES} terms link to their code")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), int(sys.argv[2]) if len(sys.argv) > 2 else 350_000)
