"""The `layterm` command."""

import sys
from io import TextIOWrapper
from typing import cast

import typer

from bot.commands import (
    chat,
    evaluate,
    explain,
    link,
    normalize,
    review,
    serve,
    simplify,
    source,
    sync,
    train,
)
from bot.faults import diagnose

app = typer.Typer(
    help="Layterm teaches medical words in plain language. It gives no medical advice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and so a patient's text
)
app.command()(serve.serve)
app.command()(chat.chat)
app.command()(explain.explain)
app.command()(link.link)
app.command()(simplify.simplify)
app.command()(normalize.normalize)
app.command()(train.train)
app.add_typer(evaluate.app, name="evaluate")
app.command()(sync.sync)
app.add_typer(source.app, name="source")
app.add_typer(review.app, name="review")


def main() -> None:
    if sys.version_info[:2] != (3, 10):  # uv installs a local package whatever its requires-python
        sys.exit("layterm: Rasa needs Python 3.10. Install Layterm again with `--python 3.10`.")
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="replace")  # for a locale without these letters
    try:
        app(prog_name="layterm")
    except Exception as error:
        if cause := diagnose(error):
            sys.exit(f"layterm: {cause}")
        raise
