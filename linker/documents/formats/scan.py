"""Photos and scans, read by Tesseract."""

import os
import shutil
import subprocess
import warnings
from collections.abc import Iterable, Sequence
from io import BytesIO

from PIL import Image, ImageOps, ImageSequence

from .limits import MAX_MEGAPIXELS, MAX_SCANNED_PAGES, Document, Unreadable

LONGEST_SIDE = 3_500  # pixels: an A4 page at 300 dpi

Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 10**6


def read(data: bytes, ocr_languages: Sequence[str]) -> Document:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            image = Image.open(BytesIO(data), formats=("JPEG", "PNG", "TIFF", "WEBP"))
            pages = ImageSequence.Iterator(image) if image.format == "TIFF" else [image]
            return recognise(pages, ocr_languages)
    except (Image.DecompressionBombWarning, Image.DecompressionBombError):
        raise Unreadable("too_many_pixels", MAX_MEGAPIXELS) from None


def recognise(pages: Iterable[Image.Image], ocr_languages: Sequence[str]) -> Document:
    """`ocr_languages` are Tesseract's names, the reader's language first."""
    installed = _tesseract("--list-langs").split() if shutil.which("tesseract") else []
    usable = [name for name in ocr_languages if name in installed]
    if not usable:
        raise Unreadable("no_ocr")
    prepared = []
    for number, page in enumerate(pages):
        if number == MAX_SCANNED_PAGES:
            raise Unreadable("too_many_scans", MAX_SCANNED_PAGES)
        prepared.append(_prepared(page))
    options = ("-l", "+".join(usable), "--psm", "1" if "osd" in installed else "3")  # 1 turns a page upright
    text = "\n".join(_tesseract("stdin", "stdout", *options, image=page) for page in prepared)
    return Document(text, ("scanned",) if usable[0] == ocr_languages[0] else ("scanned", "scan_language"))


def _prepared(page: Image.Image) -> bytes:
    """Upright, grey, on white where it was transparent, and no larger than Tesseract needs."""
    page = ImageOps.exif_transpose(page).convert("LA")
    page.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    paper, file = Image.new("L", page.size, "white"), BytesIO()
    paper.paste(page, mask=page)
    paper.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _tesseract(*arguments: str, image: bytes = b"") -> str:
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(["tesseract", *arguments], input=image, capture_output=True, env=environment)
    if done.returncode:
        raise Unreadable("too_complex")
    return done.stdout.decode()
