"""A linear model of how urgent a passage is, learned from the messages under data/LANG/safety/."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from index.encoder import Vectors
from index.files import replacing
from tutor.safety.assessment import URGENCIES, Urgency
from tutor.safety.features import features


@dataclass(frozen=True)
class Weights:
    """Column 0 is the log odds of being urgent; the others rank `URGENCIES`."""

    names: list[str]
    sparse: NDArray[np.float32]  # a row for each name
    dense: NDArray[np.float32]  # a row for each dimension of the encoder; none without one

    @cached_property
    def rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def scores(self, plain: str, lang: str, vector: Vectors | None = None) -> NDArray[np.float32]:
        known = {self.rows[name]: value for name, value in features(plain, lang).items() if name in self.rows}
        scores = np.fromiter(known.values(), np.float32) @ self.sparse[list(known)]
        return scores if vector is None else scores + vector @ self.dense


def likeliest(scores: NDArray[np.float32]) -> Urgency:
    return URGENCIES[int(scores[1:].argmax())]


def save(weights: Weights, path: Path) -> None:
    with replacing(path) as draft:
        np.savez_compressed(draft, names=weights.names, sparse=weights.sparse, dense=weights.dense)


def load(path: Path) -> Weights:
    with np.load(path, allow_pickle=False) as arrays:
        return Weights(arrays["names"].tolist(), arrays["sparse"], arrays["dense"])
