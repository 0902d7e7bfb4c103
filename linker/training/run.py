"""What `layterm train` does, step by step."""

import random
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from index.build import ensure_index
from index.encoder_files import ADAPTER, OWN_ENCODER, TAGGING_ADAPTER
from index.errors import LaytermError
from index.files import replacing
from index.home import Home
from index.progress import progress_bars
from index.store import ConceptStore
from linker.evaluation.corpus import read_documents
from linker.heads import OWN_HEADS, SHIPPED
from linker.ner.tagger import Tagger
from linker.pipeline import Linker
from linker.training.augmentation import Augmenter
from linker.training.examples import Sentence, document_sentences, everyday_sentences, is_held_out, namings
from linker.training.heads import HeadTrainer
from linker.training.own_phrases import save_own_phrases


@dataclass(frozen=True)
class Plan:
    augmentation: Sequence[str]
    phrases: Path | None = None
    documents: Path | None = None
    encoder: str | None = None  # on the hub, or a folder
    epochs: int = 0  # of fine-tuning
    share: float = 1.0  # of the project's own examples to use
    ship: bool = False  # write the weights into the source tree


def train(home: Home, plan: Plan) -> Path:
    """Returns the folder with the new heads. Serving keeps its old models until all is done."""
    _check(home, plan)
    documents = document_sentences(read_documents(plan.documents)) if plan.documents else []
    if plan.phrases:
        save_own_phrases(plan.phrases, Linker.open(home), home)
    if plan.ship and plan.epochs:
        _make_tagging_adapter(home, plan, documents)
    with tempfile.TemporaryDirectory(dir=home.folder("cache")) as scratch:
        encoder = (
            _make_encoder(home, plan, Path(scratch) / OWN_ENCODER) if plan.encoder or plan.epochs else None
        )
        folder = ensure_index(home, encoder)
        with progress_bars() as progress:
            trainer = HeadTrainer(folder, home.folder("cache"), plan.augmentation, progress)
            # Going on from the shipped tagger keeps what it learned from documents that are not at hand.
            heads = trainer.fit(documents, plan.share, None if plan.ship else Tagger.load(SHIPPED))
        target = SHIPPED if plan.ship else home.root / OWN_HEADS
        with replacing(target) as draft:
            heads.save(draft)
        if encoder:
            with replacing(home.root / OWN_ENCODER) as draft:
                shutil.move(encoder, draft)
    return target


def reset(home: Home) -> None:
    """Go back to the shipped encoder and heads."""
    for name in (OWN_ENCODER, OWN_HEADS):
        shutil.rmtree(home.root / name, ignore_errors=True)


def _check(home: Home, plan: Plan) -> None:
    is_deep = plan.encoder or plan.epochs
    if is_deep and not find_spec("sentence_transformers"):
        raise LaytermError(
            "Fine-tuning or exporting an encoder needs the `train` extra. See docs/training.md."
        )
    if home.fixed_index and (is_deep or plan.phrases):
        raise LaytermError("This training needs a new index, so LAYTERM_INDEX must not be set.")
    if plan.ship and (plan.encoder or plan.phrases or (home.root / OWN_ENCODER).exists()):
        raise LaytermError("Shipped weights are for the default encoder and the project's own phrases.")


def _make_encoder(home: Home, plan: Plan, target: Path) -> Path | None:
    """The folder of the exported encoder, or none where the shipped adapter was rewritten."""
    from linker.training.export import BASE_ENCODER, export_encoder, load_encoder  # these import torch
    from linker.training.finetuning import FineTuner
    from linker.training.low_rank import save_adapter

    model, rng = load_encoder(plan.encoder or BASE_ENCODER), random.Random(0)
    if plan.epochs:
        store = ConceptStore(ensure_index(home))
        texts = [naming for naming in namings(store, plan.share) if not is_held_out(naming)]
        with progress_bars() as progress:
            tuner = FineTuner(model, Augmenter(store, plan.augmentation, rng), rng)
            additions = tuner.fit(texts, everyday_sentences(), plan.epochs, progress)
        if plan.ship:
            save_adapter(additions, ADAPTER)
            return None
    export_encoder(model, target)
    return target


def _make_tagging_adapter(home: Home, plan: Plan, documents: Sequence[Sentence]) -> None:
    from linker.training.export import BASE_ENCODER, load_encoder  # these import torch
    from linker.training.low_rank import save_adapter
    from linker.training.tagging_encoder import fit_tagging_adapter

    folder = ensure_index(home)
    with progress_bars() as progress:
        trainer = HeadTrainer(folder, home.folder("cache"), plan.augmentation, progress)
        epochs = trainer.tagging_epochs(documents, plan.share, plan.epochs)
        save_adapter(fit_tagging_adapter(load_encoder(BASE_ENCODER), epochs, progress), TAGGING_ADAPTER)
