"""Search all passages by the patient's phrase and by the term, without regard to their concepts."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from index.concepts import Concept
from index.dense import PASSAGE_TOKENS
from index.encoder import MAX_TOKENS, Encoder, Vectors
from index.keys import fold, name_key, words_in
from index.store import ConceptStore, StoredPassage
from index.vectors import VectorIndex
from linker.lexicon import listed

_HITS = 8  # of each search
_MOST_NAMES = 12
_MOST_WORDS = 16  # of a phrase
_MESSAGE_TOKENS = 48
_FUSION_DAMPING = 5
_BM25 = "-bm25(passage_words, 4, 1)"  # a word of the title counts as four of the text


@dataclass(frozen=True, slots=True)
class Query:
    term: str
    names: tuple[str, ...] = ()  # the term's synonyms
    phrase: str = ""
    message: str = ""

    @classmethod
    def about(cls, concept: Concept, phrase: str, message: str) -> "Query":
        return cls(concept.names[0], concept.names[1:], phrase, message)


class Retriever:
    def __init__(self, store: ConceptStore, encoder: Encoder, vectors: VectorIndex) -> None:
        self._store = store
        self._encoder = encoder
        self._vectors = vectors
        self._of_source = lru_cache(maxsize=2_000)(self._embed)

    def retrieve(self, query: Query) -> list[StoredPassage]:
        """The hits of vector, BM25 and title searches, fused by their ranks."""
        texts = list(dict.fromkeys(filter(None, (query.term, query.phrase))))
        searches = [
            *map(list, self._vectors.nearest(self.embed(replace(query, message=""))[: len(texts)], _HITS)),
            *(self._search(_any_word(text), f"{_BM25} DESC") for text in texts),
            self._search(_titles([query.term]), "length(title)"),
            self._search(_titles(query.names[:_MOST_NAMES]), "length(title)"),
        ]
        votes: Counter[int] = Counter()
        for hits in searches:
            votes.update({number: 1 / (_FUSION_DAMPING + place) for place, number in enumerate(hits)})
        return sorted(self._store.passages_numbered(list(votes)), key=lambda stored: -votes[stored.number])

    def bm25(self, text: str, passages: Sequence[StoredPassage]) -> list[float]:
        sql = (
            f"SELECT rowid, {_BM25} FROM passage_words WHERE passage_words MATCH ? "
            "AND +rowid IN (SELECT value FROM json_each(?))"  # the plus keeps it to one search
        )
        scores = dict(self._store.query(sql, _any_word(text), json.dumps([p.number for p in passages])))
        return [scores.get(stored.number, 0) for stored in passages]

    def vector(self, stored: StoredPassage) -> Vectors:
        known, passage = self._vectors.labelled(stored.number), stored.passage
        return known[0] if len(known) else self._of_source(f"{passage.title}: {passage.text}", PASSAGE_TOKENS)

    def embed(self, query: Query) -> Vectors:
        """The term, the phrase and the message, each standing in for the next. Only the term is cached."""
        term = self._of_source(query.term)
        phrase = term if query.phrase.lower() in ("", query.term.lower()) else self._embed(query.phrase)
        return np.array(
            [
                term,
                phrase,
                phrase
                if query.message in ("", query.phrase)
                else self._embed(query.message, _MESSAGE_TOKENS),
            ]
        )

    def _embed(self, text: str, tokens: int = MAX_TOKENS) -> Vectors:
        return self._encoder.encode([text], tokens)[0]

    def _search(self, expression: str, order: str) -> list[int]:
        sql = f"SELECT rowid FROM passage_words WHERE passage_words MATCH ? ORDER BY {order}, rowid LIMIT ?"
        return [number for (number,) in self._store.query(sql, expression, _HITS)]


def _any_word(text: str) -> str:
    words = [w.text for w in words_in(text) if fold(w.text) not in listed("en", "function-words")]
    return _either(words[:_MOST_WORDS])


def _titles(names: Sequence[str]) -> str:
    return f"title: ({_either(names)})"


def _either(texts: Sequence[str]) -> str:
    """An FTS5 expression in which each text stays a literal, in its own and in American spelling."""
    spellings = (spelling for text in texts for spelling in (text.lower(), name_key(text)))
    literals = dict.fromkeys(" ".join(word.text for word in words_in(each)) for each in spellings)
    return " OR ".join(f'"{literal}"' for literal in literals) or '""'
