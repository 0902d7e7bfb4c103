"""Fixtures that run the real `layterm serve` in a data folder of its own."""

import json
import os
import select
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

import httpx
import pytest

from index.home import Home

ROOT = Path(__file__).parents[1]
START_SECONDS = 600


def environment(home, index_folder):
    """For a `layterm` process in `home`. It shares the index and the models, which are slow to make."""
    for name in ("cache", "models"):
        if not (home / name).exists():
            (home / name).symlink_to(Home.default().folder(name))
    own = {"LAYTERM_HOME": str(home), "LAYTERM_CONFIG": str(home), "LAYTERM_INDEX": str(index_folder)}
    return os.environ | own


class Server:
    def __init__(self, home, index_folder, settings, credentials):
        self.home = home
        self._log = home / "server.log"
        (home / "endpoints.yml").write_text(json.dumps({"layterm": settings}))
        (home / "credentials.yml").write_text(json.dumps({"rest": {}, **credentials}))
        with self._log.open("w") as log:
            command = [sys.executable, "-m", "bot", "serve", "--port", "0"]
            env = environment(home, index_folder)
            self.process = subprocess.Popen(
                command, cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.http = httpx.Client(timeout=120, trust_env=False)
        self._token = {"Authorization": f"Bearer {settings['api_token']}"} if "api_token" in settings else {}

    def wait_until_ready(self):
        assert select.select([self.process.stdout], [], [], START_SECONDS)[0], self.log()
        line = self.process.stdout.readline()
        assert line.startswith("Layterm is ready at "), line + self.log()
        self.url = self.http.base_url = line.split()[-1]
        return self

    def say(self, sender, message):
        """One turn through the REST webhook."""
        body = {"sender": sender, "message": message}
        return Turn(
            self.http.post("/webhooks/rest/webhook", json=body, headers=self._token).raise_for_status().json()
        )

    def log(self):
        return self._log.read_text()

    def stop(self):
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(60)
        finally:
            self.process.kill()


class Turn:
    def __init__(self, messages):
        self.messages = messages
        self.text = "\n".join(message.get("text", "") for message in messages)
        self.buttons = [button for message in messages for button in message.get("buttons", [])]
        self.payloads = [message["custom"] for message in messages if message.get("custom")]
        self.kinds = [payload["kind"] for payload in self.payloads]

    def payload(self, kind):
        assert kind in self.kinds, self.text
        return self.payloads[self.kinds.index(kind)]


@pytest.fixture(scope="session")
def start_server(tmp_path_factory, index_folder):
    """start_server(settings, credentials) -> Server. A start costs seconds, so prefer `server`."""
    with ExitStack() as running:

        def start(settings=None, credentials=None):
            started = Server(tmp_path_factory.mktemp("home"), index_folder, settings or {}, credentials or {})
            running.callback(started.stop)
            return started.wait_until_ready()

        yield start


@pytest.fixture(scope="session")
def server(start_server):
    """Default settings, except that pages on localhost may embed it and all tests may share one address."""
    return start_server({"allowed_origins": ["http://localhost:*"], "requests_per_minute": 100_000})


@pytest.fixture
def sender():
    return uuid4().hex
