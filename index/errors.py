"""The one error that interfaces show to a person as it is."""


class LaytermError(Exception):
    """A fault whose message names the cause and never quotes a patient."""
