"""Checks and cuts on incoming text that every interface shares."""

import json
from typing import Any

from index.errors import LaytermError
from index.tables import languages

MAX_ID_LENGTH = 200


def json_object(raw: bytes) -> dict[str, Any]:
    try:
        value = json.loads(raw)
    except UnicodeDecodeError:
        raise LaytermError("This is not UTF-8 text.") from None
    except (ValueError, RecursionError):
        raise LaytermError("This is not valid JSON.") from None
    if not isinstance(value, dict):
        raise LaytermError("Expected a JSON object.")
    return value


def text_field(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise LaytermError(f'"{name}" must be a string.')
    return well_formed(value)


def id_field(value: Any, name: str) -> str:
    if (
        type(value) not in (str, int)
        or not 0 < len(str(value)) <= MAX_ID_LENGTH
        or not str(value).isprintable()
    ):
        raise LaytermError(f'"{name}" must be a string of 1 to {MAX_ID_LENGTH} printable characters.')
    return str(value)


def lang_field(value: Any) -> str | None:
    if value is not None and value not in languages():
        raise LaytermError(f'"lang" must be one of: {", ".join(languages())}.')
    return value


def well_formed(text: str) -> str:
    """Half a surrogate pair, as from an emoji cut in two, becomes "?". Offsets stay."""
    return text.encode(errors="replace").decode()


def excerpt(text: str, length: int) -> str:
    """The start and the end, which is where a long paste carries its question."""
    return text if len(text) <= length else f"{text[: length // 2]}\n{text[-length // 2 :]}"
