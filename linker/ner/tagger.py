"""The learned span tagger: for each word, whether it begins or continues a medical mention."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import softmax

from index.concepts import CONCEPT_TYPES, UNRANKED
from index.encoder import Encoder, Vectors
from index.store import ConceptStore
from linker.lexicon import frequency
from linker.ner.spans import Span, longest
from linker.text import Text

TAGGER_FILE = "tagger.npz"
OUTSIDE, BEGINS, CONTINUES = range(3)

_CLUES = 9 + len(CONCEPT_TYPES)
_IN_A_MENTION = 0.5
_VECTOR_SCALE = np.float32(4)  # against the clues, which are about 1


def pieces(text: Text, sentence: range) -> list[str]:
    """What the encoder reads: each word, and the punctuation after it."""
    return [piece for at in sentence for piece in (text.words[at].text, text.gap(at + 1).strip()[:2])]


class WordReader:
    """Describes each word by its vector in context, its look and what the dictionary says of it."""

    def __init__(self, store: ConceptStore, encoder: Encoder) -> None:
        self._store = store
        self._encoder = encoder

    def read(self, text: Text, matches: Iterable[Span]) -> Iterator[Vectors]:
        """For each sentence, a row a word, with its two neighbours and the sentence's gist beside it."""
        clues = self.clues(text, matches)
        for sentence in text.sentences:
            layers = self._encoder.encode_words(pieces(text, sentence))
            last, middle = (_VECTOR_SCALE * layer[::2] for layer in layers)
            rows = np.pad(np.hstack([middle, clues[sentence.start : sentence.stop]]), ((1, 1), (0, 0)))
            yield np.hstack(
                [rows[:-2], rows[1:-1], rows[2:], last, np.broadcast_to(last.mean(axis=0), last.shape)]
            )

    def clues(self, text: Text, matches: Iterable[Span]) -> Vectors:
        clues = np.zeros((len(text.words), _CLUES), np.float32)
        for at, word in enumerate(text.words):
            gap = text.gap(at).strip()
            clues[at, :4] = (
                1,
                frequency(word.text, "en") / 4,
                gap not in ("", "-", "'"),
                word.text.isupper(),
            )
        for span in longest(span for span in matches if span.names[0].kind != "phrase"):
            if concept := self._store.concept(span.names[0].concept_id):
                own = clues[span.words.start : span.words.stop]
                own[0, 4] = own[1:, 5] = own[:, 9 + CONCEPT_TYPES.index(concept.type)] = 1
                own[:, 6:9] = (span.is_doubtful, concept.rank < UNRANKED, "context" in concept.flags)
        return clues


@dataclass(frozen=True)
class Tagger:
    """A network with one hidden layer."""

    layers: Sequence[tuple[Vectors, Vectors]]  # weights and biases

    @classmethod
    def load(cls, folder: Path) -> "Tagger":
        with np.load(folder / TAGGER_FILE) as stored:
            arrays = [stored[name].astype(np.float32) for name in stored.files]
        return cls(list(zip(arrays[::2], arrays[1::2], strict=True)))

    def save(self, folder: Path) -> None:
        np.savez_compressed(
            folder / TAGGER_FILE, *(array.astype(np.float16) for layer in self.layers for array in layer)
        )

    def chances(self, rows: Vectors) -> Vectors:
        """For each word, the probabilities of OUTSIDE, BEGINS and CONTINUES."""
        (hidden, hidden_bias), (output, output_bias) = self.layers
        return softmax(np.maximum(rows @ hidden + hidden_bias, 0) @ output + output_bias, axis=1)


def tagged_spans(text: Text, chances: Vectors, sentence: range) -> Iterator[Span]:
    """The mentions of a sentence, given the chances of the text's words."""
    start = None
    for at in [*sentence, sentence.stop]:
        is_inside = at in sentence and chances[at, OUTSIDE] < 1 - _IN_A_MENTION
        if start is not None and (
            not is_inside or "," in text.gap(at) or chances[at, BEGINS] > chances[at, CONTINUES]
        ):
            yield Span(range(start, at), confidence=1 - float(chances[start:at, OUTSIDE].mean()))
            start = None
        if is_inside and start is None:
            start = at
