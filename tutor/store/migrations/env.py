"""Alembic runs this on the connection that tutor.store.database hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="learner_schema")
context.run_migrations()
