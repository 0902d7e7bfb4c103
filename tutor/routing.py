"""Decide what a message asks for, given what the tutor had just asked and what the NLU model made of it."""

from dataclasses import dataclass

from tutor import comparing, follow_ups, language, lessons, my_words, privacy, small_talk
from tutor.conversation import Command, Conversation, Option
from tutor.cues import plain
from tutor.exchange import Exchange
from tutor.follow_ups import Handler
from tutor.quiz import rounds
from tutor.quiz.answers import MAX_ANSWER_LENGTH, typed_answer
from tutor.turn import CONFIDENT, VERY_CONFIDENT
from tutor.word_parts import word_part

_BARE_FOLLOW_UP_WORDS = 6

_TEACHING: dict[str, Handler] = dict.fromkeys(
    ("describe", "ask_meaning", "ask_advice", "unclear"), lessons.teach_message
)
# These use a term that the message names.
_ON_TERMS: dict[str, Handler] = {
    "ask_about": follow_ups.ask_about,
    "simpler": follow_ups.simpler,
    "more": follow_ups.more,
    "example": follow_ups.example,
    "pronounce": follow_ups.pronounce,
    "word_parts": follow_ups.parts,
    "compare": comparing.compare,
    "not_meant": follow_ups.not_meant,
    "quiz": rounds.quiz,
}
# These are still carried out when the message also has medical words.
_SERVICES: dict[str, Handler] = {
    "bot_challenge": small_talk.fixed_reply,
    "privacy": privacy.privacy,
    "sources": small_talk.sources,
    "my_words": my_words.my_words,
    "my_progress": my_words.my_progress,
    "export_words": my_words.export_words,
    "forget_me": privacy.forget_me,
    "dont_remember": privacy.set_remembered,
    "set_language": language.set_language,
}
_CHAT: dict[str, Handler] = {
    "help": small_talk.help_,
    **dict.fromkeys(("thanks", "out_of_scope"), small_talk.fixed_reply),
    **dict.fromkeys(("affirm", "deny"), small_talk.okay),
    "greet": small_talk.greet,
    "goodbye": small_talk.goodbye,
    "choose": follow_ups.choose,
    "dont_know": rounds.dont_know,
    "hint": rounds.hint,
    "stop": rounds.stop,
}
_DIRECT_ONLY: dict[str, Handler] = {
    "answer": rounds.answer,
    "topics": rounds.offer_topics,
    "topic": rounds.quiz_topic,
    "explain": lessons.explain,
    "more_words": lessons.more_words,
    "none": follow_ups.none_of_these,
    "erase": privacy.erase,
    "keep": privacy.keep,
    "remember_me": privacy.set_remembered,  # no intent: the model would confuse it with its opposite
}
REQUESTS = (*_TEACHING, *_ON_TERMS, *_SERVICES, *_CHAT)  # one Rasa action each
_HANDLERS = _TEACHING | _ON_TERMS | _SERVICES | _CHAT | _DIRECT_ONLY


@dataclass(frozen=True)
class Expected:
    """What the last reply invited."""

    titles: dict[str, str]
    options: list[Option]
    on_yes: Command | None
    on_no: Command | None

    @classmethod
    def take_from(cls, conversation: Conversation) -> "Expected":
        expected = cls(conversation.titles, conversation.options, conversation.on_yes, conversation.on_no)
        conversation.titles, conversation.options = {}, []
        conversation.on_yes = conversation.on_no = None
        return expected


def run(exchange: Exchange, command: Command) -> None:
    _HANDLERS[command.request](exchange, command)


def direct_reply(exchange: Exchange, expected: Expected) -> Command | None:
    """The command, if the message is a button's title, a fixed command, a pick or an answer."""
    text, cues, turn = exchange.text, exchange.cues, exchange.turn
    if len(text) > MAX_ANSWER_LENGTH or turn.document:
        return None
    if command := exchange.conversation.offers.get(expected.titles.get(plain(text), "")):
        return command
    fixed, question = cues.command(text), exchange.conversation.question
    if not fixed and expected.options:
        at = cues.position(text, len(expected.options))
        at = cues.label(text, [option.label for option in expected.options]) if at is None else at
        if at is not None:
            return expected.options[at].command
    elif not fixed and question:
        may_be_guess = turn.request in (*_TEACHING, "out_of_scope", "choose") or turn.confidence < CONFIDENT
        if command := typed_answer(exchange, question, may_be_guess):
            return command
    request = fixed or (
        turn.request if turn.confidence >= VERY_CONFIDENT and not exchange.reading.notable else ""
    )
    if request == "affirm" and expected.on_yes:
        return expected.on_yes
    if request == "deny" and (expected.on_no or question):
        return expected.on_no or Command(request="stop")
    if request in ("not_meant", "dont_know") and expected.options and expected.on_no:
        return expected.on_no
    return Command(request=fixed) if fixed else None


def follow_intent(exchange: Exchange) -> None:
    """Do as the intent says, but never at the cost of a medical word or of saying what cannot be told."""
    reading, turn = exchange.reading, exchange.turn
    is_news = reading.document or any(mention.match == "described" for mention in reading.terms)
    if turn.request in _SERVICES and turn.confidence >= VERY_CONFIDENT and not is_news:
        run(exchange, Command(request=turn.request))
        if reading.notable and turn.request != "forget_me":
            lessons.teach(exchange, lessons.terms_for(exchange, reading.notable))
        return
    request = _with_words(exchange) if reading.notable or reading.pair else _without_words(exchange)
    worried = exchange.sent("warning") or exchange.assessment.distress
    if reading.document or (worried and request in (*_CHAT, "quiz", "unclear")):
        request = "describe"
    elif not reading.asked and any(word_part(words, exchange.text_lang) for words in reading.unmatched):
        request = "word_parts"
    if exchange.conversation.question and request in ("choose", "unclear"):
        exchange.notice("quiz.not_an_option")
    else:
        run(exchange, Command(request=request))


def _with_words(exchange: Exchange) -> str:
    reading, request = exchange.reading, exchange.turn.request
    if reading.pair:
        return "compare"
    if request in _TEACHING:
        return "describe" if request == "unclear" or exchange.turn.confidence < CONFIDENT else request
    if request == "compare":
        fits = bool(exchange.cues.find("comparing", exchange.text))
    elif request == "ask_about":
        return request if reading.other_question else "describe"  # it declines what it cannot answer
    else:  # a follow-up names its term; a description is news
        fits = request == "not_meant" or all(mention.match != "described" for mention in reading.terms)
    return request if fits and request in _ON_TERMS and exchange.turn.confidence >= CONFIDENT else "describe"


def _without_words(exchange: Exchange) -> str:
    reading, request = exchange.reading, exchange.turn.request
    confident = exchange.turn.confidence >= CONFIDENT
    is_command = request not in _TEACHING and exchange.turn.confidence >= VERY_CONFIDENT
    if exchange.assessment.advice and not (is_command or (confident and request in _SERVICES)):
        return "ask_advice"
    only_asks_back = reading.asks_back and len(exchange.text.split()) <= _BARE_FOLLOW_UP_WORDS
    if request in _TEACHING and only_asks_back and not (reading.unknown or reading.everyday):
        return "simpler"
    if not confident and (reading.everyday or reading.unknown):
        return "ask_meaning"
    if not confident and reading.other_question and request == "out_of_scope":
        return "ask_advice"
    if not confident and request in ("dont_remember", "not_meant", "dont_know"):
        return "unclear"  # these change what is stored, so they are not done on a guess
    return request
