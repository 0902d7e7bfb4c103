"""Text to vectors, with a sentence encoder run by onnxruntime."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

Vectors = NDArray[np.float32]

MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
ID_FILE = "encoder.txt"
# Folders inside an index, which itself holds the encoder that compares medical meanings.
GENERAL = "general"  # for intents and emergencies
TAGGING = "tagging"  # the span tagger's
MAX_TOKENS = 128


class Encoder:
    """Safe to share between threads.

    Each text runs alone: a quantized model scales a batch as a whole, so a text's vector would otherwise
    depend on its neighbours.
    """

    def __init__(self, folder: Path) -> None:
        self.id = (folder / ID_FILE).read_text().strip()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # callers run texts in parallel instead
        self._session = onnxruntime.InferenceSession(
            str(folder / MODEL_FILE), options, ["CPUExecutionProvider"]
        )
        self._inputs = [given.name for given in self._session.get_inputs()]
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._states = lru_cache(maxsize=64)(self._run)  # intent and safety read the same message
        self.dimensions: int = self._run((0,))[0].shape[1]

    def encode(self, texts: Sequence[str], max_tokens: int = MAX_TOKENS) -> Vectors:
        """One unit vector a text."""
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        for row, text in enumerate(texts):
            *ids, closing = self._tokenizer.encode(_encodable(text)).ids
            vectors[row] = self._states((*ids[: max_tokens - 1], closing))[0].mean(axis=0)
        return unit(vectors)

    def encode_words(self, words: Sequence[str]) -> list[Vectors]:
        """For each layer that the model gives out, the last first: one vector a word, read in context."""
        sums = np.zeros((len(self._session.get_outputs()), len(words), self.dimensions), np.float32)
        for window in self._windows(words):
            shares = np.equal.outer(np.arange(len(words)), [-1 if w is None else w for w in window.word_ids])
            sums += shares.astype(np.float32) @ np.array(self._states(tuple(window.ids)))
        return list(unit(sums))

    def _windows(self, words: Sequence[str]) -> Iterator[Encoding]:
        first = self._tokenizer.encode(list(map(_encodable, words)), is_pretokenized=True)
        yield first
        yield from first.overflowing

    def _run(self, ids: tuple[int, ...]) -> list[Vectors]:
        row = np.array([ids], np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        return [layer[0] for layer in self._session.run(None, {name: inputs[name] for name in self._inputs})]


def _encodable(text: str) -> str:
    """Without the halves of emoji that a cut-off message can hold, which the tokenizer refuses."""
    return text.encode(errors="replace").decode()


def unit(vectors: Vectors) -> Vectors:
    """Rows scaled to length one."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
