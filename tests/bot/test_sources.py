import os
import pty
import select
import shutil
import subprocess
import sys
import threading

import pytest

from index.added import AddedSources
from index.home import Home
from index.imports.formats import Options, read_source
from index.imports.install import install
from index.sync.run import sync
from index.sync.service import Connection
from linker import Linker
from tests import releases
from tests.outside import KINDLER, Outside
from tests.serving import ROOT, START_SECONDS, environment


def layterm(env, *arguments, text=""):
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=env, input=text, capture_output=True, text=True)


def test_a_source_is_added_listed_and_removed(tmp_path, index_folder):
    env = environment(tmp_path, index_folder)
    added = layterm(env, "source", "add", releases.glossary(tmp_path), "--name", "ward", "--title", "Ward 7")
    assert added.stdout.startswith("Added ward: 3 entries.")
    assert "dry mouth now defines xerostomia" in added.stdout
    listing = layterm(env, "source", "list").stdout
    assert listing.startswith("ward (added): Ward 7") and "mondo (bundled)" in listing
    assert layterm(env, "source", "remove", "ward").returncode == 0
    assert AddedSources(Home(tmp_path)).sources() == []


def test_wikimedia_is_not_asked_without_a_contact(tmp_path, index_folder):
    with Outside() as outside:
        result = layterm(environment(tmp_path, index_folder), "sync", "wikipedia", "--mirror", outside.url)
    assert (result.returncode, outside.requests) == (1, [])
    assert "--contact" in result.stderr


class Terminal:
    """A process that has a terminal of its own."""

    def __init__(self, env, *arguments):
        self._screen, device = pty.openpty()
        command = [sys.executable, *arguments]
        self._process = subprocess.Popen(
            command, cwd=ROOT, env=env, stdin=device, stdout=device, stderr=device
        )
        os.close(device)
        self.text = ""

    def wait_for(self, words, unless="Traceback"):
        while words not in self.text:
            assert unless not in self.text, self.text
            assert select.select([self._screen], [], [], START_SECONDS)[0], self.text
            self.text += os.read(self._screen, 65_536).decode(errors="replace")

    def type(self, line):
        os.write(self._screen, f"{line}\n".encode())

    def close(self):
        self._process.terminate()
        os.close(self._screen)
        self._process.wait()


def test_the_offer_is_made_once(tmp_path):
    script = "from bot.sync_offer import *; h = Home.default(); offer_wikipedia(h); sync_if_accepted(h)"
    script += "; print('over')"
    env = os.environ | {"LAYTERM_HOME": str(tmp_path), "LAYTERM_INDEX": ""}
    first = Terminal(env, "-c", script)
    first.wait_for("Enter to skip")
    first.type("")
    first.wait_for("over")
    second = Terminal(env, "-c", script)
    second.wait_for("over")
    assert "Skipped" in first.text and "Wikipedia" not in second.text
    first.close()
    second.close()


@pytest.fixture
def home(tmp_path, index_folder):
    """A data folder that starts with the usual one's index, downloads and vectors."""
    usual = Home.default()
    (tmp_path / "downloads").symlink_to(usual.folder("downloads"))
    shutil.copytree(usual.folder("cache"), tmp_path / "cache")
    shutil.copytree(index_folder, tmp_path / "indexes" / index_folder.name)
    return Home(tmp_path)


def add_every_other_source(home, folder):
    for make in (
        releases.snomed,
        releases.umls,
        releases.mesh,
        releases.obo,
        releases.babelon,
        releases.glossary,
    ):
        install(home, *read_source([make(folder)], home.fixed_index, Options(concept_type="disease")))
    with Outside() as outside:
        for key in ("medlineplus", "nci", "wiktionary"):
            sync(home, key, Connection("it@clinic.example", outside.url, pause=0))


def test_synced_and_added_sources_answer_in_the_chat(home, index_folder, tmp_path):
    """The only test that rebuilds the index, so it has every kind of source."""
    env = environment(home.root, index_folder)
    with Outside() as outside:
        # The sync is held until the other sources are in, so that its one rebuild merges them all.
        ready = threading.Event()
        outside.on_first_request = ready.wait
        env |= {"LAYTERM_INDEX": "", "LAYTERM_MIRROR": outside.url, "LAYTERM_PAUSE": "0"}
        server = Terminal(env, "-m", "bot", "serve", "--port", "0")
        try:
            server.wait_for("Enter to skip")
            server.type("it@clinic.example")
            server.wait_for("Layterm is ready")
            add_every_other_source(Home(home.root, index_folder), tmp_path / "files")
            ready.set()
            server.wait_for("Wikipedia is synced", unless="sync stopped")
        finally:
            ready.set()
            server.close()

    chat = layterm(env, "chat", text="what is Kindler syndrome?\nwhat is xerostomia?\n").stdout
    assert KINDLER.partition(". ")[0] in chat and "Source: Wikipedia" in chat
    assert "thirst mouth" in chat

    linker = Linker.open(home)
    assert linker.lookup("kettle ears", "en").concept.id == "lt:tinnitus"
    for term in ("quornitis", "glimmeralgia", "plimsoll fever", "wobble syndrome", "zorbectomy", "zorbalgia"):
        assert linker.lookup(term, "en").concept.term == term
    assert linker.lookup("Meadow Suite", "en").concept.id == "clinic:en:meadow-suite"
    assert linker.store.concept("HP:0000878", "de").term == "Elf Rippenpaare"
    assert linker.store.concept("lt:xerostomia").everyday == "dry mouth"
    assert "medlineplus" in {stored.passage.source for stored in linker.store.passages("lt:asthma")}
