"""Train low-rank additions to an encoder's weights, and nothing else of it. Needs the `train` extra."""

import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import Progress
from sentence_transformers import SentenceTransformer
from torch.nn import functional

from index.files import replacing

Batch = TypeVar("Batch")
Item = TypeVar("Item")
Adapter = dict[str, NDArray[np.float16]]  # by layer name

_LEARNING_RATE = 1.2e-3
_WARM_UP_STEPS = 40


class _LowRank(torch.nn.Module):
    def __init__(self, outputs: int, inputs: int, rank: int) -> None:
        super().__init__()
        self.down = torch.nn.Parameter(torch.randn(rank, inputs) / inputs**0.5)
        self.up = torch.nn.Parameter(torch.zeros(outputs, rank))

    def add_to_output(
        self, _: torch.nn.Module, inputs: tuple[torch.Tensor], output: torch.Tensor
    ) -> torch.Tensor:
        return output + inputs[0] @ self.down.T @ self.up.T


def fit_adapter(
    transformer: torch.nn.Module,
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], torch.Tensor],
    progress: Progress,
    head: Iterable[torch.nn.Parameter] = (),
    rank: int = 32,
) -> Adapter:
    """Changes the transformer in place, and returns what was added. `head` learns along."""
    linears = {
        name: module
        for name, module in transformer.requires_grad_(False).named_modules()
        if isinstance(module, torch.nn.Linear) and not name.startswith("pooler")
    }
    additions = {
        name: _LowRank(own.out_features, own.in_features, rank).to(own.weight.device)
        for name, own in linears.items()
    }
    hooks = [linears[name].register_forward_hook(own.add_to_output) for name, own in additions.items()]
    learning = [*head, *(weights for own in additions.values() for weights in own.parameters())]
    optimizer = torch.optim.AdamW(learning, _LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / _WARM_UP_STEPS, 1 - step / len(batches))
    )
    for batch in progress.track(batches, description="Fine-tuning the encoder"):
        optimizer.zero_grad()
        loss_of(batch).backward()
        optimizer.step()
        schedule.step()
    for hook, (name, addition) in zip(hooks, additions.items(), strict=True):
        hook.remove()
        linears[name].weight += (addition.up @ addition.down).detach()
    return {
        f"{name}.{part}": weights.detach().cpu().half().numpy()
        for name, addition in additions.items()
        for part, weights in addition.named_parameters()
    }


def save_adapter(adapter: Adapter, path: Path) -> None:
    with replacing(path) as draft:
        np.savez_compressed(draft, **adapter)


def batches_by_length(
    items: Sequence[Item], lengths: Sequence[int], size: int, rng: random.Random
) -> list[list[Item]]:
    """In random order, each of items of about one length, which wastes little time on padding."""
    order = np.argsort([length * rng.uniform(0.9, 1.1) for length in lengths])
    batches = [[items[at] for at in order[start : start + size]] for start in range(0, len(items), size)]
    return rng.sample(batches, len(batches))


def embed(model: SentenceTransformer, texts: list[str], max_tokens: int) -> torch.Tensor:
    """Unit vectors that gradients pass through."""
    tokens = model.tokenizer(texts, padding=True, truncation=True, max_length=max_tokens, return_tensors="pt")
    with half_precision(model.device):
        states = model[0].auto_model(**tokens.to(model.device)).last_hidden_state
    return functional.normalize((states.float() * tokens["attention_mask"].unsqueeze(-1)).sum(1))


def half_precision(device: torch.device) -> torch.autocast:
    """Faster where the hardware has bfloat16, and far slower where it has not."""
    is_native = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)
