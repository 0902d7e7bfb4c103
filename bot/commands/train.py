from pathlib import Path
from typing import Annotated

import typer

from index.home import Home

DEFAULT_AUGMENTATION = "spelling,synonym,paraphrase,mention"


def train(
    phrases: Annotated[Path | None, typer.Option(help="A table with the columns term and phrase.")] = None,
    documents: Annotated[Path | None, typer.Option(help="Labelled documents as JSON lines.")] = None,
    encoder: Annotated[str | None, typer.Option(help="Another encoder: a hub name or a folder.")] = None,
    fine_tune: Annotated[int, typer.Option(min=0, metavar="EPOCHS", help="Fine-tune the encoder.")] = 0,
    augment: Annotated[str, typer.Option(help="Methods, with commas between.")] = DEFAULT_AUGMENTATION,
    share: Annotated[
        float, typer.Option(min=0.01, max=1, help="Of the project's examples, for a trial.")
    ] = 1,
    ship: Annotated[bool, typer.Option("--ship", help="Rebuild the weights in the source tree.")] = False,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the shipped models.")] = False,
) -> None:
    """Train the linker, on your own phrases or documents too. The next start serves the result."""
    from linker.training import run

    if reset:
        run.reset(Home.default())
        print("The shipped models are in use.")
        return
    methods = [method.strip() for method in augment.split(",") if method.strip()]
    plan = run.Plan(methods, phrases, documents, encoder, fine_tune, share, ship)
    folder = run.train(Home.default(), plan)
    if ship and fine_tune:
        from tutor.safety.finetuning import rebuild_general_adapter

        rebuild_general_adapter(fine_tune)
    print(f"Saved in {folder}.")
