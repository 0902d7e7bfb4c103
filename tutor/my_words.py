"""Show and export a learner's words and scores."""

import csv
import io
from collections.abc import Sequence
from datetime import datetime, timezone
from typing import Any

from index.concepts import Concept
from tutor.cards import everyday_name, first_explanation
from tutor.conversation import Command
from tutor.exchange import Exchange
from tutor.mastery import TOP_LEVEL, Word
from tutor.reply import lines
from tutor.scores import scores
from tutor.wording import say

WORDS_IN_TEXT = 15
_ANKI_HEADER = "#separator:Comma\r\n#html:false\r\n#tags:layterm\r\n"

Entry = dict[str, Any]


def my_words(exchange: Exchange, _: Command) -> None:
    if entries := _entries(exchange):
        shown = (word_line(each, exchange.lang) for each in entries[:WORDS_IN_TEXT])
        older = len(entries) - WORDS_IN_TEXT
        rest = exchange.say("words.older", count=older) if older > 0 else ""
        _send(exchange, lines(exchange.say("words.title"), *shown, rest), entries)
        exchange.suggest("export_words", "my_progress")


def export_words(exchange: Exchange, _: Command) -> None:
    if entries := _entries(exchange):
        _send(exchange, exchange.say("words.export"), entries, export=True)


def my_progress(exchange: Exchange, _: Command) -> None:
    if not (words := [word for word, _ in _own_words(exchange)]):
        return
    counts = {
        "words": len(words),
        "mastered": sum(word.level == TOP_LEVEL for word in words),
        "due": sum(word.due <= exchange.turn.time.timestamp() for word in words),
    }
    rows: list[Entry] = [
        {"key": key, "label": exchange.say(f"progress.{key}"), "value": value}
        for key, value in scores(words).items()
    ]
    shown = (
        exchange.say("progress.no_score" if row["value"] is None else "progress.score", **row) for row in rows
    )
    exchange.send(
        "progress", lines(exchange.say("progress.summary", **counts), *shown), scores=rows, **counts
    )
    exchange.suggest("my_words")


def anki_csv(entries: Sequence[Entry]) -> str:
    """Two fields a card: the term, and its meaning with the source."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    for entry in entries:
        explanation = entry["explanation"]
        meaning = f"{explanation['text']} ({explanation['source']})" if explanation else ""
        writer.writerow(map(_inert, (entry["term"], ": ".join(filter(None, (entry["everyday"], meaning))))))
    return _ANKI_HEADER + file.getvalue()


def _inert(cell: str) -> str:
    """So that a spreadsheet does not take the cell for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _own_words(exchange: Exchange) -> list[tuple[Word, Concept]]:
    """Says why, if there are none to show."""
    if exchange.turn.group:
        exchange.notice("words.group")
        return []
    if not (learned := exchange.learned()):
        exchange.notice("words.empty")
        exchange.suggest("topics")
    return learned


def _entries(exchange: Exchange) -> list[Entry]:
    return [
        {
            "id": concept.id,
            "term": concept.term,
            "pronunciation": concept.pronunciation,
            "everyday": everyday_name(concept),
            "phrase": word.phrase,
            "explanation": explanation.to_json()
            if (explanation := first_explanation(exchange, concept))
            else None,
            "level": word.level,
            "due": datetime.fromtimestamp(word.due, timezone.utc).date().isoformat(),
        }
        for word, concept in _own_words(exchange)
    ]


def word_line(entry: Entry, lang: str) -> str:
    gist = entry["everyday"] or (entry["explanation"]["text"] if entry["explanation"] else "?")
    return say(lang, "words.line", term=entry["term"], meaning=gist)


def _send(exchange: Exchange, text: str, entries: Sequence[Entry], export: bool = False) -> None:
    file = {"name": "layterm-words.csv", "type": "text/csv", "content": anki_csv(entries)}
    exchange.send("words", text, title=exchange.say("words.title"), words=entries, file=file, export=export)
