"""What a text says of each mention: found, denied, suspected, past, someone else's or only a risk."""

from linker.assertions.scopes import assertions, with_assertions
from linker.assertions.units import Target

__all__ = ["Target", "assertions", "with_assertions"]
