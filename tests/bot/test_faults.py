"""One server on SQLite meets one fault after another. The last test stops it."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import httpx
import psutil
import pytest

from bot import faults


@pytest.fixture(scope="module")
def own_server(start_server):
    return start_server()


def test_a_full_or_damaged_file_is_named(tmp_path):
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as full:
        database.executescript("PRAGMA max_page_count = 1; CREATE TABLE words (word)")
    assert faults.diagnose(full.value) == faults.FULL_DISK
    (tmp_path / "file").write_text("no database" * 100)
    with closing(sqlite3.connect(tmp_path / "file")) as database, pytest.raises(sqlite3.Error) as damaged:
        database.execute("SELECT * FROM words")
    assert faults.diagnose(damaged.value) == faults.DAMAGED


@pytest.mark.skipif(not psutil.LINUX, reason="limits another process")
def test_a_disk_that_takes_no_more_is_reported_and_recovers(own_server, sender):
    with pytest.raises(OSError) as full:
        Path("/dev/full").write_text("x")
    assert faults.diagnose(full.value) == faults.FULL_DISK

    own_server.say(sender, "what is a biopsy?")
    process = psutil.Process(own_server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    refused = own_server.say(sender, "what is tinnitus?")
    emergency = own_server.say(sender, "I have crushing chest pain and can't breathe")
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert (refused.payload("notice")["topic"], emergency.kinds[0]) == ("unavailable", "urgent")
    assert "free space" in own_server.log()
    assert "explanation" in own_server.say(sender, "what is tinnitus?").kinds


def test_sigterm_finishes_the_open_turn(own_server, sender):
    with closing(sqlite3.connect(own_server.home / "learners" / "learners.db")) as database:
        database.execute("BEGIN IMMEDIATE")  # holds the turn at its first write
        with ThreadPoolExecutor() as pool:
            turn = pool.submit(own_server.say, sender, "what is tinnitus?")
            while "layterm_open_turns 1" not in httpx.get(f"{own_server.url}/metrics", trust_env=False).text:
                assert not turn.done()
            own_server.process.terminate()
            with pytest.raises(httpx.TransportError):
                while True:
                    httpx.get(f"{own_server.url}/health", trust_env=False)
            database.rollback()
            assert "explanation" in turn.result().kinds
    assert own_server.process.wait(60) == 0
    assert own_server.process.stdout.read() == ""


def test_kill_9_loses_no_acknowledged_answer(start_server):
    doomed, acknowledged, enough = start_server(), [], threading.Event()

    def answer(prefix):
        with suppress(httpx.TransportError):
            for number in count():
                doomed.say(f"{prefix}{number}", "what is tinnitus?")
                doomed.say(f"{prefix}{number}", "quiz me")
                acknowledged.append(doomed.say(f"{prefix}{number}", "1").payload("feedback"))
                if len(acknowledged) >= 10:
                    enough.set()

    with ThreadPoolExecutor() as pool:
        answering = pool.map(answer, "abcd")
        enough.wait(120)
        doomed.process.kill()
        list(answering)
    with closing(sqlite3.connect(doomed.home / "learners" / "learners.db")) as database:
        [[kept]] = database.execute("SELECT sum(json_array_length(answers)) FROM words")
    assert kept >= len(acknowledged) >= 10
