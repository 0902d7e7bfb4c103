"""Real builds, over a glossary of a few entries and no other source."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from index import build
from index.added import AddedSources
from index.concepts import Passage, Source
from index.errors import LaytermError
from index.home import Home
from index.records import Record
from index.sources import bundled
from index.sources.naming import named
from index.store import STORE_FILE, ConceptStore


def record(record_id, source, term, *synonyms, concept_type="symptom"):
    return Record(
        record_id, source, concept_type, named(term, synonyms), [Passage(f"About {term}.", source, term)]
    )


@pytest.fixture
def home(tmp_path, monkeypatch, index_folder):
    entries = [("lt:pyrosis", "glossary", "pyrosis", "heartburn"), ("lt:cough", "glossary", "cough")]
    monkeypatch.setattr(build.glossary, "read", lambda: [record(*entry) for entry in entries])
    monkeypatch.setattr(bundled, "READERS", {})
    monkeypatch.setattr(bundled, "ARCHIVES", ())
    (tmp_path / "encoder").mkdir()
    for name in ("model.onnx", "tokenizer.json", "encoder.txt"):
        (tmp_path / "encoder" / name).symlink_to(index_folder / name)
    return Home(tmp_path)


def add(home, key, *records):
    AddedSources(home).save(Source(key, key, "1", "CC0"), records)


def test_concurrent_builds_give_one_index_and_a_later_start_reuses_it(home):
    with ThreadPoolExecutor(3) as pool:
        (folder,) = set(pool.map(build.ensure_index, [home] * 3))
    built_at = (folder / STORE_FILE).stat().st_mtime_ns
    assert build.ensure_index(home) == folder
    assert (folder / STORE_FILE).stat().st_mtime_ns == built_at
    assert list(folder.parent.iterdir()) == [folder]


def test_an_interrupted_build_leaves_the_working_index(home, monkeypatch):
    working = build.ensure_index(home)
    add(home, "extra", record("x:1", "extra", "hiccup"))

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(build, "_write_vectors", interrupt)
        build.ensure_index(home)
    assert list(working.parent.iterdir()) == [working]
    assert ConceptStore(build.ensure_index(home)).concept("x:1").term == "hiccup"


def test_a_cut_off_file_is_rebuilt(home):
    (build.ensure_index(home) / STORE_FILE).write_bytes(b"cut")
    assert ConceptStore(build.ensure_index(home)).concept("lt:cough")


def test_a_loose_synonym_neither_merges_nor_stays(home):
    add(home, "extra", record("x:reflux", "extra", "reflux disease", "heartburn", concept_type="disease"))
    assert ConceptStore(build.ensure_index(home)).concept("x:reflux").names == ("reflux disease",)


def test_an_id_outlives_the_source_that_gave_it(home):
    add(home, "first", record("a:1", "first", "hiccup"))
    add(home, "second", record("b:1", "second", "singultus", "hiccup"), record("b:2", "second", "yawning"))
    add(home, "third", record("c:1", "third", "hiccup"))
    assert ConceptStore(build.ensure_index(home)).concept("c:1").id == "a:1"
    AddedSources(home).remove("first")
    assert "hiccup" in ConceptStore(build.ensure_index(home)).concept("a:1").names


def test_a_damaged_source_is_named(home):
    (home.folder("sources") / "extra.jsonl.gz").write_bytes(b"not gzip")
    with pytest.raises(LaytermError, match=r"extra\.jsonl\.gz is damaged"):
        build.ensure_index(home)


def test_the_linker_runs_without_rasa_or_torch():
    probe = "import linker, sys; assert not {'rasa', 'rasa_sdk', 'torch'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
