"""Fit the span tagger on marked sentences and, by distant supervision, on the knowledge base."""

import random
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from typing import NamedTuple

import numpy as np
from rich.progress import Progress
from sklearn.neural_network import MLPClassifier

from index.concepts import UNRANKED
from index.store import ConceptStore
from index.tables import word_list
from linker.lexicon import frequency
from linker.ner.dictionary import EVERYDAY_FREQUENCY
from linker.ner.matcher import Matcher
from linker.ner.spans import Span, longest
from linker.ner.tagger import BEGINS, CONTINUES, OUTSIDE, Tagger, WordReader, pieces
from linker.text import Text
from linker.training.augmentation import Augmenter
from linker.training.examples import Naming, Sentence

UNKNOWN = -1
_EVERYDAY = 4.7  # Zipf; an unmarked word this common was probably meant in its everyday sense
_HIDDEN_UNITS = 128
_EPOCHS = 6
_BATCH, _FEWEST_STEPS = 512, 100  # words; steps an epoch
_BARE_SHARE = 0.3  # of phrases, which also stand alone as a message
_VARIED_SHARE = 0.3
_FRAME_KINDS = {
    "symptom": "problem",
    "disease": "problem",
    "procedure": "care",
    "test": "care",
    "drug": "drug",
}


class Example(NamedTuple):
    pieces: list[str]
    clues: np.ndarray  # a row a word
    labels: np.ndarray


def glossary_examples(store: ConceptStore, count: int, rng: random.Random) -> Iterator[Sentence]:
    """Entries' examples, their own term marked: all where it is an everyday word, and `count` others."""
    concepts = [concept for topic in store.topics() for concept in store.in_topic(topic, "en")]
    everyday = [
        own
        for own in concepts
        if "context" in own.flags or (frequency(own.term, "en") >= EVERYDAY_FREQUENCY and " " not in own.term)
    ]
    for concept in (*everyday, *rng.sample(concepts, min(count, len(concepts)))):
        if found := re.search(rf"\b{re.escape(concept.term)}(?:e?s)?\b", concept.example, re.IGNORECASE):
            yield Sentence(concept.example, (found.span(),), marks="one")


def phrase_sentences(
    namings: Sequence[Naming],
    frames: Sequence[Sentence],
    augmenter: Augmenter,
    count: int,
    rng: random.Random,
) -> Iterator[Sentence]:
    """Lay phrases, alone or put in the place of a mention in one of the frames."""
    phrases = [naming.text for naming in namings if naming.kind == "phrase"]
    frames = [frame for frame in frames if frame.mentions]
    for phrase in rng.sample(phrases, min(count, len(phrases))):
        phrase = augmenter.vary(phrase) if rng.random() < _VARIED_SHARE else phrase
        if not frames or rng.random() < _BARE_SHARE:
            yield Sentence(phrase, ((0, len(phrase)),))
            continue
        frame = rng.choice(frames)
        start, end = rng.choice(frame.mentions)
        growth = len(phrase) - (end - start)
        moved = tuple((s + growth * (s > start), e + growth * (s >= start)) for s, e in frame.mentions)
        yield Sentence(frame.text[:start] + phrase + frame.text[end:], moved, frame.marks)


def name_sentences(store: ConceptStore, rng: random.Random) -> Iterator[Sentence]:
    """Each glossary name that the tagger must confirm, in sentences that leave no doubt."""
    frames = [line.split(": ") for line in word_list("en", "training/frames")]
    rows = store.query(
        "SELECT text, type, rank FROM concepts JOIN names ON concept = number "
        "WHERE source = 'glossary' AND lang = 'en' "
        "AND kind IN ('term', 'everyday', 'synonym', 'abbreviation')"
    )
    for name, concept_type, rank in rows:
        fitting = [frame for kind, frame in frames if kind == _FRAME_KINDS.get(concept_type)]
        if fitting and " " not in name and frequency(name, "en") >= EVERYDAY_FREQUENCY:
            for frame in rng.sample(fitting, UNRANKED - rank):
                start = frame.index("{}")
                yield Sentence(frame.format(name), ((start, start + len(name)),), marks="one")


