"""Normalise a corpus's mentions in their real order, beside scispaCy's candidate generator."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from index.concepts import Concept
from linker import Linker
from linker.evaluation.corpus import GoldMention, read_documents
from linker.evaluation.documents import is_same_concept


def measure(corpus: Path, scispacy_python: Path | None) -> dict[str, float]:
    mentions = [mention for document in read_documents(corpus) for mention in document.mentions]
    linker, texts = Linker.open(), [mention.text for mention in mentions]
    started = time.perf_counter()
    concepts = [choice.concept if choice else None for choice in linker.normalise(texts)]
    figures = {
        "mentions a second": len(texts) / (time.perf_counter() - started),
        "right, %": _accuracy(mentions, concepts),
        "memory, MB": psutil.Process().memory_info().rss // 2**20,
    }
    if scispacy_python:
        peer = _scispacy(scispacy_python, linker, texts)
        peer["right, %"] = _accuracy(mentions, [linker.store.concept(found) for found in peer.pop("ids")])
        figures |= {f"scispaCy: {name}": value for name, value in peer.items()}
    return figures


def _scispacy(python: Path, linker: Linker, texts: list[str]) -> dict:
    """It gets every English name and lay phrase of the glossary's symptoms and diseases."""
    concepts = [c for topic in linker.store.topics() for c in linker.store.in_topic(topic, "en")]
    entries = [
        {"concept_id": c.id, "canonical_name": c.term, "aliases": linker.store.names(c.id, "en"), "types": []}
        for c in concepts
        if c.type in ("symptom", "disease")
    ]
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "names.json").write_text(json.dumps(entries))
        (Path(scratch) / "mentions.json").write_text(json.dumps(texts))
        subprocess.run(
            [python, Path(__file__).with_name("scispacy_peer.py"), scratch],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        return json.loads((Path(scratch) / "result.json").read_text())


def _accuracy(mentions: list[GoldMention], concepts: list[Concept | None]) -> float:
    return 100 * sum(map(is_same_concept, concepts, mentions)) / len(mentions)
