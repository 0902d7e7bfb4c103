"""The trained Rasa model, kept until one of its inputs changes."""

import io
import os
import sys
import tarfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from filelock import FileLock
from rasa.shared.exceptions import RasaException

from bot.dialogue.internals import train
from bot.faults import chain
from bot.settings import Settings
from data import DATA
from index.encoder import GENERAL, ID_FILE
from index.errors import LaytermError
from index.files import fingerprint, replacing

KEPT_MODELS = 3
COMPONENTS = [Path(__file__).with_name(name) for name in ("classifier.py", "featurizers.py")]


def ensure_model(settings: Settings, index_folder: Path) -> Path:
    examples = sorted(path for name in ("nlu", "rules", "stories") for path in DATA.rglob(f"{name}.yml"))
    inputs = [
        settings.config_file,
        settings.domain_file,
        index_folder / GENERAL / ID_FILE,
        *COMPONENTS,
        *examples,
    ]
    folder = settings.home.folder("models")
    model = folder / f"{fingerprint(inputs)}.tar.gz"
    with FileLock(folder / "lock"):
        if not _whole(model):
            print("Training the conversation model…", file=sys.stderr)
            with replacing(model) as draft:
                _train(settings, examples, draft.parent).replace(draft)
            for old in sorted(folder.glob("*.tar.gz"), key=os.path.getmtime)[:-KEPT_MODELS]:
                old.unlink()
    return model


def _whole(model: Path) -> bool:
    try:
        with tarfile.open(model) as archive:
            return bool(archive.getnames())
    except (OSError, EOFError, tarfile.TarError):
        return False


def _train(settings: Settings, examples: list[Path], scratch: Path) -> Path:
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            return train(settings.domain_file, settings.config_file, examples, scratch)
    except Exception as error:
        if cause := [link for link in chain(error) if isinstance(link, RasaException)]:
            unknown = "Can't load class" in str(cause[-1])
            hint = " DIET, TED and the like need TensorFlow, which is not installed." if unknown else ""
            files = f"{settings.config_file} and {settings.domain_file}"
            raise LaytermError(f"Rasa cannot train on {files}: {cause[-1]}{hint}") from None
        raise
