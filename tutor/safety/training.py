"""Fit the classifier from the data, and keep the result until the data or the encoder changes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from index.encoder import Encoder, Vectors
from index.files import fingerprint
from tutor.safety.assessment import URGENCIES
from tutor.safety.classifier import Weights, load, save
from tutor.safety.examples import Example, borrowed_examples, source_files, written_examples
from tutor.safety.features import features

ENCODER_LANGUAGE = "en"
_STRENGTH = 5.0  # scikit-learn's C, chosen by cross-validation


def vectors_of(known: Sequence[Example], encoder: Encoder) -> Vectors:
    """Zeros for the languages that the encoder cannot read."""
    vectors = np.zeros((len(known), encoder.dimensions), np.float32)
    readable = [row for row, example in enumerate(known) if example.lang == ENCODER_LANGUAGE]
    vectors[readable] = encoder.encode([known[row].passage.text for row in readable])
    return vectors


def fit(known: Sequence[Example], vectors: Vectors) -> Weights:
    from scipy.sparse import hstack
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    vectorizer = DictVectorizer()
    counts = vectorizer.fit_transform(features(example.passage.plain, example.lang) for example in known)
    rows = hstack([counts, vectors], format="csr")
    labels = np.array([example.label for example in known])
    urgent = labels != "calm"
    model = LogisticRegression(
        C=_STRENGTH, solver="liblinear", dual=True, fit_intercept=False, max_iter=1000, random_state=0
    )
    columns = [model.fit(rows, urgent, [example.weight for example in known]).coef_[0]]
    columns += [model.fit(rows[urgent], labels[urgent] == urgency).coef_[0] for urgency in URGENCIES]
    names = vectorizer.feature_names_
    sparse, dense = np.split(np.array(columns, np.float32).T, [len(names)])
    return Weights(names, sparse, dense)


@lru_cache(maxsize=1)
def weights_for(encoder: Encoder, cache_folder: Path | None) -> Weights:
    if cache_folder is None:
        return _fit_all(encoder)
    inputs = [*source_files(), *sorted(Path(__file__).parent.glob("*.py"))]
    path = cache_folder / f"safety-{fingerprint(inputs, encoder.id)}.npz"
    with suppress(OSError, EOFError, ValueError, BadZipFile):
        return load(path)
    weights = _fit_all(encoder)
    with suppress(OSError):  # a cache that cannot be written only costs time at the next start
        for outdated in cache_folder.glob("safety-*.npz"):
            outdated.unlink()
        save(weights, path)
    return weights


def _fit_all(encoder: Encoder) -> Weights:
    known = written_examples() + borrowed_examples()
    return fit(known, vectors_of(known, encoder))
