"""Build the index when what it is made from has changed."""

import json
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
from filelock import FileLock
from rich.progress import Progress

from index import dense
from index.added import AddedSources
from index.embedding import CachedEncoder
from index.encoder import ID_FILE, MAX_TOKENS, Encoder
from index.encoder_files import GENERAL_ADAPTER, TAGGING_ADAPTER, ensure_encoder, ensure_other_encoders
from index.errors import LaytermError
from index.files import fingerprint, replacing
from index.home import Home
from index.merge import Merger
from index.progress import progress_bars
from index.review import Review
from index.sources import glossary
from index.store import STORE_FILE, ConceptStore
from index.vectors import VectorIndex
from index.writer import WITHHELD, StoreWriter

_SIZES_FILE = "sizes.json"
_NOT_BUILDERS = ("imports", "sync")  # packages that only write added sources
_FORMER_INDEXES_KEPT = 1  # a running server may still have one open


def ensure_index(home: Home, encoder: Path | None = None) -> Path:
    """The folder of an up-to-date index. It appears whole or not at all, and never changes afterwards."""
    if home.fixed_index:
        if not _is_whole(home.fixed_index):
            raise LaytermError(f"LAYTERM_INDEX names {home.fixed_index}, which is a damaged index or none.")
        return home.fixed_index.resolve()
    try:
        encoder = encoder or ensure_encoder(home)
        code = [p for p in sorted(Path(__file__).parent.rglob("*.py")) if p.parent.name not in _NOT_BUILDERS]
        tables = [*glossary.tables(), WITHHELD, *AddedSources(home).files()]
        inputs = [*code, *tables, encoder / ID_FILE, GENERAL_ADAPTER, TAGGING_ADAPTER]
        folder = home.folder("indexes") / fingerprint(inputs, *Review.load(home).glossary_facts())
        if not _is_whole(folder):
            with FileLock(home.root / "build.lock"):
                if not _is_whole(folder):
                    _replace(home, encoder, folder)
    except (OSError, sqlite3.OperationalError) as error:
        raise LaytermError(f"Could not build the index in {home.root}: {error}.") from None
    return folder


def _is_whole(folder: Path) -> bool:
    try:
        sizes = json.loads((folder / _SIZES_FILE).read_text())
        return all((folder / name).stat().st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False


def _replace(home: Home, encoder: Path, folder: Path) -> None:
    for abandoned in folder.parent.glob(".draft-*"):
        shutil.rmtree(abandoned)
    former = sorted(filter(_is_whole, folder.parent.iterdir()), key=lambda path: -path.stat().st_mtime)
    with progress_bars() as progress, replacing(folder) as draft:
        shutil.copytree(encoder, draft)
        for name, other in ensure_other_encoders(home).items():
            shutil.copytree(other, draft / name)
        _write_store(home, draft, _former_ids(former), progress)
        _write_vectors(home, draft, progress)
        sizes = {str(p.relative_to(draft)): p.stat().st_size for p in draft.rglob("*") if p.is_file()}
        (draft / _SIZES_FILE).write_text(json.dumps(sizes))
    for old in former[_FORMER_INDEXES_KEPT:]:
        shutil.rmtree(old)


def _write_store(home: Home, folder: Path, former_ids: dict[str, list[str]], progress: Progress) -> None:
    from index.sources.bundled import READERS, fetch_archives  # slow, and only a build needs it

    downloads, added, merger = fetch_archives(home, progress), AddedSources(home), Merger()
    sources = [glossary.SOURCE, *READERS, *added.sources()]
    task = progress.add_task("Merging the sources", total=len(sources) + 1)
    for source in sources:
        if source == glossary.SOURCE:
            merger.add(Review.load(home).corrected(glossary.read()))
        elif source in READERS:
            merger.add(READERS[source](downloads), links_only=glossary.SOURCE.key)
        else:
            merger.add(added.records(source.key))
        progress.advance(task)
    with closing(sqlite3.connect(folder / STORE_FILE)) as database:
        StoreWriter(database, merger, sources).write(former_ids)
    progress.advance(task)


def _write_vectors(home: Home, folder: Path, progress: Progress) -> None:
    store = ConceptStore(folder)
    encoder = CachedEncoder(Encoder(folder), home.folder("cache"), progress)
    names = dense.dense_names(store)
    passages = dense.dense_passages(store, {concept for concept, _ in names})
    for what, rows, tokens in (
        (dense.NAMES, names, MAX_TOKENS),
        (dense.PASSAGES, passages, dense.PASSAGE_TOKENS),
    ):
        labels, texts = zip(*rows, strict=True)
        VectorIndex.build(encoder.encode(texts, what, tokens), np.array(labels)).save(folder, what)


def _former_ids(former: list[Path]) -> dict[str, list[str]]:
    """Every id that the last index knew, with the other ids of its concept, the concept's own first."""
    members = defaultdict(list)
    for folder in former[:1]:
        with suppress(LaytermError):
            sql = "SELECT concepts.id, redirects.id FROM redirects JOIN concepts ON number = concept"
            for concept_id, member in ConceptStore(folder).query(sql):
                members[concept_id].append(member)
    return {old: [concept_id, *ids] for concept_id, ids in members.items() if len(ids) > 1 for old in ids}
