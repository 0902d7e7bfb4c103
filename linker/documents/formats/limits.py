"""What a file may cost, and what comes of reading one."""

from dataclasses import dataclass, field

MAX_MEGABYTES = 20
MAX_UNPACKED_MEGABYTES = 100
MAX_PAGES = 100
MAX_SCANNED_PAGES = 10
MAX_MEGAPIXELS = 64
MAX_MEMORY_MEGABYTES = 1_500
MAX_CPU_SECONDS = 15  # for the parser, and again for each scanned page
MAX_SECONDS = 120


@dataclass(frozen=True)
class Document:
    text: str = field(repr=False)
    notes: tuple[str, ...] = ()  # keys under `note` in data/LANG/documents.yml


class Unreadable(Exception):
    """Its arguments are a key under `unreadable` in data/LANG/documents.yml and, for some, a limit."""
