"""Progress bars that keep out of a command's own output."""

from rich.console import Console
from rich.progress import Progress


def progress_bars() -> Progress:
    return Progress(console=Console(stderr=True))
