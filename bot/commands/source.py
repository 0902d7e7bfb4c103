from pathlib import Path
from typing import Annotated, cast

import typer

from index.added import AddedSources
from index.concepts import CONCEPT_TYPES, ConceptType
from index.errors import LaytermError
from index.home import Home

app = typer.Typer(help="Add, list and remove the sources of the index.", no_args_is_help=True)


@app.command()
def add(
    paths: Annotated[list[Path], typer.Argument(exists=True, help="Files, a folder or a zip of one source.")],
    name: Annotated[str, typer.Option(help="What to call it. It replaces a source of that name.")] = "",
    title: Annotated[str, typer.Option(help="The credit that patients see.")] = "",
    lang: Annotated[str, typer.Option(help="The language of a glossary's rows that name none.")] = "en",
    kind: Annotated[str, typer.Option("--type", help="What an OBO file lists, such as disease.")] = "",
) -> None:
    """Add a glossary (CSV, xlsx), MedlinePlus, NCI or MeSH XML, OBO, SNOMED CT, UMLS or HPO translations."""
    if kind and kind not in CONCEPT_TYPES:
        raise LaytermError(f"--type is one of {', '.join(CONCEPT_TYPES)}.")

    from index.build import ensure_index
    from index.imports import clinic
    from index.imports.formats import Options, read_source
    from index.imports.install import install

    home = Home.default()
    options = Options(name, title, lang, cast(ConceptType, kind) or None)
    folder = ensure_index(home)
    source, records = read_source(paths, folder, options)
    had_it = source.key in (added.key for added in AddedSources(home).sources())
    count = install(home, source, records)
    print(f"{'Replaced' if had_it else 'Added'} {source.key}: {count:,} entries.", flush=True)
    if source.trust == clinic.SOURCE.trust:
        for term, concept in clinic.redefined(AddedSources(home).records(source.key), folder):
            print(f"  {term} now defines {concept.term} ({concept.id})")
    rebuild(home)


@app.command("list")
def list_sources() -> None:
    """List every source with its version and licence, most trusted first."""
    from index.sources import glossary
    from index.sources.bundled import READERS

    added = AddedSources(Home.default()).sources()
    for source in sorted([glossary.SOURCE, *READERS, *added], key=lambda source: -source.trust):
        print(f"{source.key} ({'added' if source in added else 'bundled'}): {source.title}")
        print("  " + "; ".join(filter(None, (source.version, source.licence, source.url))))


@app.command()
def remove(name: Annotated[str, typer.Argument(help="As `layterm source list` shows it.")]) -> None:
    """Remove a source that was added or synced."""
    home = Home.default()
    AddedSources(home).remove(name)
    print(f"Removed {name}.", flush=True)
    rebuild(home)


def rebuild(home: Home) -> None:
    from index.build import ensure_index

    if home.fixed_index:
        print("LAYTERM_INDEX fixes the index, so this takes effect once that is unset.")
    else:
        ensure_index(home)
        print("The index is rebuilt. Restart a running server to use it.")
