"""Word one explanation: its opening, passage, word parts, notes and source."""

import zlib
from collections.abc import Sequence
from typing import Any

from index.concepts import Concept
from linker.mentions import Explanation, concept_json
from tutor.conversation import Command, Term
from tutor.cues import plain
from tutor.exchange import Exchange
from tutor.reply import lines
from tutor.sentences import capitalized
from tutor.word_parts import WordPart, word_parts

MAX_TAPPABLE = 5


def send_card(
    exchange: Exchange,
    term: Term,
    concept: Concept,
    lead: str,
    explanation: Explanation | None,
    notes: Sequence[str] = (),
    parts: Sequence[WordPart] = (),
) -> None:
    note = lines(*_labels(exchange, explanation), *notes)
    text = lines(
        lead,
        explanation.text if explanation else "",
        spell_out(exchange, parts),
        note,
        credit(exchange, explanation),
    )
    exchange.send(
        "explanation",
        text,
        concept=concept_json(concept),
        explanation=explanation.to_json() if explanation else None,
        phrase=term.phrase,
        lead=lead,
        parts=[{"form": part.form, "meaning": part.meaning} for part in parts],
        assertion=term.assertion,
        note=note,
        terms=_tappable(exchange, concept, explanation) if explanation else [],
    )
    if explanation:
        term.shown = [*term.shown, checksum(explanation)]
    exchange.conversation.note(term)


def send_first_card(exchange: Exchange, term: Term, concept: Concept, notes: Sequence[str] = ()) -> None:
    explanation = first_explanation(exchange, concept, term.phrase)
    missing = [] if explanation else [exchange.say("lesson.name_only"), article_link(exchange, concept)]
    notes = [*_claim(exchange, term), *missing, *notes]
    lead = _lead(exchange, term, concept)
    send_card(exchange, term, concept, lead, explanation, notes, word_parts(concept.term, concept.lang))


def first_explanation(exchange: Exchange, concept: Concept, phrase: str = "") -> Explanation | None:
    return exchange.linker.explanation(concept, exchange.lang, phrase)


def checksum(explanation: Explanation) -> int:
    return zlib.crc32(explanation.text.encode())


def spell_out(exchange: Exchange, parts: Sequence[WordPart]) -> str:
    return " + ".join(exchange.say("lesson.part", form=part.form, meaning=part.meaning) for part in parts)


def credit(exchange: Exchange, explanation: Explanation | None) -> str:
    return (
        f"{exchange.say('lesson.source', source=explanation.source)} {explanation.url}".strip()
        if explanation
        else ""
    )


def article_link(exchange: Exchange, concept: Concept) -> str:
    return exchange.say("follow_up.article", url=concept.article_url) if concept.article_url else ""


def everyday_name(concept: Concept) -> str:
    return concept.everyday if plain(concept.everyday) != plain(concept.term) else ""


def _lead(exchange: Exchange, term: Term, concept: Concept) -> str:
    name = f"{concept.term} ({concept.pronunciation})" if concept.pronunciation else concept.term
    everyday = everyday_name(concept)
    if term.phrase and term.lead not in ("term", "misspelt"):
        return exchange.say(f"lead.{term.lead}", phrase=term.phrase, term=name)
    corrected = term.phrase and term.lead == "misspelt"
    return lines(
        exchange.say("lead.misspelt", phrase=term.phrase, correction=term.correction) if corrected else "",
        exchange.say("lead.everyday" if everyday else "lead.term", term=capitalized(name), everyday=everyday),
    )


def _claim(exchange: Exchange, term: Term) -> list[str]:
    """What the text says of the term. Nothing is claimed where that is unclear."""
    if term.assertion in ("present", "unclear"):
        return []
    voice = "you_say" if term.personal else "text_says"
    quote = exchange.say(f"{voice}.quote", quote=term.quote) if term.quote else ""
    return [f"{exchange.say(f'{voice}.{term.assertion}')} {quote}".strip()]


def _labels(exchange: Exchange, explanation: Explanation | None) -> list[str]:
    if not explanation:
        return []
    labels = {"lesson.technical": explanation.technical, "lesson.english": explanation.lang != exchange.lang}
    return [exchange.say(key) for key, applies in labels.items() if applies]


def _tappable(exchange: Exchange, concept: Concept, explanation: Explanation) -> list[dict[str, Any]]:
    jargon = [
        mention
        for mention in exchange.linker.terms_in(explanation.text, explanation.lang)
        if mention.jargon and mention.explanation and mention.certainty == "sure"
        if mention.concept.id != concept.id and mention.match != "described"
    ]
    return [
        {
            "start": mention.start,
            "end": mention.end,
            "text": mention.text,
            "payload": exchange.conversation.offer(Command(request="explain", concept=mention.concept.id)),
        }
        for mention in jargon[:MAX_TAPPABLE]
    ]
