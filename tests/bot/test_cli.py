import json
import socket
import subprocess
import sys

import pytest

from index.store import STORE_FILE
from tests.serving import ROOT, environment


@pytest.fixture
def layterm(tmp_path, index_folder):
    def run(*arguments, given=b"", **variables):
        command, env = (
            [sys.executable, "-m", "bot", *arguments],
            environment(tmp_path, index_folder) | variables,
        )
        done = subprocess.run(command, input=given, cwd=ROOT, env=env, capture_output=True)
        assert b"Traceback" not in done.stderr, done.stderr.decode()
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def test_link_names_bad_lines_goes_on_and_needs_no_rasa(layterm):
    lines = [
        b'\xef\xbb\xbf{"text": "\\ud83d\\ude1f tinnitus"}\r',
        b"not json",
        b'{"text": 5}',
        b'{"text": "\xff"}',
        b'{"text": "a", "lang": "xx"}',
        json.dumps({"text": "a" * 200_001}).encode(),
        b'{"text": ""}',
    ]
    status, out, err = layterm("link", "--jsonl", given=b"\n".join(lines), PYTHONPROFILEIMPORTTIME="1")
    first, *bad, last = map(json.loads, out.splitlines())
    assert (first["mentions"][0]["start"], last["mentions"], status) == (2, [], 1)
    assert [result["line"] for result in bad] == [2, 3, 4, 5, 6]
    assert "layterm: line 2: This is not valid JSON." in err
    assert " rasa" not in err


def test_explain_needs_no_rasa(layterm):
    _, out, err = layterm("explain", "dry", "mouth", PYTHONPROFILEIMPORTTIME="1")
    assert "xerostomia" in out
    assert " rasa" not in err


def test_sources_are_listed_with_their_licences(layterm, linker):
    out = layterm("source", "list")[1]
    assert all(source.title in out and source.licence in out for source in linker.store.sources())


def test_chat_holds_a_conversation(layterm):
    status, out, _ = layterm("chat", given=b"what is tinnitus?\nQuiz me\n")
    assert (status, "not a doctor" in out, "[Quiz me]" in out) == (0, True, True)
    assert "tinnitus" in out.partition("[Quiz me]")[2].lower()


def test_a_taken_port_is_named(layterm):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = layterm("serve", "--port", str(taken.getsockname()[1]))
    assert (status, "is taken" in err) == (1, True)


def test_a_damaged_index_is_named(layterm, tmp_path, index_folder):
    damaged = tmp_path / "damaged"
    damaged.mkdir()
    for path in index_folder.iterdir():
        if path.name != STORE_FILE:
            (damaged / path.name).symlink_to(path)
    with (damaged / STORE_FILE).open("wb") as zeros:
        zeros.truncate((index_folder / STORE_FILE).stat().st_size)
    status, out, err = layterm("link", "--jsonl", given=b'{"text": "tinnitus"}', LAYTERM_INDEX=str(damaged))
    assert (status, out, "is damaged" in err) == (1, "", True)
