"""Teach the tagger's encoder which words are medical in their context. Needs the `train` extra.

A linear layer stands in for the tagger, which is fitted afterwards on the quantized result.
"""

import random
from collections.abc import Sequence

import numpy as np
import torch
from rich.progress import Progress
from sentence_transformers import SentenceTransformer
from torch.nn import functional

from index.encoder import MAX_TOKENS
from linker.training.low_rank import Adapter, batches_by_length, fit_adapter, half_precision
from linker.training.tagging import UNKNOWN, Example

_BATCH = 32
_LABELS = 3
_SMOOTHING = 0.05  # labellers disagree on where a mention ends


def fit_tagging_adapter(
    model: SentenceTransformer, epochs: Sequence[Sequence[Example]], progress: Progress
) -> Adapter:
    torch.manual_seed(0)
    rng, transformer, device = random.Random(0), model[0].auto_model.train(), model.device
    head = torch.nn.Linear(transformer.config.hidden_size + epochs[0][0].clues.shape[1], _LABELS).to(device)

    def loss_of(batch: Sequence[Example]) -> torch.Tensor:
        tokens = model.tokenizer(
            [example.pieces for example in batch],
            is_split_into_words=True,
            padding=True,
            truncation=True,
            max_length=MAX_TOKENS,
            return_tensors="pt",
        )
        with half_precision(device):
            states = transformer(**tokens.to(device)).last_hidden_state
        words = torch.cat(
            [
                _shares(tokens.word_ids(row), len(example.labels)).to(device) @ own
                for row, (example, own) in enumerate(zip(batch, states.float().unbind(), strict=True))
            ]
        )
        _, clues, labels = zip(*batch, strict=True)
        scores = head(torch.hstack([words, torch.from_numpy(np.concatenate(clues)).to(device)]))
        wanted = torch.from_numpy(np.concatenate(labels)).to(device)
        loss = functional.cross_entropy(
            scores, wanted, ignore_index=UNKNOWN, label_smoothing=_SMOOTHING, reduction="sum"
        )
        return loss / len(batch)

    batches = [
        batch
        for examples in epochs
        for batch in batches_by_length(examples, [len(own.labels) for own in examples], _BATCH, rng)
    ]
    return fit_adapter(transformer, batches, loss_of, progress, head.parameters())


def _shares(piece_of_token: list[int | None], words: int) -> torch.Tensor:
    """A row a word, which averages its tokens. Every second piece is punctuation."""
    pieces = torch.tensor([-1 if piece is None else piece for piece in piece_of_token])
    return functional.normalize((2 * torch.arange(words)[:, None] == pieces).float(), p=1)
