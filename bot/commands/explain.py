import os
from pathlib import Path
from typing import Annotated

import typer

from index.errors import LaytermError


def explain(
    words: Annotated[
        list[str], typer.Argument(help="A medical word, your own words for something, or a text file.")
    ],
    lang: Annotated[str | None, typer.Option(help="The language, where it should not be detected.")] = None,
) -> None:
    """Explain medical words in plain language. Nothing is saved."""
    from bot.settings import Settings
    from bot.texts import lang_field, well_formed
    from linker import Linker
    from tutor import Turn, Tutor

    settings, lang, text = Settings.load(), lang_field(lang), well_formed(" ".join(words))
    if is_file := os.path.isfile(text):
        text = _read(Path(text))
    turn = Turn("explain", text, "ask_meaning", confidence=1.0, lang=lang or "", group=True, document=is_file)
    reply = Tutor(Linker.open(settings.home), settings.tutor, settings.home).respond(turn)
    print("\n\n".join(message.text for message in reply.messages))


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise LaytermError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
