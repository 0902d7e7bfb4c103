"""A PDF's text layer, and its scanned pages."""

import re
from collections.abc import Sequence
from io import BytesIO

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from . import scan
from .limits import MAX_PAGES, MAX_SCANNED_PAGES, Document, Unreadable

_STAMP = 100  # characters; a scan may carry this much real text, such as a fax header
_PAGE_PIXELS = 250_000  # a smaller picture is a logo
_SPLIT_WORD = re.compile(r"(?<=[a-zäöüß]{2})- ?\n(?=[a-zäöüß]{4})")


def read(data: bytes, ocr_languages: Sequence[str]) -> Document:
    try:
        pdf = PdfReader(BytesIO(data))
        if pdf.is_encrypted and not pdf.decrypt(""):  # many PDFs only forbid editing
            raise Unreadable("encrypted")
        if len(pdf.pages) > MAX_PAGES:
            raise Unreadable("too_many_pages", MAX_PAGES)
        return _read_pages(list(pdf.pages), ocr_languages)
    except LimitReachedError:
        raise Unreadable("too_complex") from None


def _read_pages(pages: list[PageObject], ocr_languages: Sequence[str]) -> Document:
    texts = [page.extract_text().strip() for page in pages]
    scanned = [at for at, page in enumerate(pages) if len(texts[at]) < _STAMP and page.images]
    notes: dict[str, None] = {}
    try:
        if len(scanned) > MAX_SCANNED_PAGES:
            raise Unreadable("too_many_scans", MAX_SCANNED_PAGES)
        for at in scanned:
            if found := _read_scan(pages[at], ocr_languages):
                texts[at] = f"{texts[at]}\n\n{found.text}"
                notes |= dict.fromkeys(found.notes)
    except Unreadable:
        if len(scanned) == len(pages):
            raise
        notes["pages_skipped"] = None
    return Document(_SPLIT_WORD.sub("\u00ad", "\n".join(texts)), tuple(notes))


def _read_scan(page: PageObject, ocr_languages: Sequence[str]) -> Document | None:
    try:
        pictures = [file.image for file in page.images if file.image]
    except (DependencyError, NotImplementedError):
        raise Unreadable("no_ocr") from None
    large = [picture for picture in pictures if picture.width * picture.height >= _PAGE_PIXELS]
    upright = (picture.rotate(-page.rotation, expand=True) for picture in large)
    return scan.recognise(upright, ocr_languages) if large else None
