"""Read a file, and say in the reader's language why one cannot be read."""

from pathlib import Path

from index.errors import LaytermError
from linker.documents.formats.limits import Document, Unreadable
from linker.documents.reader import MAX_BYTES, read_document
from tutor.documents.wording import document_languages, say


def read_file(data: bytes, name: str, lang: str) -> Document:
    ocr_languages = [say(each, "language.tesseract") for each in dict.fromkeys((lang, *document_languages()))]
    try:
        return read_document(data, name, ocr_languages)
    except Unreadable as error:
        reason, limit = (*error.args, 0)[:2]
        raise LaytermError(say(lang, f"unreadable.{reason}", limit=limit)) from None


def file_bytes(path: Path) -> bytes:
    """No more than it takes to tell that a file is too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def write_copy(path: Path, data: bytes, original: Path) -> None:
    if path.exists() and path.samefile(original):
        raise LaytermError(f"{path} is the original. Choose another name for the copy.")
    path.write_bytes(data)
