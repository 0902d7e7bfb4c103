"""Teach an encoder that a patient's words and a doctor's term mean the same. Needs the `train` extra.

Each text is drawn toward the centre of its concept's other texts and away from every other centre, so one
pass through the encoder gives a comparison with all concepts. Only low-rank additions to the weights learn.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import Progress
from sentence_transformers import SentenceTransformer
from torch.nn import functional

from linker.training.augmentation import Augmenter
from linker.training.examples import Naming

_RANK = 32
_LEARNING_RATE = 1.2e-3
_BATCH = 96
_SHARPNESS = 20.0  # similarity to logits
_VARIED_SHARE = 0.35
_SOURCE_SHARE = 0.4  # of the names outside the glossary, drawn anew each epoch
_EVERYDAY_WEIGHT = 4.0  # how firmly everyday text keeps its old vector
_MAX_TOKENS = 32


class _LowRank(torch.nn.Module):
    def __init__(self, outputs: int, inputs: int) -> None:
        super().__init__()
        self.down = torch.nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
        self.up = torch.nn.Parameter(torch.zeros(outputs, _RANK))

    def add_to_output(
        self, _: torch.nn.Module, inputs: tuple[torch.Tensor], output: torch.Tensor
    ) -> torch.Tensor:
        return output + inputs[0] @ self.down.T @ self.up.T


class FineTuner:
    def __init__(self, model: SentenceTransformer, augmenter: Augmenter, rng: random.Random) -> None:
        torch.manual_seed(rng.randrange(2**31))
        self._model = model
        self._augmenter = augmenter
        self._rng = rng
        self._linears = {
            name: module
            for name, module in model[0].auto_model.named_modules()
            if isinstance(module, torch.nn.Linear) and not name.startswith("pooler")
        }

    def fit(
        self, namings: Sequence[Naming], everyday: Sequence[str], epochs: int, progress: Progress
    ) -> dict[str, NDArray[np.float16]]:
        """Changes the model in place, and returns the additions by layer name."""
        counts = Counter(naming.concept for naming in namings)
        namings = [naming for naming in namings if counts[naming.concept] > 1 or naming.in_glossary]
        texts = [*(naming.text for naming in namings), *everyday]
        memory = self._model.encode(
            texts, batch_size=256, convert_to_tensor=True, normalize_embeddings=True
        ).clone()
        owners = torch.tensor(
            np.unique([n.concept for n in namings], return_inverse=True)[1], device=memory.device
        )
        sums = memory.new_zeros(int(owners.max()) + 1, memory.shape[1]).index_add_(
            0, owners, memory[: len(owners)]
        )
        rows = [row for row, naming in enumerate(namings) if counts[naming.concept] > 1]
        batches = [batch for _ in range(epochs) for batch in self._epoch(namings, rows, texts)]
        self._model.requires_grad_(False).eval()
        additions = {
            name: _LowRank(*linear.weight.shape).to(memory.device) for name, linear in self._linears.items()
        }
        hooks = [self._linears[name].register_forward_hook(a.add_to_output) for name, a in additions.items()]
        optimizer = torch.optim.AdamW([p for a in additions.values() for p in a.parameters()], _LEARNING_RATE)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda n: min((n + 1) / 40, 1 - n / len(batches))
        )
        for batch in progress.track(batches, description="Fine-tuning the encoder"):
            numbers = torch.tensor([row for row, _ in batch], device=memory.device)
            vectors, is_named = self._embed([text for _, text in batch]), numbers < len(owners)
            named, labels = numbers[is_named], owners[numbers[is_named]]
            drift = (1 - (vectors[~is_named] * memory[numbers[~is_named]]).sum(1)).sum()
            loss = _centre_loss(vectors[is_named], labels, sums, memory[named]) + _EVERYDAY_WEIGHT * drift
            optimizer.zero_grad()
            (loss / len(batch)).backward()
            optimizer.step()
            schedule.step()
            fresh = functional.normalize(memory[named] + 2 * vectors[is_named].detach())
            sums.index_add_(0, labels, fresh - memory[named])
            memory[named] = fresh
        for hook, (name, addition) in zip(hooks, additions.items(), strict=True):
            hook.remove()
            self._linears[name].weight += (addition.up @ addition.down).detach()
        return {
            f"{name}.{part}": weights.detach().cpu().half().numpy()
            for name, addition in additions.items()
            for part, weights in addition.named_parameters()
        }

    def _epoch(
        self, namings: Sequence[Naming], rows: list[int], texts: list[str]
    ) -> Iterator[list[tuple[int, str]]]:
        """Batches of texts of about one length, which wastes no time on padding."""
        drawn = [(row, texts[row]) for row in range(len(namings), len(texts)) if self._rng.random() < 0.5]
        for row in rows:
            naming = namings[row]
            is_light = naming.kind == "definition" or not naming.in_glossary
            if not is_light or self._rng.random() < _SOURCE_SHARE:
                is_varied = naming.type == "symptom" and not is_light and self._rng.random() < _VARIED_SHARE
                drawn.append((row, self._augmenter.vary(naming.text) if is_varied else naming.text))
        self._rng.shuffle(drawn)
        lengths = [len(ids) for ids in self._model.tokenizer([text for _, text in drawn])["input_ids"]]
        drawn = [drawn[at] for at in np.argsort(lengths, kind="stable")]
        batches = [drawn[at : at + _BATCH] for at in range(0, len(drawn), _BATCH)]
        yield from self._rng.sample(batches, len(batches))

    def _embed(self, texts: list[str]) -> torch.Tensor:
        tokens = self._model.tokenizer(
            texts, padding=True, truncation=True, max_length=_MAX_TOKENS, return_tensors="pt"
        )
        states = self._model[0].auto_model(**tokens.to(self._model.device)).last_hidden_state
        return functional.normalize((states * tokens["attention_mask"].unsqueeze(-1)).sum(1))


def _centre_loss(
    vectors: torch.Tensor, labels: torch.Tensor, sums: torch.Tensor, own: torch.Tensor
) -> torch.Tensor:
    """Cross-entropy over all concept centres, each text's own centre taken without it."""
    to_own = (vectors * functional.normalize(sums[labels] - own)).sum(1, keepdim=True)
    similarities = (vectors @ functional.normalize(sums).T).scatter(1, labels[:, None], to_own)
    return functional.cross_entropy(_SHARPNESS * similarities, labels, reduction="sum")