def misapplied_phrases(namings: Sequence[Naming], count: int, rng: random.Random) -> list[Sentence]:
    """Lay phrases said of things, which have no mention: "my hand is shaking" as "the fridge is shaking"."""
    things = " ".join(word_list("en", "training/objects")).split()
    matches = (
        re.fullmatch(r"my \w+ ((?:is|keeps|has|won't|looks|makes) (?:(?!\b(?:I|me|my)\b).)+)", n.text)
        for n in namings
    )
    predicates = [found[1] for found in matches if found]
    return [
        Sentence(f"{rng.choice(('my', 'the', 'our'))} {rng.choice(things)} {predicate}", ())
        for predicate in rng.sample(predicates, min(count, len(predicates)))
    ]


class TaggerTrainer:
    def __init__(self, store: ConceptStore, matcher: Matcher, reader: WordReader) -> None:
        self._store = store
        self._matcher = matcher
        self._reader = reader

    def fit(self, sentences: Sequence[Sentence], progress: Progress, start: Tagger | None = None) -> Tagger:
        """`start` is a tagger for the same encoder to go on from."""
        with ThreadPoolExecutor(cpu_count()) as pool:
            labelled = pool.map(self._rows, sentences)
            parts = [
                part
                for part in progress.track(labelled, len(sentences), description="Reading sentences")
                if part
            ]
        rows, labels = (np.concatenate(column) for column in zip(*parts, strict=True))
        batch = min(_BATCH, len(rows) // _FEWEST_STEPS + 1)
        network = MLPClassifier((_HIDDEN_UNITS,), alpha=0.03, batch_size=batch, random_state=0)
        network.partial_fit(rows[:batch], labels[:batch], [OUTSIDE, BEGINS, CONTINUES])
        for layer, (weights, biases) in enumerate(start.layers if start else ()):
            network.coefs_[layer][:], network.intercepts_[layer][:] = weights, biases
        history = []
        for _ in progress.track(range(_EPOCHS), description="Fitting the tagger"):
            network.partial_fit(rows, labels)
            history.append([array.copy() for array in (*network.coefs_, *network.intercepts_)])
        hidden, output, hidden_bias, output_bias = (
            np.mean(own, axis=0) for own in zip(*history[_EPOCHS // 2 :], strict=True)
        )
        return Tagger([(hidden, hidden_bias), (output, output_bias)])

    def _rows(self, sentence: Sentence) -> tuple[np.ndarray, np.ndarray] | None:
        text, matches, labels = self._labelled(sentence)
        if not text.words:
            return None
        known = np.flatnonzero(labels != UNKNOWN)
        return np.concatenate(list(self._reader.read(text, matches)))[known], labels[known]

    def examples(self, sentences: Sequence[Sentence]) -> Iterator[Example]:
        """What fine-tuning the tagger's encoder needs of them."""
        for text, matches, labels in map(self._labelled, sentences):
            clues = self._reader.clues(text, matches)
            for words in text.sentences:
                yield Example(pieces(text, words), clues[words], labels[words])

    def _labelled(self, sentence: Sentence) -> tuple[Text, list[Span], np.ndarray]:
        text = Text(sentence.text, "en")
        matches = self._matcher.matches(text)
        labels = np.full(len(text.words), OUTSIDE)
        for span in longest(matches):  # a name that the labeller had no reason to mark proves nothing
            concept = self._store.concept(span.names[0].concept_id)
            is_everyday = (
                span.is_doubtful
                and frequency(text.quote(span.words), "en") >= _EVERYDAY
                and len(span.words) == 1
            )
            if concept and sentence.leaves_unmarked(concept.type, is_everyday=is_everyday):
                labels[span.words.start : span.words.stop] = UNKNOWN
        for start, end in sentence.mentions:
            inside = [at for at, word in enumerate(text.words) if word.start < end and word.end > start]
            labels[inside], labels[inside[:1]] = CONTINUES, BEGINS
        return text, matches, labels
