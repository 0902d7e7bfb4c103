import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
import redis
from redis.backoff import ConstantBackoff
from redis.retry import Retry


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder):
        programs = [*Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), shutil.which("pg_ctl")]
        if not programs[0]:
            pytest.skip("PostgreSQL is not installed")
        self._program, self._folder, self._port = programs[0], folder, free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        self.url = f"postgresql://layterm@127.0.0.1:{self._port}/postgres"
        self._control("init", "-o", "--auth=trust --username=layterm --encoding=UTF8 --no-sync")

    def start(self):
        self._control(
            "start", "-l", f"{self._folder}/log", "-o", f"-h 127.0.0.1 -p {self._port} -k {self._folder}"
        )

    def stop(self):
        self._control("stop", "-m", "fast")

    def _control(self, *arguments):
        command = [self._program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


class Redis:
    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("Redis is not installed")
        self._folder, self._port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self._port}"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""]
        self._process = subprocess.Popen(command, cwd=self._folder, stdout=subprocess.DEVNULL)
        redis.Redis.from_url(
            self.url, retry=Retry(ConstantBackoff(0.05), 600), retry_on_error=[OSError]
        ).ping()

    def stop(self):
        self._process.terminate()
        self._process.wait()


def running(kind):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own folders are closed to the postgres user
        service = kind(folder)
        service.start()
        yield service
        service.stop()


@pytest.fixture(scope="session")
def postgres():
    yield from running(Postgres)


@pytest.fixture(scope="session")
def redis_server():
    yield from running(Redis)
