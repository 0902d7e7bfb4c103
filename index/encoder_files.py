"""Get the encoder's files: the operator's own, or the default from the hub."""

import shutil
from pathlib import Path

from index.encoder import ID_FILE, MODEL_FILE, TOKENIZER_FILE
from index.errors import LaytermError
from index.files import replacing
from index.home import Home

BASE_MODEL = "Xenova/all-MiniLM-L6-v2"


def ensure_encoder(home: Home) -> Path:
    own = home.root / "encoder"
    if own.exists():
        return own
    folder = home.folder("downloads") / "encoder-minilm"
    if not folder.exists():
        with replacing(folder) as draft:
            draft.mkdir()
            shutil.copy(_download("onnx/model_quantized.onnx", home), draft / MODEL_FILE)
            shutil.copy(_download(TOKENIZER_FILE, home), draft / TOKENIZER_FILE)
            (draft / ID_FILE).write_text("minilm")
    return folder


def _download(file: str, home: Home) -> Path:
    from huggingface_hub import hf_hub_download  # slow to import, and only needed once

    try:
        return Path(hf_hub_download(BASE_MODEL, file))
    except OSError:
        raise LaytermError(f"Could not download the encoder {BASE_MODEL}. Is the network up?") from None
