"""Decide whether a message answers the open question, and with what."""

from linker.mentions import Mention
from tutor.conversation import Command, Question
from tutor.cues import slips
from tutor.exchange import Exchange

MAX_GUESS_WORDS = 4
MAX_ANSWER_LENGTH = 500


def typed_answer(exchange: Exchange, question: Question, may_be_guess: bool) -> Command | None:
    """None for anything else, which is then an interruption and is never graded."""
    text, cues = exchange.text, exchange.cues
    if len(text) > MAX_ANSWER_LENGTH:
        return None
    if (at := cues.position(text, len(question.options))) is not None:
        return question.options[at].command
    if cues.find("meaning", text.rstrip("?")):
        return None
    words = " ".join(cues.content(text))
    named = _named(exchange, text.strip(" ?!.")) or _named(exchange, words)
    if question.options:
        at = cues.label(text, [option.label for option in question.options])
        picked = question.options[at].command if at is not None else None
        if question.kind == "surface" and named and named.jargon:  # a near twin is not a misspelling
            return next(
                (each.command for each in question.options if each.command.concept == named.concept.id), None
            )
        return picked
    right = Command(request="answer", concept=question.concept, value=question.id)
    concept = exchange.concept(question.concept)
    distance = slips(words, " ".join(cues.content(concept.term))) if concept else None
    if named and distance != 0:
        if named.concept.id == question.concept:
            return right if named.jargon or named.match == "term" else None
    elif distance is not None:
        return right
    is_guess = 0 < len(words.split()) <= MAX_GUESS_WORDS and not words.isdecimal()
    if (
        may_be_guess
        and is_guess
        and not cues.find("question", text)
        and (named or not cues.find("personal", text))
    ):
        return Command(request="answer", concept=named.concept.id if named else "?", value=question.id)
    return None


def _named(exchange: Exchange, words: str) -> Mention | None:
    """The concept whose name this is."""
    mention = exchange.linker.lookup(words, exchange.text_lang) if words else None
    return mention if mention and mention.match != "described" and mention.certainty == "sure" else None
