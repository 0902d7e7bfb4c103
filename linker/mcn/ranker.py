"""Turn candidates' evidence into probabilities, with room for "none of these"."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from linker.mcn.candidates import FEATURES, Candidate, Phrase

RANKER_FILE = "ranker.json"
CANDIDATES = 12


@dataclass(frozen=True)
class Ranker:
    weights: NDArray[np.float64]  # one for each of FEATURES
    none_score: float

    @classmethod
    def load(cls, folder: Path) -> "Ranker":
        stored = json.loads((folder / RANKER_FILE).read_text())
        return cls(np.array([stored[feature] for feature in FEATURES]), stored["none"])

    def save(self, folder: Path) -> None:
        stored = dict(zip((*FEATURES, "none"), (*self.weights.tolist(), self.none_score), strict=True))
        (folder / RANKER_FILE).write_text(
            json.dumps({k: round(v, 3) for k, v in stored.items()}, indent=1) + "\n"
        )

    def rank(self, phrase: Phrase, candidates: Sequence[Candidate]) -> list[tuple[Candidate, float]]:
        """Likeliest first. What the probabilities lack of one is the chance that none is right."""
        if not candidates:
            return []
        scores = np.array([candidate.evidence(phrase) for candidate in candidates]) @ self.weights
        odds = np.exp(scores - self.none_score)
        return sorted(
            zip(candidates, (odds / (1 + odds.sum())).tolist(), strict=True), key=lambda pair: -pair[1]
        )
