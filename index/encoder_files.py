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
    """The encoder that compares medical meanings."""
    if (home.root / OWN_ENCODER).exists():
        return home.root / OWN_ENCODER
    return _ensure(home, f"minilm-{fingerprint([ADAPTER])}", ADAPTER)


def ensure_general_encoder(home: Home) -> Path:
    """The encoder for intents, emergencies and tagging, which the medical one is worse at."""
    return _ensure(home, "minilm-general", None)


def _ensure(home: Home, name: str, adapter: Path | None) -> Path:
    folder = home.folder("downloads") / name
    with FileLock(home.root / "encoder.lock"):
        if not folder.exists():
            _assemble(folder, adapter)
    return folder


def _assemble(folder: Path, adapter: Path | None) -> None:
    from index.adapter import write_adapted, write_general  # slow, and only a first start needs it

    base = _download("onnx/model_quantized.onnx", folder.parent)
    with replacing(folder) as draft:
        draft.mkdir()
        if adapter:
            write_adapted(base, adapter, draft / MODEL_FILE)
        else:
            write_general(base, draft / MODEL_FILE)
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
