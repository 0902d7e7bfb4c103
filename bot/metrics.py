"""Prometheus metrics. Every label is one of the project's own names, never a caller's text."""

from prometheus_client import Counter, Gauge, Histogram

TURNS = Counter("layterm_turns", "Chat turns: answered, or the reason for refusing", ["channel", "outcome"])
TURN_SECONDS = Histogram("layterm_turn_seconds", "Time to answer a chat turn", ["channel"])
OPEN_TURNS = Gauge("layterm_open_turns", "Chat turns that wait or run now")
REPLIES = Counter("layterm_replies", "Messages sent, by payload kind", ["kind"])
REQUESTS = Counter("layterm_http_requests", "HTTP requests", ["route", "status"])
