"""The folder that holds downloads, built indexes and learner data."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Home:
    root: Path
    fixed_index: Path | None = None  # a built index that is used as it is and never rebuilt

    @classmethod
    def default(cls) -> "Home":
        """The user's data folder, unless LAYTERM_HOME names another; LAYTERM_INDEX fixes the index."""
        fixed = os.environ.get("LAYTERM_INDEX")
        root = Path(os.environ.get("LAYTERM_HOME") or user_data_path("layterm"))
        return cls(root.expanduser().absolute(), Path(fixed) if fixed else None)

    def folder(self, name: str) -> Path:
        """A subfolder, made on first use and open to its owner only."""
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.root / name).mkdir(mode=0o700, exist_ok=True)
        return self.root / name

    def built(self) -> set[Path]:
        """The indexes and trained models that are there."""
        patterns = ("indexes/[!.]*", "models/*.tar.gz", "cache/*.npz")
        return {path for pattern in patterns for path in self.root.glob(pattern)}
