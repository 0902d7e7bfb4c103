"""Fit the passage reranker on the index in use: `python -m linker.training.reranking`.

Queries are the glossary's lay phrases that the encoder never trained on. The links between concepts and
passages give the labels, and are no evidence.
"""

import json
import random
from collections.abc import Iterator
from itertools import permutations

import numpy as np
from sklearn.linear_model import LogisticRegression

from index.build import ensure_index
from index.concepts import Concept
from index.encoder import Encoder
from index.files import replacing
from index.home import Home
from index.keys import is_abbreviation, name_key
from index.progress import progress_bars
from index.store import ConceptStore
from linker.ed.explainer import Explainer
from linker.ed.reranker import FEATURES, WEIGHTS
from linker.ed.retriever import Query
from linker.training.examples import everyday_sentences, is_held_out, namings

_QUERIES = 700
_BY_SYNONYM = 0.4  # of queries, which ask with another name than the term
_WITHOUT_SYNONYMS = 0.4
_CLEARLY_PLAINER = 2  # reading grades
_LOOSENESS = 0.03  # small weights lean less on this one encoder and index


def fit(store: ConceptStore, explainer: Explainer) -> dict[str, float]:
    """Logistic regression on the differences in evidence between a better and a worse passage."""
    queries = list(_queries(store, random.Random(0)))
    with progress_bars() as progress:
        tracked = progress.track(queries, description="Retrieving passages")
        pairs = np.array([pair for concept, query in tracked for pair in _pairs(concept, query, explainer)])
    model = LogisticRegression(C=_LOOSENESS, fit_intercept=False, max_iter=1_000)
    model.fit(np.vstack([pairs, -pairs]), np.repeat([1, 0], len(pairs)))
    return dict(zip(FEATURES, model.coef_[0].round(3).tolist(), strict=True))


def _queries(store: ConceptStore, rng: random.Random) -> Iterator[tuple[Concept, Query]]:
    phrases = {n.concept: n.text for n in namings(store) if n.in_glossary and is_held_out(n)}
    asides = everyday_sentences()
    for concept_id, phrase in rng.sample(sorted(phrases.items()), min(_QUERIES, len(phrases))):
        if concept := store.concept(concept_id):
            names = [name for name in concept.names if not is_abbreviation(name)] or [concept.term]
            term = names.pop(rng.randrange(len(names)) if rng.random() < _BY_SYNONYM else 0)
            synonyms = () if rng.random() < _WITHOUT_SYNONYMS else tuple(names)
            yield concept, Query(term, synonyms, phrase, f"{phrase}. {rng.choice(asides)}")


def _pairs(concept: Concept, query: Query, explainer: Explainer) -> Iterator[np.ndarray]:
    """A right passage beats a wrong one, and of two right ones the plainer wins."""
    found = [
        stored
        for stored in explainer.retriever.retrieve(query)
        if stored.passage.lang == "en"
        # Another concept of the very same name may be a duplicate, so it is no example of a wrong one.
        if stored.concept_id == concept.id or name_key(stored.passage.title) != name_key(query.term)
    ]
    is_right = [stored.concept_id == concept.id for stored in found]
    if not any(is_right):
        return
    evidence = explainer.reranker.evidence(query, found)
    grades = [prose.grade(prose.definition or prose.passage.text) for prose in map(explainer.prose_of, found)]
    for one, other in permutations(range(len(found)), 2):
        if is_right[one] and (not is_right[other] or grades[one] + _CLEARLY_PLAINER <= grades[other]):
            yield evidence[one] - evidence[other]


def main() -> None:
    folder = ensure_index(Home.default())
    store = ConceptStore(folder)
    weights = fit(store, Explainer(folder, store, Encoder(folder)))
    with replacing(WEIGHTS) as draft:
        draft.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
