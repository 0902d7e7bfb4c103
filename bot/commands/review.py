from collections import Counter
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from index.errors import LaytermError
from index.home import Home

app = typer.Typer(help="Have clinicians review the glossary and the safety wording.", no_args_is_help=True)

_ROWS_NAMED = 10


@app.command()
def export(
    path: Annotated[Path, typer.Argument(help="The workbook to write.")] = Path("layterm-review.xlsx"),
    lang: Annotated[str, typer.Option(help="The language to review.")] = "en",
) -> None:
    """Write a workbook of the safety wording and the glossary, commonest entries first."""
    if path.suffix.lower() != ".xlsx" or not path.parent.is_dir():
        raise LaytermError(f"{path} must end in .xlsx and be in a folder that exists.")
    if path.exists():
        raise LaytermError(f"{path} exists and may hold someone's review. Give another name.")

    from bot.settings import Settings
    from bot.texts import lang_field
    from index.build import ensure_index
    from index.review import Review
    from index.store import ConceptStore
    from tutor.review import export as workbook
    from tutor.store.database import default_url, open_database
    from tutor.store.learners import LearnerStore

    settings, lang, reports = Settings.load(), lang_field(lang) or "en", None
    if settings.tutor.collect_reports:
        engine = open_database(settings.tutor.database_url or default_url(settings.home))
        reports = LearnerStore(engine).reports()
    store = ConceptStore(ensure_index(settings.home))
    print(
        f"Wrote {workbook.export(path, lang, Review.load(settings.home), store, reports):,} rows to {path}."
    )


@app.command("import")
def import_sheet(
    path: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="The filled-in sheet: xlsx or CSV.")
    ],
    reviewer: Annotated[str, typer.Option(help="Who reviewed it, as patients will see it.")],
) -> None:
    """Apply a sheet's approvals, corrections and rejections."""
    from filelock import FileLock

    from bot.commands.source import rebuild
    from bot.texts import well_formed
    from index.review import Review
    from tutor.review.decisions import read_decisions

    home = Home.default()
    with FileLock(home.folder(".") / "review.lock"):
        before = Review.load(home)
        outcome = read_decisions(path, before, well_formed(reviewer), date.today())
        outcome.review.save(home)
    counts = Counter(verdict for _, verdict in outcome.decided)
    print(", ".join(f"{n:,} {verdict}" for verdict, n in sorted(counts.items())) or "No row has a decision.")
    for key, verdict in outcome.decided:
        if verdict == "corrected":
            print(f"  {key[0]} ({key[1]}): new {', '.join(outcome.review.decisions[key].corrections)}")
    if rows := outcome.undecided:
        named = ", ".join(map(str, rows[:_ROWS_NAMED])) + (" and more" if rows[_ROWS_NAMED:] else "")
        print(f"Not applied, for want of a decision: the changes in row {named}.", flush=True)
    if outcome.review.glossary_facts() != before.glossary_facts():
        rebuild(home)
    elif outcome.decided:
        print("Restart a running server to use this.")
