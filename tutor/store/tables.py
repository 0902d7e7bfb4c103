"""The learner tables as they are now. A change here needs a file in migrations/versions."""

import sqlalchemy as sql

TABLES = sql.MetaData()


def _owner() -> sql.Column:
    owner = sql.ForeignKey("learners.id", ondelete="CASCADE")
    return sql.Column("learner", sql.String(64), owner, primary_key=True)


LEARNERS = sql.Table(
    "learners",
    TABLES,
    sql.Column("id", sql.String(64), primary_key=True),
    sql.Column("remembered", sql.Boolean, nullable=False),
    sql.Column("seen", sql.Float, nullable=False, index=True),
)
WORDS = sql.Table(
    "words",
    TABLES,
    _owner(),
    sql.Column("concept", sql.String, primary_key=True),
    sql.Column("added", sql.Float, nullable=False),
    sql.Column("due", sql.Float, nullable=False),
    sql.Column("phrase", sql.String, nullable=False),
    sql.Column("level", sql.Integer, nullable=False),
    sql.Column("answers", sql.JSON, nullable=False),
    sql.Column("card", sql.JSON),
)
REPORTS = sql.Table(
    "reports",
    TABLES,
    _owner(),  # only so that erasing a learner erases these too
    sql.Column("kind", sql.String, primary_key=True),
    sql.Column("lang", sql.String, primary_key=True),
    sql.Column("words", sql.String, primary_key=True),
    sql.Column("concept", sql.String, primary_key=True),
)
