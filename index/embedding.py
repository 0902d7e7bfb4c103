"""Embed many texts on all cores, and remember the vectors so that a rebuild only embeds what is new."""

import hashlib
import os
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
from rich.progress import Progress

from index.encoder import MAX_TOKENS, Encoder, Vectors

_CHUNK = 256


class CachedEncoder:
    def __init__(self, encoder: Encoder, cache_folder: Path, progress: Progress) -> None:
        self._encoder = encoder
        self._path = cache_folder / f"vectors-{encoder.id}.sqlite"
        self._progress = progress

    def encode(self, texts: Sequence[str], what: str, max_tokens: int = MAX_TOKENS) -> Vectors:
        vectors = np.empty((len(texts), self._encoder.dimensions), np.float32)
        digests = [
            hashlib.blake2b(f"{max_tokens} {text}".encode(), digest_size=12).digest() for text in texts
        ]
        with (
            closing(sqlite3.connect(self._path, timeout=60)) as cache,
            ThreadPoolExecutor(os.cpu_count()) as pool,
        ):
            cache.execute("CREATE TABLE IF NOT EXISTS vectors (digest BLOB PRIMARY KEY, vector BLOB)")
            missing = []
            for row, digest in enumerate(digests):
                if known := cache.execute("SELECT vector FROM vectors WHERE digest = ?", [digest]).fetchone():
                    vectors[row] = np.frombuffer(known[0], np.float16)
                else:
                    missing.append(row)
            chunks = [missing[at : at + _CHUNK] for at in range(0, len(missing), _CHUNK)]
            results = pool.map(
                lambda rows: self._encoder.encode([texts[r] for r in rows], max_tokens), chunks
            )
            task = self._progress.add_task(
                f"Embedding {what}", total=len(texts), completed=len(texts) - len(missing)
            )
            try:
                for rows, result in zip(chunks, results, strict=True):
                    vectors[rows] = halves = result.astype(np.float16)
                    with cache:
                        entries = [
                            (digests[row], half.tobytes()) for row, half in zip(rows, halves, strict=True)
                        ]
                        cache.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", entries)
                    self._progress.advance(task, len(rows))
            finally:
                pool.shutdown(cancel_futures=True)
        return vectors
