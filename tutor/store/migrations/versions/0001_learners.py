"""Learners, their words and their reports."""

import sqlalchemy as sql
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "learners",
        sql.Column("id", sql.String(64), primary_key=True),
        sql.Column("remembered", sql.Boolean, nullable=False),
        sql.Column("seen", sql.Float, nullable=False, index=True),
    )
    op.create_table(
        "words",
        _owner(),
        sql.Column("concept", sql.String, primary_key=True),
        sql.Column("added", sql.Float, nullable=False),
        sql.Column("due", sql.Float, nullable=False),
        sql.Column("phrase", sql.String, nullable=False),
        sql.Column("level", sql.Integer, nullable=False),
        sql.Column("answers", sql.JSON, nullable=False),
        sql.Column("card", sql.JSON),
    )
    columns = (
        sql.Column(name, sql.String, primary_key=True) for name in ("kind", "lang", "words", "concept")
    )
    op.create_table("reports", _owner(), *columns)


def _owner() -> sql.Column:
    owner = sql.ForeignKey("learners.id", ondelete="CASCADE")
    return sql.Column("learner", sql.String(64), owner, primary_key=True)
