"""Rasa custom actions: read the tracker, call the tutor, send its reply."""
