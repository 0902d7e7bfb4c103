import pytest

from index.build import ensure_index
from index.home import Home
from linker import Linker

pytest_plugins = ["tests.serving"]


@pytest.fixture(scope="session")
def index_folder():
    """The real index, built once in the user's data folder. Tests only read it."""
    return ensure_index(Home.default())


@pytest.fixture(scope="session")
def linker(index_folder):
    return Linker(index_folder)
