"""Learners' words and results, in SQLite or PostgreSQL."""
