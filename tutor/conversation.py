"""What the tutor carries from one turn to the next. It never holds a whole message."""

import hashlib
import secrets
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from linker.mentions import Assertion
from tutor.mastery import QuestionKind, Word
from tutor.wording import DEFAULT_LANGUAGE, chat_languages

MAX_OFFERS = 60  # buttons further up the chat than this have lapsed
MAX_TERMS = 12

Lead = Literal["term", "described", "synonym", "abbreviation", "form", "misspelt", "broader"]


class Command(BaseModel):
    """What a button, an option or a message asks for."""

    request: str
    concept: str = ""
    value: str = ""


class Option(BaseModel):
    label: str
    command: Command


class Term(BaseModel):
    """A concept as it came up in this conversation."""

    concept: str
    phrase: str = ""
    lead: Lead = "term"
    correction: str = ""
    torn: bool = False
    guessed: bool = False  # from a description, not from a name
    alternatives: list[str] = []
    assertion: Assertion = "present"
    quote: str = ""  # the words around it, where they say something other than "present"
    personal: bool = False  # from the patient's own sentence, not from a pasted text
    shown: list[int] = []  # checksums of the explanations given so far


class Question(BaseModel):
    id: str
    kind: QuestionKind
    concept: str
    prompt: str
    options: list[Option] = []
    hint: str = ""
    helped: bool = False
    interruptions: int = 0


class Round(BaseModel):
    concepts: list[str]
    asked: int = 0
    right: int = 0
    question: Question | None = None


class Conversation(BaseModel):
    secret: str = Field(default_factory=lambda: secrets.token_hex(8))
    seen: float = 0  # the time of the last turn; 0 before the first
    lang: str = DEFAULT_LANGUAGE
    lang_chosen: bool = False
    page_lang: str = ""
    alarmed: bool = False  # after an emergency, "a doctor today" would sound like the all-clear
    gentle: bool = False  # after an emergency, a warning or distress, no quiz is offered
    told_what_is_kept: bool = False
    terms: list[Term] = []
    focus: list[str] = []  # the concepts that "it" and "the second one" refer to
    waiting: list[Term] = []  # found, and not yet explained
    rejected: list[str] = []  # concepts lately called "not what I meant"
    round: Round | None = None
    questions_asked: int = 0
    last_asked: str = ""
    unsaved_words: list[Word] = []  # the word list of someone who is not being remembered
    offers: dict[str, Command] = {}  # by payload
    # These four hold for the next turn only.
    titles: dict[str, str] = {}  # button title -> payload
    options: list[Option] = []
    on_yes: Command | None = None
    on_no: Command | None = None

    @classmethod
    def resume(cls, state: Any, now: float, lifetime: float) -> "Conversation":
        """The stored conversation, or a new one if that is missing, damaged or expired."""
        try:
            stored = cls.parse_obj(state or {})
        except ValidationError:
            return cls()
        return stored if now - stored.seen <= lifetime and stored.lang in chat_languages() else cls()

    @property
    def question(self) -> Question | None:
        return self.round.question if self.round else None

    def offer(self, command: Command) -> str:
        """The payload that will run this command."""
        named = "\n".join((self.secret, command.request, command.concept, command.value))
        payload = "#" + hashlib.sha256(named.encode()).hexdigest()[:10]
        self.offers.pop(payload, None)
        self.offers = dict([*self.offers.items(), (payload, command)][-MAX_OFFERS:])
        return payload

    def term(self, concept: str) -> Term:
        """The concept as it last came up; it is noted now if it has not."""
        term = next((term for term in self.terms if term.concept == concept), Term(concept=concept))
        self.note(term)
        return term

    def note(self, term: Term) -> None:
        self.terms = [*(other for other in self.terms if other.concept != term.concept), term][-MAX_TERMS:]

    def limit_quotes(self, characters: int) -> None:
        """Keep a quote only for a term that is still to be explained, and no more than this in all."""
        for term in self.terms:
            term.quote = term.quote if term.torn else ""
        for term in (*self.terms, *self.waiting):
            term.quote = term.quote if len(term.quote) <= characters else ""
            characters -= len(term.quote)

    def drop_own_words(self) -> None:
        """A term's name or shorthand may stay: it tells no more than the concept does."""
        for term in (*self.terms, *self.waiting):
            term.quote = ""
            term.phrase = "" if term.guessed or term.lead in ("described", "broader") else term.phrase
