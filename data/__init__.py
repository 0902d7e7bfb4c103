"""The project's own tables and wording, one folder a language."""

from pathlib import Path

DATA = Path(__file__).parent
