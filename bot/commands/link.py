import json
import sys
from typing import Annotated

import typer

from bot.faults import is_bad_input
from index.errors import LaytermError


def link(
    text: Annotated[str | None, typer.Argument(help="The text, unless --jsonl is given.")] = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"text", "lang"?} lines on standard input.')
    ] = False,
    lang: Annotated[str | None, typer.Option(help="The language, where it should not be detected.")] = None,
) -> None:
    """Write the medical mentions in a text as JSON.

    With --jsonl, a bad line gets {"error", "line"} in its place, the rest go on, and the exit status is 1.
    """
    from bot.settings import Settings
    from bot.texts import json_object, lang_field, text_field
    from linker import Linker

    if jsonl == (text is not None):
        raise typer.BadParameter("Give either a text or --jsonl.")
    lang, settings = lang_field(lang), Settings.load()
    linker = Linker.open(settings.home, settings.server.approved_only)
    if not jsonl:
        print(json.dumps(linker.link(text_field(text, "text"), lang).to_json()))
        return
    failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            given = json_object(line)
            result = linker.link(
                text_field(given.get("text"), "text"), lang_field(given.get("lang")) or lang
            ).to_json()
        except LaytermError as error:
            if not is_bad_input(error):
                raise
            failed, result = True, {"error": str(error), "line": number}
            print(f"layterm: line {number}: {error}", file=sys.stderr)
        print(json.dumps(result), flush=True)
    raise typer.Exit(int(failed))
