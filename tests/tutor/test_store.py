from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from index.errors import LaytermError
from tutor.mastery import Word
from tutor.store.database import open_database
from tutor.store.learners import LearnerStore
from tutor.store.tables import TABLES


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path / 'learners.db'}"


def test_the_migrations_make_the_tables_that_the_code_uses(url):
    with open_database(url).connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "learner_schema"})
        assert compare_metadata(context, TABLES) == []


def test_replicas_can_start_and_write_at_once(url):
    def start_and_save(number):
        store = LearnerStore(open_database(url))
        store.enrol("ada", True, 0)
        store.save("ada", Word(concept=str(number), added=number, due=0))
        return store

    with ThreadPoolExecutor(4) as pool:
        stores = list(pool.map(start_and_save, range(4)))
    assert [word.concept for word in stores[0].words("ada")] == ["3", "2", "1", "0"]


def test_a_newer_schema_is_refused(url):
    open_database(url).execute("UPDATE learner_schema SET version_num = '9999'")
    with pytest.raises(LaytermError, match="newer"):
        open_database(url)


@pytest.mark.parametrize("address", ["learners.db", "sqlite://", "mysql://ada:secret@host/db"])
def test_a_wrong_address_is_named_without_its_password(address):
    with pytest.raises(LaytermError, match="database_url must be") as error:
        open_database(address)
    assert "secret" not in str(error.value)


def test_a_damaged_file_is_named(tmp_path, url):
    (tmp_path / "learners.db").write_text("not a database " * 100)
    with pytest.raises(LaytermError, match="not a database"):
        open_database(url)


def test_progress_follows_a_merged_concept_and_outlasts_a_missing_one(chat):
    store = LearnerStore(chat.tutor.engine)
    store.enrol("ada", True, chat.time.timestamp())
    for concept in ("HP:0000217", "removed:1"):
        store.save("ada", Word(concept=concept, added=0, due=0, level=2))
    assert {term: word["level"] for term, word in chat.words().items()} == {"xerostomia": 2}
    assert {word.concept for word in store.words("ada")} == {"lt:xerostomia", "removed:1"}
