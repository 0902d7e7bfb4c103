"""Linking and explaining through each interface, on small and large inputs."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import httpx

from benchmarks.speed.inputs import documents, messages
from benchmarks.speed.servers import ROOT, layterm
from linker import Linker

TWO_PAGES, TWENTY_PAGES = 6_000, 60_000  # characters
_LINES = 1_000


def measure() -> dict[str, float]:
    return _python() | _commands() | _http()


def _median_ms(call: Callable[[str], object], texts: Iterator[str], count: int) -> float:
    times = []
    for text in islice(texts, count):
        started = time.perf_counter()
        call(text)
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def _sizes(name: str, call: Callable[[str], object], seed: int) -> dict[str, float]:
    call(next(documents(TWO_PAGES, seed=-seed)))
    return {
        f"{name}, 2 pages, ms": _median_ms(call, documents(TWO_PAGES, seed), 3),
        f"{name}, 20 pages, ms": _median_ms(call, documents(TWENTY_PAGES, seed + 100), 1),
    }


def _python() -> dict[str, float]:
    linker = Linker.open()
    return _sizes("Python link", linker.link, 1) | {
        "Python link, a message, ms": _median_ms(linker.link, messages(), 200)
    }


def _commands() -> dict[str, float]:
    def seconds(*arguments: object, lines: str = "") -> float:
        started = time.perf_counter()
        command = [sys.executable, "-m", "bot", *map(str, arguments)]
        subprocess.run(command, cwd=ROOT, input=lines, text=True, check=True, capture_output=True)
        return time.perf_counter() - started

    lines = "".join(json.dumps({"text": text}) + "\n" for text in islice(messages(), _LINES))
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch) / "report.txt"
        report.write_text(next(documents(TWO_PAGES, 2)))
        return {
            "explain WORD, s": seconds("explain", "xerostomia"),
            "explain FILE, 2 pages, s": seconds("explain", report),
            "simplify FILE, 2 pages, s": seconds("simplify", report),
            "normalize QUERY, s": seconds("normalize", "diarhea after ibuprofin"),
            f"link --jsonl, {_LINES:,} messages, s": seconds("link", "--jsonl", lines=lines),
        }


def _http() -> dict[str, float]:
    with layterm() as server, httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client:

        def post(path: str, **request: object) -> httpx.Response:
            return client.post(path, **request).raise_for_status()

        widget = {"Origin": server.url}
        widget["Authorization"] = (
            f"Bearer {post('/widget/session', json={}, headers=widget).json()['session']}"
        )
        upload = {**widget, "Content-Type": "application/octet-stream"}
        fresh = messages()
        return {
            **_sizes("/api/link", lambda text: post("/api/link", json={"text": text}), 3),
            **_sizes(
                "/widget/document",
                lambda text: post("/widget/document?name=a.txt", content=text, headers=upload),
                4,
            ),
            "/api/link, a message, ms": _median_ms(
                lambda text: post("/api/link", json={"text": text}), fresh, 100
            ),
            "/widget/message, ms": _median_ms(
                lambda text: post("/widget/message", json={"text": text}, headers=widget), fresh, 100
            ),
        }
