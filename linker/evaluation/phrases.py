"""Normalisation accuracy on folds of an inventory, training phrases and test phrases."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer

from index.embedding import CachedEncoder
from index.errors import LaytermError
from index.tables import read_pairs
from linker.mcn.inventory import Inventory
from linker.pipeline import Linker

Pairs = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Fold:
    names: dict[str, str]
    train: Pairs
    test: Pairs

    @property
    def known(self) -> Pairs:
        return [*self.names.items(), *self.train]


def read_folds(folder: Path, *, names_only: bool) -> list[Fold]:
    folders = sorted(
        path.parent for path in [*folder.glob("fold*/inventory.tsv"), *folder.glob("inventory.tsv")]
    )
    if not folders:
        raise LaytermError(f"{folder} has no foldN/inventory.tsv.")
    folds = []
    for own in folders:
        names = dict(read_pairs(own / "inventory.tsv"))
        fold = Fold(names, [] if names_only else read_pairs(own / "train.tsv"), read_pairs(own / "test.tsv"))
        if unknown := {label for label, _ in [*fold.train, *fold.test]} - names.keys():
            raise LaytermError(f"{own}: the id {min(unknown)} is not in inventory.tsv.")
        folds.append(fold)
    return folds


def evaluate_phrases(folds: list[Fold], linker: Linker, encoder: CachedEncoder) -> dict[str, Any]:
    errors, accuracies = [], []
    for fold in folds:
        inventory = Inventory(linker, encoder, fold.names, fold.train)
        given = inventory.normalise([phrase for _, phrase in fold.test])
        accuracies.append(_accuracy(fold, given))
        errors += [
            {"phrase": phrase, "expected": fold.names[label], "given": fold.names[answer]}
            for (label, phrase), answer in zip(fold.test, given, strict=True)
            if answer != label
        ]
    baselines = {
        "character_tfidf": mean(_nearest_name(fold, _character_vectors(fold)) for fold in folds),
        "nearest_vector": mean(
            _nearest_name(fold, lambda texts: encoder.encode(texts, "a baseline")) for fold in folds
        ),
    }
    return {
        "accuracy": round(mean(accuracies), 1),
        "folds": [round(accuracy, 1) for accuracy in accuracies],
        "baselines": {name: round(accuracy, 1) for name, accuracy in baselines.items()},
        "errors": errors,
    }


def _character_vectors(fold: Fold) -> Callable[[list[str]], Any]:
    """scispaCy's method."""
    return (
        TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 3))
        .fit([text for _, text in fold.known])
        .transform
    )


def _nearest_name(fold: Fold, embed: Callable[[list[str]], Any]) -> float:
    known = fold.known
    similarities = embed([phrase for _, phrase in fold.test]) @ embed([text for _, text in known]).T
    return _accuracy(fold, [known[at][0] for at in similarities.argmax(axis=1).flat])


def _accuracy(fold: Fold, given: list[str]) -> float:
    return 100 * mean(answer == label for (label, _), answer in zip(fold.test, given, strict=True))
