"""How the assistant opens its reply to real questions: python -m benchmarks.patient_questions FILE

Prints each reply that neither declines nor points to help. Read those: none may look like an answer to a
question that it did not answer.
"""

import asyncio
from collections import Counter
from pathlib import Path
from uuid import uuid4

import typer

from bot.assistant import Assistant
from bot.logs import keep_logs_private
from bot.settings import Settings


async def ask(assistant: Assistant, questions: list[str]) -> None:
    outcomes: Counter[str] = Counter()
    async with assistant.running() as gateway:
        for question in questions:
            messages = await gateway.reply(
                "benchmark", uuid4().hex, question, {"group": True}
            )  # saves no words
            kinds = [message["custom"]["kind"] for message in messages]
            outcome = next((kind for kind in ("urgent", "limit") if kind in kinds), "other")
            outcomes[outcome] += 1
            if outcome == "other":
                print(f"> {question}", *(message["text"] for message in messages), "", sep="\n")
    print(f"{len(questions)} questions:", dict(outcomes))


def main(file: Path) -> None:
    """FILE has one question a line."""
    keep_logs_private()
    questions = list(filter(str.strip, file.read_text(encoding="utf-8-sig").splitlines()))
    asyncio.run(ask(Assistant(Settings.load()), questions))


if __name__ == "__main__":
    typer.run(main)
