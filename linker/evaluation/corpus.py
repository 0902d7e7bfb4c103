"""Labelled documents: one JSON object a line, with `text` and `mentions`."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from index.errors import LaytermError
from index.tables import read_lines


class GoldMention(BaseModel):
    start: int | None = None  # none where the labelled words are not one stretch of the text
    end: int | None = None
    text: str = ""
    type: str = "problem"
    names: list[str] = []
    codes: dict[str, str | list[str]] = {}


class Document(BaseModel):
    id: str = ""
    lang: str = "en"
    text: str
    mentions: list[GoldMention]


def read_documents(path: Path) -> list[Document]:
    documents = []
    for number, line in enumerate(read_lines(path), 1):
        try:
            if line.strip():
                documents.append(Document.parse_raw(line))
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"])).replace("__root__", "not a JSON object")
            raise LaytermError(f"{path}, line {number}: {place}: {fault['msg']}.") from None
    if not documents:
        raise LaytermError(f"{path} has no documents.")
    return documents
