"""Messaging platforms. A module here is turned on by its name in credentials.yml."""
