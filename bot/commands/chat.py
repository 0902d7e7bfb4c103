import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated, cast

import typer

if TYPE_CHECKING:
    from bot.dialogue.agent import Message


def chat(
    learner: Annotated[str, typer.Option(help="Whose progress to use.")] = "me",
    lang: Annotated[str | None, typer.Option(help="The language to start in, such as de.")] = None,
) -> None:
    """Chat in the terminal. Ctrl-D ends it."""
    import asyncio

    from bot.logs import keep_logs_private
    from bot.settings import Settings
    from bot.texts import lang_field

    settings, metadata = Settings.load(), {"lang": lang_field(lang)}
    keep_logs_private()

    from bot.assistant import Assistant
    from tutor.tutor import START

    async def converse(assistant: Assistant) -> None:
        async with assistant.running() as gateway:
            text = START
            with suppress(EOFError):
                while True:
                    for message in await gateway.reply(
                        "terminal", learner, text, metadata, rate_limited=False
                    ):
                        print(_as_text(message), end="\n\n", flush=True)
                    text = input("you> " if sys.stdin.isatty() else "")

    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() line editing and history)
    cast(TextIOWrapper, sys.stdin).reconfigure(errors="replace")
    asyncio.run(converse(Assistant(settings)))


def _as_text(message: "Message") -> str:
    """Typing a button's title presses it. Numbered options are in the text already."""
    buttons = message["buttons"][len(message["custom"].get("options", [])) :]
    titles = " ".join(f"[{button['title']}]" for button in buttons)
    return f"{message['text']}\n{titles}".strip()
