"""python -m benchmarks.speed [PART ...] [--stock-rasa ENV] [--corpus FILE] [--scispacy PYTHON]"""

import argparse
import sys
from pathlib import Path

from benchmarks.speed import bulk, chat, interfaces
from benchmarks.speed.servers import layterm


def _first_start() -> dict[str, float]:
    with layterm(first_start=True) as server:
        installed = sum(path.stat().st_size for path in Path(sys.prefix).rglob("*") if path.is_file())
        return {
            "after the downloads, s": server.start_seconds,
            "memory afterwards, MB": server.megabytes,
            "environment, MB": installed // 2**20,
        }


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=["bulk", "chat", "interfaces", "first-start"])
parser.add_argument("--stock-rasa", type=Path, help="an environment made by .ci/stock-env")
parser.add_argument("--corpus", type=Path, help="labelled documents, for the part bulk")
parser.add_argument("--scispacy", type=Path, help="a Python that has scispaCy")
arguments = parser.parse_args()
parts = {
    "bulk": lambda: bulk.measure(arguments.corpus, arguments.scispacy) if arguments.corpus else {},
    "chat": lambda: chat.measure(arguments.stock_rasa),
    "interfaces": interfaces.measure,
    "first-start": _first_start,
}
for part in arguments.parts:
    for name, value in parts[part]().items():
        print(f"{part:12} {name:50} {value:10,.2f}", flush=True)
