"""Tell a file's format, and have it parsed where it can do no harm. Nothing is written to disk."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from linker import MAX_TEXT_LENGTH
from linker.documents.formats.limits import MAX_MEGABYTES, MAX_SECONDS, Document, Unreadable

MAX_BYTES = MAX_MEGABYTES * 10**6
SUFFIXES = {
    ".txt": "text",
    ".pdf": "pdf",
    ".docx": "word",
    **dict.fromkeys((".html", ".htm"), "web_page"),
    **dict.fromkeys((".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp"), "scan"),
}

_SIGNATURES = {
    "word": rb"PK\x03\x04",
    "scan": rb"\xff\xd8\xff|\x89PNG|II\*\x00|MM\x00\*|RIFF....WEBP",
    "pdf": rb".{0,1024}?%PDF-\d",
    "web_page": rb"(?i)(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)",
    "old_office": rb"\xd0\xcf\x11\xe0",
    "other": rb"\{\\rtf|....ftyp|GIF8|\x1f\x8b",
}
_ENCRYPTED_OFFICE = "EncryptedPackage".encode("utf-16-le")
_CONTROLS = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def format_of(data: bytes, name: str) -> str:
    """By content, since phones and portals misname files; by name only where the content does not say."""
    found = (kind for kind, start in _SIGNATURES.items() if re.match(start, data[:2048], re.DOTALL))
    return next(found, SUFFIXES.get(Path(name).suffix.lower(), "text"))


def read_document(data: bytes, name: str, ocr_languages: Sequence[str]) -> Document:
    """Raises Unreadable. Control characters, which could drive a terminal, become spaces."""
    if len(data) > MAX_BYTES:
        raise Unreadable("too_large", MAX_MEGABYTES)
    kind = format_of(data, name) if data else "text"
    if kind in ("old_office", "other"):
        raise Unreadable("encrypted" if _ENCRYPTED_OFFICE in data else "unsupported")
    document = _plain(data) if kind == "text" else _parsed_apart(kind, data, ocr_languages)
    if len(document.text) > MAX_TEXT_LENGTH:
        raise Unreadable("too_long", MAX_TEXT_LENGTH)
    if not (text := _CONTROLS.sub(" ", document.text).strip()):
        raise Unreadable("blank_scan" if document.notes else "empty")
    return Document(text, document.notes)


def _plain(data: bytes) -> Document:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Unreadable("not_utf8") from None
    if "\0" in text:
        raise Unreadable("not_utf8")
    return Document(text)


def _parsed_apart(kind: str, data: bytes, ocr_languages: Sequence[str]) -> Document:
    with subprocess.Popen(
        [sys.executable, "-m", "formats", kind, str(MAX_TEXT_LENGTH), *ocr_languages],
        cwd=Path(__file__).parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # a parser's warnings quote the file
        start_new_session=True,
    ) as parser:
        try:
            output, _ = parser.communicate(data, MAX_SECONDS)
        except subprocess.TimeoutExpired:
            raise Unreadable("too_complex") from None
        finally:
            if parser.poll() is None:
                os.killpg(parser.pid, signal.SIGKILL)  # with its Tesseract
    if parser.returncode < 0:  # the system stopped it at a limit
        raise Unreadable("too_complex")
    if parser.returncode:
        raise RuntimeError(f"The {kind} parser did not start.")
    result = json.loads(output)
    if "unreadable" in result:
        raise Unreadable(*result["unreadable"])
    return Document(result["text"], tuple(result["notes"]))
