"""Get the encoder's files: the operator's own, or the hub's MiniLM with one of the project's adapters."""

import shutil
from pathlib import Path

from filelock import FileLock

from index.encoder import GENERAL, ID_FILE, MODEL_FILE, TAGGING, TOKENIZER_FILE
from index.errors import LaytermError
from index.files import fingerprint, replacing
from index.home import Home

BASE_MODEL = "Xenova/all-MiniLM-L6-v2"
ADAPTER = Path(__file__).parent / "weights" / "adapter.npz"
GENERAL_ADAPTER = ADAPTER.with_name("general-adapter.npz")
TAGGING_ADAPTER = ADAPTER.with_name("tagging-adapter.npz")
OWN_ENCODER = "encoder"  # in the data folder


def ensure_encoder(home: Home) -> Path:
    """The encoder that compares medical meanings."""
    if (home.root / OWN_ENCODER).exists():
        return home.root / OWN_ENCODER
    return _ensure(home, ADAPTER)


def ensure_other_encoders(home: Home) -> dict[str, Path]:
    """By their folders in an index. An operator's encoder replaces neither."""
    return {GENERAL: _ensure(home, GENERAL_ADAPTER), TAGGING: _ensure(home, TAGGING_ADAPTER)}


def _ensure(home: Home, adapter: Path) -> Path:
    folder = home.folder("downloads") / f"minilm-{fingerprint([adapter])}"
    with FileLock(home.root / "encoder.lock"):
        if not folder.exists():
            _assemble(folder, adapter)
    return folder


def _assemble(folder: Path, adapter: Path) -> None:
    from index.adapter import write_encoder  # slow, and only a first start needs it

    base = _download("onnx/model_quantized.onnx", folder.parent)
    with replacing(folder) as draft:
        draft.mkdir()
        write_encoder(base, adapter, draft / MODEL_FILE, gives_middle_layer=adapter == TAGGING_ADAPTER)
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
