"""Export a hub or local encoder to the files that serving runs. Needs the `train` extra."""

import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from sentence_transformers import SentenceTransformer

from index.encoder import ID_FILE, MODEL_FILE, TOKENIZER_FILE
from index.errors import LaytermError
from index.files import fingerprint

BASE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


class _States(torch.nn.Module):
    def __init__(self, transformer: torch.nn.Module) -> None:
        super().__init__()
        self.transformer = transformer

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        return self.transformer(input_ids=input_ids).last_hidden_state


def load_encoder(name: str) -> SentenceTransformer:
    try:
        return SentenceTransformer(name, model_kwargs={"attn_implementation": "eager"})
    except (OSError, ValueError):
        raise LaytermError(
            f"Cannot load {name}: it is neither an encoder on the hub nor a folder with one."
        ) from None


def export_encoder(model: SentenceTransformer, folder: Path) -> None:
    folder.mkdir()
    full = folder / "full.onnx"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer's notes on shapes
        torch.onnx.export(
            _States(model[0].auto_model).cpu().eval(),
            (model.tokenizer(["a dry mouth"], return_tensors="pt")["input_ids"],),
            str(full),
            input_names=["input_ids"],
            output_names=["last_hidden_state"],
            dynamic_axes={"input_ids": {1: "tokens"}, "last_hidden_state": {1: "tokens"}},
            dynamo=False,
        )
    quantize_dynamic(
        full, folder / MODEL_FILE, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
    )
    full.unlink()
    model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER_FILE))
    (folder / ID_FILE).write_text(f"own-{fingerprint([folder / MODEL_FILE])}\n")
