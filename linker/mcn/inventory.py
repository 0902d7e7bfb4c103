"""Normalise phrases to someone else's list of concepts, with everything the index knows about them.

Such a list draws finer lines than the index does, and has its own frequencies, so the index's ranker does not
fit it. Each entry is scored from two sides instead: its own name and examples, and its counterpart's names.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from index.concepts import Concept
from index.embedding import CachedEncoder
from index.encoder import Vectors, unit
from index.keys import is_abbreviation, name_key
from linker.pipeline import Linker

_MOST_NAMES, _MOST_DRUG_NAMES = 60, 3
# Weights, against 1 for the similarity to the counterpart's names.
_OWN_NAME, _OWN_EXAMPLES, _SAME_NAME, _LETTERS = 0.5, 2.0, 0.2, 0.2
_BY_MEANING, _BY_LETTERS = 0.15, 0.75  # of the classifiers
# More texts attract any phrase. These take that pull off: for each e-fold of names, and for having examples.
_PULL_OF_NAMES, _PULL_OF_EXAMPLES = 0.03, 0.25
_EXAMPLES_ENOUGH = 0.9  # the share of entries that must have examples for a classifier to be fair to all
_BATCH = 500


class _Groups:
    """Texts in groups, none of them empty."""

    def __init__(self, groups: Sequence[Sequence[str]], encoder: CachedEncoder) -> None:
        self.sizes = np.array([len(group) for group in groups])
        self.texts = [text for group in groups for text in group]
        self.vectors = encoder.encode(self.texts, "the inventory")
        self._starts = np.cumsum(self.sizes) - self.sizes
        self._centres = unit(np.add.reduceat(self.vectors, self._starts))

    def similarity(self, phrases: Vectors) -> Vectors:
        """Halfway between each group's nearest text and its centre."""
        nearest = np.maximum.reduceat(phrases @ self.vectors.T, self._starts, axis=1)
        return (nearest + phrases @ self._centres.T) / 2


class _Classifiers:
    """One on meaning, and one on letters, which keeps distinctions that the encoder learned to ignore."""

    def __init__(self, examples: _Groups) -> None:
        rows = np.repeat(np.arange(len(examples.sizes)), examples.sizes)
        self._meaning = LogisticRegression(C=50, max_iter=300).fit(examples.vectors, rows)
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
        self._letters = make_pipeline(letters, LinearSVC(C=0.5, random_state=0)).fit(examples.texts, rows)

    def scores(self, texts: Sequence[str], vectors: Vectors) -> np.ndarray:
        by_letters = self._letters.decision_function(texts)
        return _BY_MEANING * self._meaning.predict_log_proba(vectors) + _BY_LETTERS * by_letters


class Inventory:
    def __init__(
        self,
        linker: Linker,
        encoder: CachedEncoder,
        names: Mapping[str, str],
        examples: Iterable[tuple[str, str]] = (),
    ) -> None:
        """`names` gives each id its name; `examples` are further ids and phrases."""
        self._linker, self._encoder, self._labels = linker, encoder, list(names)
        own = {label: [name] for label, name in names.items()}
        for label, phrase in examples:
            own[label].append(phrase)
        self._entries_named = defaultdict(list)
        known = []
        for row, (label, name) in enumerate(names.items()):
            concept = self._counterpart(label, name)
            synonyms = linker.store.names(concept.id, "en") if concept else []
            known.append([name, *_telling(synonyms, concept)])
            for key in set(map(name_key, synonyms)):
                self._entries_named[key].append(row)
        self._own, self._known = _Groups(list(own.values()), encoder), _Groups(known, encoder)
        self._letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 3))
        self._spellings = self._letters.fit_transform(names.values())
        is_trainable = np.mean(self._own.sizes > 1) >= _EXAMPLES_ENOUGH and len(names) > 2
        self._classifiers = _Classifiers(self._own) if is_trainable else None

    def normalise(self, texts: Sequence[str]) -> list[str]:
        """The likeliest id for each phrase."""
        batches = (texts[at : at + _BATCH] for at in range(0, len(texts), _BATCH))
        return [self._labels[row] for batch in batches for row in self._scores(batch).argmax(axis=1)]

    def _scores(self, texts: Sequence[str]) -> np.ndarray:
        terms = [self._spelt_out(text) for text in texts]
        vectors = unit(
            self._encoder.encode(texts, "the phrases") + self._encoder.encode(terms, "their terms")
        )
        has_examples = self._own.sizes > 1
        scores = (
            self._known.similarity(vectors)
            + (_OWN_EXAMPLES if has_examples.any() else _OWN_NAME) * self._own.similarity(vectors)
            + _LETTERS * (self._letters.transform(texts) @ self._spellings.T).toarray()
            - _PULL_OF_NAMES * np.log(self._known.sizes)
            - _PULL_OF_EXAMPLES * has_examples
        )
        for row, text in enumerate(texts):
            scores[row, self._entries_named.get(name_key(text), [])] += _SAME_NAME
        return scores + (self._classifiers.scores(texts, vectors) if self._classifiers else 0)

    def _counterpart(self, label: str, name: str) -> Concept | None:
        """The index's concept with that name, or else with the id as its SNOMED CT code."""
        mention = self._linker.lookup(name)
        if mention and mention.certainty == "sure" and mention.match != "misspelt":
            return mention.concept
        coded = self._linker.store.with_code("snomed", label)
        return self._linker.store.concept(coded[0]) if coded else None

    def _spelt_out(self, text: str) -> str:
        """The term behind an abbreviation, a brand or a misspelling, whose own vector says little."""
        mention = self._linker.lookup(text)
        if mention and (mention.match in ("abbreviation", "misspelt") or mention.concept.type == "drug"):
            return mention.correction or mention.concept.term
        return text


def _telling(names: list[str], concept: Concept | None) -> list[str]:
    most = _MOST_DRUG_NAMES if concept and concept.type == "drug" else _MOST_NAMES
    return list({name_key(name): name for name in names if not is_abbreviation(name)}.values())[:most]
