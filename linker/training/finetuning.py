"""Teach an encoder that a patient's words and a doctor's term mean the same. Needs the `train` extra.

Each text is drawn toward the centre of its concept's other texts and away from every other centre, so one
pass through the encoder gives a comparison with all concepts.
"""

import random
from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from rich.progress import Progress
from sentence_transformers import SentenceTransformer
from torch.nn import functional

from linker.training.augmentation import Augmenter
from linker.training.examples import Naming
from linker.training.low_rank import Adapter, batches_by_length, embed, fit_adapter, half_precision

_RANK = 64
_BATCH = 96
_SHARPNESS = 20.0  # similarity to logits
_VARIED_SHARE = 0.35
_SOURCE_SHARE = 0.4  # of the names outside the glossary, drawn anew each epoch
_EVERYDAY_WEIGHT = 4.0  # how firmly everyday text keeps its old vector
_MAX_TOKENS = 32


class FineTuner:
    def __init__(self, model: SentenceTransformer, augmenter: Augmenter, rng: random.Random) -> None:
        torch.manual_seed(rng.randrange(2**31))
        self._model = model
        self._augmenter = augmenter
        self._rng = rng

    def fit(
        self, namings: Sequence[Naming], everyday: Sequence[str], epochs: int, progress: Progress
    ) -> Adapter:
        """Changes the model in place, and returns the additions by layer name."""
        counts = Counter(naming.concept for naming in namings)
        namings = [naming for naming in namings if counts[naming.concept] > 1 or naming.in_glossary]
        texts = [*(naming.text for naming in namings), *everyday]
        with half_precision(self._model.device):
            memory = self._model.encode(texts, batch_size=256, convert_to_tensor=True)
        memory = functional.normalize(memory.float())
        owners = torch.tensor(
            np.unique([n.concept for n in namings], return_inverse=True)[1], device=memory.device
        )
        sums = memory.new_zeros(int(owners.max()) + 1, memory.shape[1]).index_add_(
            0, owners, memory[: len(owners)]
        )
        rows = [row for row, naming in enumerate(namings) if counts[naming.concept] > 1]
        batches = [batch for _ in range(epochs) for batch in self._epoch(namings, rows, texts)]

        def loss_of(batch: list[tuple[int, str]]) -> torch.Tensor:
            numbers = torch.tensor([row for row, _ in batch], device=memory.device)
            vectors = embed(self._model, [text for _, text in batch], _MAX_TOKENS)
            is_named = numbers < len(owners)
            named, labels = numbers[is_named], owners[numbers[is_named]]
            drift = (1 - (vectors[~is_named] * memory[numbers[~is_named]]).sum(1)).sum()
            loss = _centre_loss(vectors[is_named], labels, sums, memory[named]) + _EVERYDAY_WEIGHT * drift
            fresh = functional.normalize(memory[named] + 2 * vectors[is_named].detach())
            sums.index_add_(0, labels, fresh - memory[named])
            memory[named] = fresh
            return loss / len(batch)

        return fit_adapter(self._model[0].auto_model.eval(), batches, loss_of, progress, rank=_RANK)

    def _epoch(
        self, namings: Sequence[Naming], rows: list[int], texts: list[str]
    ) -> list[list[tuple[int, str]]]:
        drawn = [(row, texts[row]) for row in range(len(namings), len(texts)) if self._rng.random() < 0.5]
        for row in rows:
            naming = namings[row]
            is_light = naming.kind == "definition" or not naming.in_glossary
            if not is_light or self._rng.random() < _SOURCE_SHARE:
                is_varied = naming.type == "symptom" and not is_light and self._rng.random() < _VARIED_SHARE
                drawn.append((row, self._augmenter.vary(naming.text) if is_varied else naming.text))
        lengths = [len(ids) for ids in self._model.tokenizer([text for _, text in drawn])["input_ids"]]
        return batches_by_length(drawn, lengths, _BATCH, self._rng)


def _centre_loss(
    vectors: torch.Tensor, labels: torch.Tensor, sums: torch.Tensor, own: torch.Tensor
) -> torch.Tensor:
    """Cross-entropy over all concept centres, each text's own centre taken without it."""
    to_own = (vectors * functional.normalize(sums[labels] - own)).sum(1, keepdim=True)
    similarities = (vectors @ functional.normalize(sums).T).scatter(1, labels[:, None], to_own)
    return functional.cross_entropy(_SHARPNESS * similarities, labels, reduction="sum")
