import json
import sys
from typing import Annotated

import typer


def normalize(
    words: Annotated[
        list[str] | None, typer.Argument(help="The query. Without one, each line of standard input.")
    ] = None,
    lang: Annotated[str | None, typer.Option(help="The language, where it should not be detected.")] = None,
    expand: Annotated[bool, typer.Option("--expand", help="Keep lay words, and add the terms.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every form and each change.")] = False,
) -> None:
    """Rewrite a search query's misspelt and lay terms as professional ones."""
    from bot.texts import lang_field, well_formed
    from linker import Linker
    from linker.queries import normalize_query

    lang, linker = lang_field(lang), Linker.open()
    lines = (line.decode("utf-8-sig", errors="replace") for line in sys.stdin.buffer)
    for query in [" ".join(words)] if words else lines:
        result = normalize_query(linker, well_formed(query.strip()), lang)
        rewritten = result.expanded if expand else result.normalized
        print(json.dumps(result.to_json()) if as_json else rewritten, flush=True)
