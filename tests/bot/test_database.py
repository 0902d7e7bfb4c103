import sqlalchemy

from bot.database import CONVERSATIONS, ServerDatabase


def test_an_expired_conversation_is_not_loaded_and_is_swept(tmp_path):
    engine = sqlalchemy.create_engine(f"sqlite:///{tmp_path}/server.db")
    database = ServerDatabase(engine)
    database.save("open", {"slot": 1}, 60)
    database.save("expired", {"slot": 2}, -1)
    assert (database.load("open"), database.load("expired")) == ({"slot": 1}, None)
    database.delete_expired()
    with engine.connect() as connection:
        assert [row.slots for row in connection.execute(CONVERSATIONS.select())] == ['{"slot": 1}']
