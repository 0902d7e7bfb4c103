"""Write files and folders so that an interruption never leaves half of one."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to make a file or folder at, which becomes `target` if the block succeeds."""
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=target.parent) as scratch:
        draft = Path(scratch) / target.name
        yield draft
        if target.is_dir():
            shutil.move(target, Path(scratch) / ".replaced")
        draft.replace(target)


def fingerprint(paths: Iterable[Path], *facts: str) -> str:
    """A short digest of the files' names and contents."""
    digest = hashlib.sha256("\n".join(facts).encode())
    for path in paths:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
