"""A PDF's text layer, and its scanned pages. PDFium, unlike pypdf, keeps Hebrew words in reading order."""

from collections.abc import Sequence
from math import prod

from pypdfium2 import PdfDocument, PdfiumError, PdfPage, raw

from . import scan
from .limits import MAX_PAGES, MAX_SCANNED_PAGES, Document, Unreadable

_STAMP = 100  # characters; a scan may carry this much real text, such as a fax header
_PAGE_PIXELS = 250_000  # a smaller picture is a logo
_LINE_END_HYPHEN = "\x02"  # as PDFium marks it


def read(data: bytes, ocr_languages: Sequence[str]) -> Document:
    try:
        pdf = PdfDocument(data)
    except PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise Unreadable("encrypted" if is_locked else "damaged") from None
    if len(pdf) > MAX_PAGES:
        raise Unreadable("too_many_pages", MAX_PAGES)
    pages = list(pdf)
    texts = [_text(page) for page in pages]
    scanned = [at for at, page in enumerate(pages) if _is_scan(page, texts[at])]
    notes: tuple[str, ...] = ()
    try:
        if len(scanned) > MAX_SCANNED_PAGES:
            raise Unreadable("too_many_scans", MAX_SCANNED_PAGES)
        for at in scanned:
            picture = pages[at].render(scale=scan.LONGEST_SIDE / max(pages[at].get_size())).to_pil()
            found = scan.recognise([picture], ocr_languages)
            texts[at], notes = found.text, found.notes
    except Unreadable:
        if len(scanned) == len(pages):
            raise
        notes = (*notes, "pages_skipped")
    return Document("\n".join(texts), notes)


def _text(page: PdfPage) -> str:
    text = page.get_textpage().get_text_bounded()
    return text.replace("\r\n", "\n").replace(_LINE_END_HYPHEN, "\u00ad").strip()


def _is_scan(page: PdfPage, text: str) -> bool:
    if len(text) >= _STAMP:
        return False
    pictures = page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])
    return sum(prod(picture.get_px_size()) for picture in pictures) >= _PAGE_PIXELS
