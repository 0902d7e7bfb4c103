import json
import os
from pathlib import Path
from typing import Annotated

import typer


def explain(
    words: Annotated[
        list[str],
        typer.Argument(help="A medical word, your own words, or a txt, PDF, docx, HTML or image file."),
    ],
    lang: Annotated[str | None, typer.Option(help="The language to explain in.")] = None,
    html: Annotated[
        Path | None, typer.Option(help="Also write a file's text, with its jargon explained, to this page.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a file's result as JSON.")] = False,
) -> None:
    """Explain medical words, or the jargon in a file, in plain language. Nothing is saved."""
    from bot.texts import lang_field, well_formed
    from linker.documents.reader import SUFFIXES

    lang, text = lang_field(lang), " ".join(words)
    if os.path.isfile(text) or Path(text).suffix.lower() in SUFFIXES:
        _explain_file(Path(text), lang, html, as_json)
    elif html or as_json:
        raise typer.BadParameter("--html and --json need a file.")
    else:
        _explain_words(well_formed(text), lang)


def _explain_words(text: str, lang: str | None) -> None:
    from bot.settings import Settings
    from linker import Linker
    from tutor import Turn, Tutor

    settings = Settings.load()
    turn = Turn("explain", text, "ask_meaning", confidence=1.0, lang=lang or "", group=True)
    linker = Linker.open(settings.home, settings.server.approved_only)
    reply = Tutor(linker, settings.tutor, settings.home).respond(turn)
    print("\n\n".join(message.text for message in reply.messages))


def _explain_file(path: Path, lang: str | None, html: Path | None, as_json: bool) -> None:
    from bot.settings import Settings
    from bot.texts import well_formed
    from linker import Linker
    from tutor.documents.explained import explain_document
    from tutor.documents.files import file_bytes, read_file, write_copy
    from tutor.documents.printing import as_page, as_text
    from tutor.wording import DEFAULT_LANGUAGE

    document = read_file(file_bytes(path), path.name, lang or DEFAULT_LANGUAGE)
    settings = Settings.load()
    explained = explain_document(Linker.open(settings.home, settings.server.approved_only), document, lang)
    if html:
        write_copy(html, as_page(explained, well_formed(path.name)).encode(), path)
    print(json.dumps(explained.to_json()) if as_json else as_text(explained))
