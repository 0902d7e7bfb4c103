"""Teach the general encoder what is urgent and what a message asks for. Needs the `train` extra.

Linear layers stand in for the two classifiers, which every installation fits for itself.
"""

import random
from collections.abc import Sequence

import torch
from torch.nn import functional

from index.encoder_files import GENERAL_ADAPTER
from index.progress import progress_bars
from linker.training.examples import everyday_sentences
from linker.training.export import BASE_ENCODER, load_encoder
from linker.training.low_rank import batches_by_length, embed, fit_adapter, save_adapter
from tutor.safety.assessment import URGENCIES
from tutor.safety.examples import complaints, intent_examples, is_calm, is_held_out, written_examples
from tutor.safety.training import ENCODER_LANGUAGE

_UNKNOWN = -1
_COMPLAINTS, _EVERYDAY = 2_500, 600  # calm texts drawn anew each epoch
_BATCH = 32
_MAX_TOKENS = 48
_SHARPNESS = 12.0  # a unit vector to logits
_KEPT_MEANING = 1.0  # how firmly a text keeps its old vector, which an operator's own intents need
_OPENINGS = ("hi, ", "hello ", "so ", "um ", "hey ", "sorry, ", "ok ")
_OPENED_SHARE = 0.1

_Row = tuple[str, int, int]  # a text, its urgency (0 is calm) and its intent


def rebuild_general_adapter(epochs: int) -> None:
    torch.manual_seed(0)
    model, rng = load_encoder(BASE_ENCODER), random.Random(0)
    labels, intents = ("calm", *URGENCIES), intent_examples(ENCODER_LANGUAGE)
    fixed = [
        (example.passage.text, labels.index(example.label), _UNKNOWN)
        for example in written_examples()
        if example.lang == ENCODER_LANGUAGE and not is_held_out(example)
    ]
    for number, texts in enumerate(intents.values()):
        fixed += [(text, 0 if is_calm(text, ENCODER_LANGUAGE) else _UNKNOWN, number) for text in texts]
    mild, everyday = complaints(ENCODER_LANGUAGE), everyday_sentences()
    batches = []
    for _ in range(epochs):
        drawn = [
            (text, 0, _UNKNOWN) for text in (*rng.sample(mild, _COMPLAINTS), *rng.sample(everyday, _EVERYDAY))
        ]
        rows = [_opened(row, rng) for row in (*fixed, *drawn)]
        batches += batches_by_length(rows, [len(text) for text, *_ in rows], _BATCH, rng)
    with torch.no_grad():
        before = [embed(model, [text for text, *_ in batch], _MAX_TOKENS) for batch in batches]
    head = torch.nn.Linear(before[0].shape[1], len(labels) + len(intents)).to(model.device)

    def loss_of(step: tuple[Sequence[_Row], torch.Tensor]) -> torch.Tensor:
        batch, old = step
        texts, *wanted = zip(*batch, strict=True)
        vectors = embed(model, list(texts), _MAX_TOKENS)
        scores = (_SHARPNESS * head(vectors)).split([len(labels), len(intents)], dim=1)
        errors = (
            functional.cross_entropy(
                own, torch.tensor(right, device=own.device), ignore_index=_UNKNOWN, reduction="sum"
            )
            for own, right in zip(scores, wanted, strict=True)
        )
        return sum(errors, _KEPT_MEANING * (1 - (vectors * old).sum(1)).sum()) / len(batch)

    with progress_bars() as progress:
        steps = list(zip(batches, before, strict=True))
        adapter = fit_adapter(model[0].auto_model.train(), steps, loss_of, progress, head.parameters())
    save_adapter(adapter, GENERAL_ADAPTER)


def _opened(row: _Row, rng: random.Random) -> _Row:
    """A greeting makes nothing more or less urgent."""
    text, urgency, intent = row
    is_opened = intent == _UNKNOWN and rng.random() < _OPENED_SHARE
    return rng.choice(_OPENINGS) + text if is_opened else text, urgency, intent
