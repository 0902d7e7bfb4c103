"""Get the encoder's files: the operator's own, or the hub's MiniLM with the project's adapter."""

import shutil
from pathlib import Path

from filelock import FileLock

from index.encoder import ID_FILE, MODEL_FILE, TOKENIZER_FILE
from index.errors import LaytermError
from index.files import fingerprint, replacing
from index.home import Home

BASE_MODEL = "Xenova/all-MiniLM-L6-v2"
ADAPTER = Path(__file__).parent / "weights" / "adapter.npz"
OWN_ENCODER = "encoder"  # in the data folder


def ensure_encoder(home: Home) -> Path:
    if (home.root / OWN_ENCODER).exists():
        return home.root / OWN_ENCODER
    folder = home.folder("downloads") / f"minilm-{fingerprint([ADAPTER])}"
    with FileLock(home.root / "encoder.lock"):
        if not folder.exists():
            _assemble(folder)
    return folder


def _assemble(folder: Path) -> None:
    from index.adapter import write_adapted  # a start with nothing to build is spared this import

    with replacing(folder) as draft:
        draft.mkdir()
        write_adapted(_download("onnx/model_quantized.onnx", folder.parent), ADAPTER, draft / MODEL_FILE)
        shutil.copy(_download(TOKENIZER_FILE, folder.parent), draft / TOKENIZER_FILE)
        (draft / ID_FILE).write_text(f"{folder.name}\n")


def _download(file: str, downloads: Path) -> Path:
    from huggingface_hub import hf_hub_download

    path = downloads / "minilm" / file
    try:
        return (
            path if path.exists() else Path(hf_hub_download(BASE_MODEL, file, local_dir=downloads / "minilm"))
        )
    except OSError:
        raise LaytermError(f"Could not download the encoder {BASE_MODEL}. Is the network up?") from None
