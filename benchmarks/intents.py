"""Intent accuracy of the trained Rasa model: python -m benchmarks.intents benchmarks/cases/*/intents.tsv"""

import asyncio
from collections import Counter
from pathlib import Path

import typer

from bot.dialogue.model import ensure_model
from bot.logs import keep_logs_private
from bot.settings import Settings
from data import DATA
from index.build import ensure_index
from index.tables import read_table
from tutor.cues import plain
from tutor.wording import language_file

FALLBACK = "nlu_fallback"


def training_examples() -> set[str]:
    intents = (
        each for path in DATA.glob("*/nlu.yml") for each in language_file(path.parent.name, "nlu")["nlu"]
    )
    return {plain(line) for intent in intents for line in intent["examples"].splitlines()}


def tally(pairs: list[tuple[str, str]]) -> str:
    counts = Counter(
        "right" if found == wanted else "abstained" if found == FALLBACK else "wrong"
        for wanted, found in pairs
    )
    shares = (f"{name} {counts[name] / max(1, len(pairs)):.1%}" for name in ("right", "wrong", "abstained"))
    return f"{len(pairs)} messages: {', '.join(shares)}"


def main(
    files: list[Path], errors: bool = typer.Option(False, help="List each miss. Not for frozen sets.")
) -> None:
    """Each file has the columns `text` and `intent`."""
    from rasa.core.agent import Agent  # only once bot.dialogue has made Rasa safe to import

    keep_logs_private()
    settings = Settings.load()
    agent = Agent.load(ensure_model(settings, ensure_index(settings.home)))
    trained_on = training_examples()
    for file in files:
        rows = read_table(file, "text", "intent")
        found = [asyncio.run(agent.parse_message(row["text"]))["intent"]["name"] for row in rows]
        results = [(row["text"], (row["intent"], intent)) for row, intent in zip(rows, found, strict=True)]
        print(file)
        print("  all     ", tally([pair for _, pair in results]))
        print("  held out", tally([pair for text, pair in results if plain(text) not in trained_on]))
        for text, (wanted, intent) in results:
            if errors and intent != wanted:
                print(f"  {wanted} -> {intent}: {text}")


if __name__ == "__main__":
    typer.run(main)
