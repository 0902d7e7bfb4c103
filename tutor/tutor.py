"""One turn from start to end: safety first, then whatever the message asks for."""

import re
import time
from typing import Any

from index.home import Home
from linker import MAX_TEXT_LENGTH, Linker
from tutor import care, privacy, routing
from tutor.conversation import Command, Conversation
from tutor.exchange import Exchange
from tutor.language import follow_language
from tutor.notebook import Notebook
from tutor.quiz import rounds
from tutor.refusals import Reason, refusal
from tutor.reply import Reply
from tutor.safety import Assessment, Safety
from tutor.settings import TutorSettings
from tutor.store.database import default_url, open_database
from tutor.store.learners import LearnerStore
from tutor.turn import Turn
from tutor.wording import chat_languages

START = "#start"  # a client may always send this for the greeting
_PAYLOAD = re.compile(rf"#[0-9a-f]{{10}}|{START}")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_DAY = 86_400


class Tutor:
    """Safe to share between threads. Turns of one conversation must come one at a time."""

    def __init__(self, linker: Linker, settings: TutorSettings, home: Home | None = None) -> None:
        home = home or Home.default()
        self._linker = linker
        self._settings = settings
        self._safety = Safety(linker.general_encoder, home.folder("cache"))
        self.engine = open_database(settings.database_url or default_url(home))
        self._store = LearnerStore(self.engine)
        self.erase_idle()

    def erase_idle(self, now: float | None = None) -> None:
        """Erase the learners who have stayed away for the retention time."""
        self._store.erase_idle((now or time.time()) - self._settings.retention_days * _DAY)

    def respond(self, turn: Turn, state: dict[str, Any] | None = None) -> Reply:
        """`state` is that of the last reply."""
        now = turn.time.timestamp()
        conversation = Conversation.resume(state, now, 60 * self._settings.conversation_minutes)
        text = _UNSTORABLE.sub(" ", turn.text).strip()
        if reason := self._unreadable(turn, text):
            follow_language(conversation, turn, "")
            return Reply(refusal(reason, conversation.lang, self._settings, text).messages, state)
        payload, text = (text, "") if _PAYLOAD.fullmatch(text) else ("", text)
        text_lang = follow_language(conversation, turn, text)
        supported = text_lang in chat_languages()
        text_lang = text_lang if supported else conversation.lang
        assessment = self._safety.assess(text, text_lang, turn.document) if text else Assessment()
        notebook = Notebook(self._store, turn, conversation, self._settings.collect_reports)
        exchange = Exchange(
            turn, conversation, notebook, self._linker, self._settings, text, text_lang, assessment
        )
        expected = routing.Expected.take_from(conversation)
        if assessment.urgent:
            care.send_help(exchange, assessment.urgent)
        elif supported:
            self._converse(exchange, payload, expected)
        if not supported:
            exchange.messages += refusal("language", conversation.lang, self._settings).messages
        conversation.seen = now
        return Reply(exchange.reply(), None if notebook.erased else conversation.dict(exclude_defaults=True))

    def _unreadable(self, turn: Turn, text: str) -> Reason | None:
        if len(text) > (MAX_TEXT_LENGTH if turn.document else self._settings.max_message_length):
            return "too_long"
        return None if text else "not_text" if turn.attachment else "empty"

    def _converse(self, exchange: Exchange, payload: str, expected: routing.Expected) -> None:
        conversation, notebook, assessment = exchange.conversation, exchange.notebook, exchange.assessment
        question, was_new = conversation.question, notebook.is_new
        worried = assessment.warning or assessment.distress
        if payload:
            command = Command(request="greet") if payload == START else conversation.offers.get(payload)
            if command and command.request == "erase" and command != expected.on_yes:
                command = Command(request="forget_me")  # an old "yes" is no confirmation
        else:
            command = None if worried else routing.direct_reply(exchange, expected)
        if command:
            routing.run(exchange, command)
        elif not payload:
            care.show_care(exchange)
            routing.follow_intent(exchange)
            conversation.limit_quotes(len(exchange.text) // 2)
        if not exchange.messages:
            exchange.notice("chat.stale")
        if question and question is conversation.question:
            rounds.resume(exchange, question)
        if notebook.erased:
            return
        if was_new and not notebook.is_new:
            privacy.first_use(exchange)
        elif not (was_new or conversation.seen) and _may_offer_review(exchange):
            rounds.offer_review(exchange)
        if not notebook.remembered:
            conversation.drop_own_words()


def _may_offer_review(exchange: Exchange) -> bool:
    conversation = exchange.conversation
    grave = any(exchange.is_grave(mention.concept) for mention in exchange.reading.notable)
    busy = conversation.on_yes or exchange.sent("question", "choice", "limit")
    return not (conversation.gentle or grave or busy)
