"""Nearest-neighbour search over labelled vectors, with FAISS."""

import math
from pathlib import Path

import faiss
import numpy as np
from numpy.typing import NDArray

from index.encoder import Vectors

Labels = NDArray[np.int64]

_EXHAUSTIVE_UP_TO = 5_000
_CELLS_SEARCHED = 20


class VectorIndex:
    """Vectors compressed to a byte a dimension. Several may share a label, such as a concept's number."""

    def __init__(self, index: faiss.Index, labels: Labels) -> None:
        self._index = index
        self._labels = labels
        if cells := faiss.try_extract_index_ivf(index):
            cells.nprobe = _CELLS_SEARCHED
            cells.make_direct_map()

    @classmethod
    def build(cls, vectors: Vectors, labels: Labels) -> "VectorIndex":
        """`labels` must be in ascending order."""
        layout = "Flat" if len(vectors) <= _EXHAUSTIVE_UP_TO else f"IVF{2 * math.isqrt(len(vectors))},SQ8"
        index = faiss.index_factory(vectors.shape[1], layout, faiss.METRIC_INNER_PRODUCT)
        if cells := faiss.try_extract_index_ivf(index):
            cells.cp.min_points_per_centroid = 1  # keeps FAISS from warning about small indexes
        index.train(vectors)
        index.add(vectors)
        return cls(index, labels)

    @classmethod
    def load(cls, folder: Path, name: str) -> "VectorIndex":
        return cls(faiss.read_index(str(folder / f"{name}.faiss")), np.load(folder / f"{name}.npy"))

    def save(self, folder: Path, name: str) -> None:
        (folder / f"{name}.faiss").write_bytes(faiss.serialize_index(self._index).tobytes())
        np.save(folder / f"{name}.npy", self._labels)

    def nearest(self, queries: Vectors, count: int) -> list[dict[int, float]]:
        """For each query, the labels of its `count` nearest vectors and their best similarity, best first."""
        _stay_on_one_core()
        results = []
        for similarities, rows in zip(*self._index.search(queries, count), strict=True):
            best: dict[int, float] = {}
            for label, similarity in zip(
                self._labels[rows[rows >= 0]].tolist(), similarities.tolist(), strict=False
            ):
                best.setdefault(label, similarity)
            results.append(best)
        return results

    def labelled(self, label: int) -> Vectors:
        """The vectors with this label, in the order they were given; there may be none."""
        _stay_on_one_core()
        start, end = np.searchsorted(self._labels, [label, label + 1]).tolist()
        return self._index.reconstruct_batch(np.arange(start, end))


def _stay_on_one_core() -> None:
    """Callers search in parallel instead. OpenMP keeps this setting for each thread apart."""
    faiss.omp_set_num_threads(1)
