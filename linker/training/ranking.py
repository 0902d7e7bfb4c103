"""Fit the concept ranker on phrases that the encoder has not seen."""

import random
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from index.embedding import CachedEncoder
from linker.mcn.candidates import FEATURES, Candidate, Phrase
from linker.mcn.catalogue import Catalogue
from linker.mcn.ranker import CANDIDATES, Ranker
from linker.training.examples import Naming, is_held_out

_SAME_TEXT = 0.995  # similarity at which a stored vector is the phrase's own
_THINNED_SHARE = 0.2  # of candidates, which show only their first few names
_MISSING_SHARE = 0.04  # of phrases, whose concept is hidden so that "none" is right
_SHRINKAGE = 2e-5


def fit_ranker(
    namings: Sequence[Naming],
    everyday: Sequence[str],
    catalogue: Catalogue,
    encoder: CachedEncoder,
    rng: random.Random,
) -> Ranker:
    held_out = [naming for naming in namings if is_held_out(naming)]
    texts = [
        *(naming.text for naming in held_out),
        *rng.sample(everyday, min(len(everyday), len(held_out) // 10)),
    ]
    evidence = np.zeros((len(texts), CANDIDATES + 1, len(FEATURES) + 1))
    evidence[:, -1, -1] = 1  # the last candidate is "none"
    answers = np.full(len(texts), CANDIDATES)
    is_filled = evidence[:, :, -1] == 1
    for row, vector in enumerate(encoder.encode(texts, "held-out phrases")):
        phrase = Phrase(texts[row], vector)
        right = held_out[row].concept if row < len(held_out) else None
        is_missing = rng.random() < _MISSING_SHARE
        for place, found in enumerate(catalogue.near(vector[None])[0]):
            candidate = _without(found, phrase, rng)
            if candidate and not (is_missing and found.label == right):
                evidence[row, place, :-1], is_filled[row, place] = candidate.evidence(phrase), True
                answers[row] = place if found.label == right else answers[row]
    weights = _maximum_likelihood(evidence, is_filled, answers)
    return Ranker(weights[:-1], float(weights[-1]))


def _without(candidate: Candidate, phrase: Phrase, rng: random.Random) -> Candidate | None:
    """The candidate as if the index lacked the phrase, and now and then as if it had few names."""
    names = [name for name in candidate.names if name.lower() != phrase.text.lower()]
    vectors = candidate.vectors[candidate.vectors @ phrase.vector < _SAME_TEXT]
    if rng.random() < _THINNED_SHARE:
        kept = rng.randint(1, 4)
        names, vectors = names[:kept], vectors[:kept]
    return Candidate(candidate.label, names, vectors, candidate.concept) if names and len(vectors) else None


def _maximum_likelihood(evidence: np.ndarray, is_filled: np.ndarray, answers: np.ndarray) -> np.ndarray:
    rows = np.arange(len(answers))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = np.where(is_filled, evidence @ weights, -np.inf)
        log_chances = scores - logsumexp(scores, axis=1, keepdims=True)
        expected = np.einsum("rc,rcf->rf", np.exp(log_chances), evidence)
        return (
            -log_chances[rows, answers].mean() + _SHRINKAGE * weights @ weights,
            (expected - evidence[rows, answers]).mean(axis=0) + 2 * _SHRINKAGE * weights,
        )

    return minimize(loss, np.zeros(evidence.shape[2]), jac=True, method="L-BFGS-B").x
