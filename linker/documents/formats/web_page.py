"""The visible text of an HTML page."""

import re
from collections.abc import Iterator, Sequence

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from .limits import Document

_UNSEEN = {"head", "script", "style", "template", "noscript", "svg"}
_PARAGRAPHS = "p h1 h2 h3 h4 h5 h6 ul ol dl table pre blockquote section article header footer nav hr"
_BREAKS = {  # before and after an element
    **dict.fromkeys(_PARAGRAPHS.split(), ("\n\n", "\n\n")),
    **dict.fromkeys(("div", "tr", "dt", "dd", "br", "caption", "figcaption"), ("\n", "\n")),
    **dict.fromkeys(("td", "th"), ("\t", "")),
    "li": ("\n", "\n"),
}
_STRENGTH = ("", " ", "\t", "\n", "\n\n")


def read(data: bytes, ocr_languages: Sequence[str]) -> Document:
    written, gap = [], ""
    for piece in _pieces(BeautifulSoup(data, "lxml")):
        if piece in _STRENGTH:
            gap = max(gap, piece, key=_STRENGTH.index)
        else:
            written += [gap, piece]
            gap = ""
    return Document(re.sub(r"•\s+", "• ", "".join(written)))


def _pieces(element: Tag, keeps_lines: bool = False) -> Iterator[str]:
    """Words, and the gaps that ask to stand between them."""
    before, after = _BREAKS.get(element.name, ("", ""))
    if element.name == "p" and element.parent and element.parent.name in ("td", "th", "li"):
        before = after = " "
    yield before
    if element.name == "li":
        yield from ("•", " ")
    for child in element.children:
        if isinstance(child, Tag):
            if child.name not in _UNSEEN and not child.has_attr("hidden"):
                yield from _pieces(child, keeps_lines or child.name == "pre")
        elif not isinstance(child, PreformattedString):  # a comment or a declaration
            for piece in re.split(r"(\s+)", str(child)):
                gap = "\n" * min(piece.count("\n"), 2) if keeps_lines else ""
                yield (gap or " ") if piece.isspace() else piece
    yield after
