"""How a term is built from Greek and Latin parts."""

from tutor.word_parts.splitter import WordPart, word_part, word_parts

__all__ = ["WordPart", "word_part", "word_parts"]
