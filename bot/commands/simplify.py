import json
from pathlib import Path
from typing import Annotated

import typer


def simplify(
    file: Annotated[Path, typer.Argument(help="A leaflet or letter: txt, PDF, docx, HTML or an image.")],
    lang: Annotated[str | None, typer.Option(help="The language, where it should not be detected.")] = None,
    output: Annotated[
        Path | None, typer.Option(help="Where a docx's commented copy goes. Default: NAME.layterm.docx.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every occurrence.")] = False,
) -> None:
    """Propose plain words for a text's jargon, and report its reading level. The file is not changed."""
    from bot.texts import lang_field
    from index.errors import LaytermError
    from linker import Linker
    from linker.documents.comments import with_comments
    from linker.documents.reader import format_of
    from tutor.documents.files import file_bytes, read_file, write_copy
    from tutor.documents.review import review_document
    from tutor.documents.review_report import as_comments, as_report
    from tutor.wording import DEFAULT_LANGUAGE

    lang, data = lang_field(lang), file_bytes(file)
    is_word = format_of(data, file.name) == "word"
    if output and not is_word:
        raise typer.BadParameter("--output needs a docx file.")
    document = read_file(data, file.name, lang or DEFAULT_LANGUAGE)
    review = review_document(Linker.open(), document, lang)
    print(json.dumps(review.to_json()) if as_json else as_report(review))
    if is_word:
        copy = output or file.with_suffix(".layterm.docx")
        if copy.exists() and not output:  # its author may have worked in it
            raise LaytermError(f"{copy} exists. Remove it, or name the copy with --output.")
        write_copy(copy, with_comments(data, as_comments(review)), file)
        typer.echo(f"Wrote {copy}", err=True)
