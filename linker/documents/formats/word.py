"""A Word document's body, then its notes, headers and footers, as if tracked changes were accepted."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from zipfile import ZipFile

import docx
from docx.opc.constants import RELATIONSHIP_TYPE as PART
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml.etree import _Element

from .limits import MAX_UNPACKED_MEGABYTES, Document, Unreadable

Piece = tuple[str, _Element | None]  # text, and the w:t that holds it

_MARGINS = (PART.FOOTNOTES, PART.ENDNOTES, PART.HEADER, PART.FOOTER)
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a text box, again
_UNSEEN = {qn("w:pPr"), qn("w:del"), qn("w:moveFrom"), _FALLBACK}
_IN_LIST = f"{qn('w:pPr')}/{qn('w:numPr')}"
_STYLE = f"{qn('w:pPr')}/{qn('w:pStyle')}"


def read(data: bytes, ocr_languages: Sequence[str]) -> Document:
    archive = ZipFile(BytesIO(data))
    members = archive.infolist()
    if any(member.flag_bits & 1 for member in members):
        raise Unreadable("encrypted")
    if sum(member.file_size for member in members) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise Unreadable("bomb", MAX_UNPACKED_MEGABYTES)
    if not any(member.filename.startswith("word/") for member in members):
        raise Unreadable("unsupported")
    document = docx.Document(BytesIO(data))
    links = [link for link in document.part.rels.values() if not link.is_external]
    parts = dict.fromkeys(link.target_part for kind in _MARGINS for link in links if link.reltype == kind)
    margins = dict.fromkeys(_text(parse_xml(part.blob)).strip() for part in parts)  # sections repeat theirs
    return Document("\n\n".join([_text(document.element.body), *filter(None, margins)]))


def _text(element: _Element) -> str:
    return "".join(text for text, _ in pieces(element))


def pieces(element: _Element) -> Iterator[Piece]:
    """A blank line parts paragraphs, a line end parts list items and table rows, and a tab parts cells."""
    for child in element:
        if child.tag == qn("w:t"):
            yield child.text or "", child
        elif child.tag not in _UNSEEN:
            yield _opening(child), None
            yield from pieces(child)


def _opening(element: _Element) -> str:
    previous = element.getprevious()
    is_first = previous is None or previous.tag != element.tag
    if element.tag == qn("w:tr"):
        return "\n\n" if is_first else "\n"
    if element.tag == qn("w:tc"):
        return "" if is_first else "\t"
    if element.tag != qn("w:p"):
        return _MARKS.get(element.tag, "")
    if element.getparent().tag == qn("w:tc"):
        return "" if is_first else "\n"
    style = element.find(_STYLE)
    has_list_style = style is not None and style.get(qn("w:val"), "").startswith("List")
    return "\n• " if has_list_style or element.find(_IN_LIST) is not None else "\n\n"
