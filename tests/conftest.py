import pytest
from hypothesis import HealthCheck, settings

from index.build import ensure_index
from index.home import Home
from linker import Linker

pytest_plugins = ["tests.serving"]

# The same examples on every run, and no failure because the machine is busy.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def index_folder():
    """The real index, built once in the user's data folder. Tests only read it."""
    return ensure_index(Home.default())


@pytest.fixture(scope="session")
def linker(index_folder):
    return Linker(index_folder)
