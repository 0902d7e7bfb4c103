"""What comes before a lesson: help in an emergency, a warning, a kind word."""

from linker.mentions import Mention
from tutor import lessons
from tutor.conversation import Command
from tutor.exchange import Exchange
from tutor.urgent import emergency_number, urgent_message


def send_help(exchange: Exchange, reason: str) -> None:
    """Needs no database. Words that were not asked about wait, unless the alarm is doubtful."""
    conversation, lang = exchange.conversation, exchange.assessment.urgent_lang or exchange.lang
    is_doubtful = exchange.assessment.doubtful and reason != "crisis"
    exchange.messages.append(urgent_message(reason, lang, exchange.settings, is_doubtful))
    conversation.alarmed = conversation.gentle = True
    conversation.round, conversation.waiting = None, []
    if is_doubtful:
        lessons.teach(exchange, lessons.terms_for(exchange, exchange.reading.notable))
    elif reason != "crisis":
        asked = [mention for mention in exchange.reading.asked if mention.certainty == "sure"][:1]
        lessons.explain_all(exchange, lessons.terms_for(exchange, asked))
        conversation.waiting = lessons.terms_for(exchange, exchange.reading.terms)
        later = exchange.button("explain_words", Command(request="more_words"))
        exchange.suggestions = [later] if conversation.waiting else []
    conversation.drop_own_words()


def show_care(exchange: Exchange) -> None:
    if exchange.assessment.warning or any(
        _is_warning_sign(exchange, each) for each in exchange.reading.terms
    ):
        number = emergency_number(exchange.lang, exchange.settings)
        exchange.send("warning", exchange.say("care.warning", number=number))
    if exchange.assessment.distress:
        exchange.notice("care.distress")
    if exchange.messages:
        exchange.conversation.gentle, exchange.conversation.round = True, None


def _is_warning_sign(exchange: Exchange, mention: Mention) -> bool:
    """The patient says that they, or someone close, have a symptom that should not wait."""
    if "soon" not in mention.concept.flags or exchange.turn.document:
        return False
    sign = lessons.term_for(exchange, mention)
    in_own_words = sign.guessed if exchange.reading.document else sign.personal or sign.lead == "described"
    return in_own_words and sign.assertion in ("present", "other_person")
