import json
from pathlib import Path
from typing import Annotated, Any

import typer

from index.home import Home

app = typer.Typer(help="Measure the linker on labelled data, beside baselines.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, with every error in it.")]
ErrorCount = Annotated[int, typer.Option("--errors", min=0, help="How many errors to list.")]


@app.command()
def phrases(
    folder: Annotated[Path, typer.Argument(help="Holds foldN/ with inventory.tsv, train.tsv and test.tsv.")],
    names_only: Annotated[bool, typer.Option("--names-only", help="Do not read train.tsv.")] = False,
    as_json: AsJson = False,
    errors: ErrorCount = 20,
) -> None:
    """Accuracy of normalisation, where the spans are given."""
    from index.embedding import CachedEncoder
    from index.progress import progress_bars
    from linker import Linker
    from linker.evaluation.phrases import evaluate_phrases, read_folds

    folds, linker = read_folds(folder, names_only=names_only), Linker.open()
    with progress_bars() as progress:
        result = evaluate_phrases(
            folds, linker, CachedEncoder(linker.encoder, Home.default().folder("cache"), progress)
        )
    _show(result, as_json, errors)


@app.command()
def documents(
    file: Annotated[Path, typer.Argument(help="JSON lines with text and mentions.")],
    as_json: AsJson = False,
    errors: ErrorCount = 20,
) -> None:
    """Span F1 and linked F1, end to end."""
    from linker import Linker
    from linker.evaluation.corpus import read_documents
    from linker.evaluation.documents import evaluate_documents

    _show(evaluate_documents(read_documents(file), Linker.open()), as_json, errors)


def _show(result: dict[str, Any], as_json: bool, most_errors: int) -> None:
    if as_json:
        print(json.dumps(result))
        return
    errors, baselines = result.pop("errors"), result.pop("baselines")
    for name, value in [*result.items(), *((f"baseline {name}", value) for name, value in baselines.items())]:
        print(f"{name.replace('_', ' ')}: {value}")
    print(f"errors: {len(errors)}")
    for error in errors[:most_errors]:
        print("  " + ", ".join(f"{name} {value!r}" for name, value in error.items() if value))
