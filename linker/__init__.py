"""Text to mentions (NER), to concepts (MCN), to the best explanation (ED)."""

from linker.pipeline import MAX_TEXT_LENGTH, Linker

__all__ = ["MAX_TEXT_LENGTH", "Linker"]
