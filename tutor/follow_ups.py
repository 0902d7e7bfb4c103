"""Follow-ups on the last term, or on one that the message names."""

from collections.abc import Callable
from functools import wraps

from index.concepts import Concept
from index.readability import reading_grade
from linker.mentions import Explanation
from tutor import lessons
from tutor.cards import article_link, checksum, everyday_name, first_explanation, send_card
from tutor.conversation import Command, Option, Term
from tutor.exchange import Exchange
from tutor.reply import lines
from tutor.sentences import capitalized
from tutor.word_parts import word_part, word_parts

LONGER_ANSWER_WORDS = 90
_BARE_QUESTION_WORDS = 3
_FOLLOW_UP_WORDS = 9

Handler = Callable[[Exchange, Command], None]


def on_a_term(follow_up: Callable[[Exchange, Term, Concept], None]) -> Handler:
    """Finds the term that is meant, and asks if there is none."""

    @wraps(follow_up)
    def handle(exchange: Exchange, command: Command) -> None:
        reading, conversation = exchange.reading, exchange.conversation
        named = sorted(reading.notable, key=lambda mention: not mention.jargon)
        if named and named[0].certainty == "torn":
            lessons.teach(exchange, [lessons.term_for(exchange, named[0])])
            return
        if reading.unknown and not named:
            lessons.send_unknown(exchange, reading.unknown[0])
            return
        concept = exchange.concept(
            command.concept or (named[0].concept.id if named else _pointed_at(exchange))
        )
        if not concept:
            exchange.notice("follow_up.which_word")
            return
        if concept.id not in conversation.focus:
            conversation.focus = [concept.id]
        if named and all(term.concept != concept.id for term in conversation.terms):
            lessons.explain_all(exchange, [lessons.term_for(exchange, named[0])])
        follow_up(exchange, conversation.term(concept.id), concept)
        lessons.suggest_next(exchange, [concept])

    return handle


def _pointed_at(exchange: Exchange) -> str:
    """The term picked by its place, or else the one last spoken of."""
    focus = exchange.conversation.focus
    at = exchange.cues.position_within(exchange.text, len(focus))
    if at is not None:
        return focus[at]
    return next((term.concept for term in reversed(exchange.conversation.terms) if term.concept in focus), "")


def _unseen(exchange: Exchange, term: Term, concept: Concept) -> list[Explanation]:
    """Other sources first, then the longer form of a passage that was cut short."""
    short = exchange.linker.explanations(concept, exchange.lang, term.phrase)
    longer = exchange.linker.explanations(concept, exchange.lang, term.phrase, words=LONGER_ANSWER_WORDS)
    pairs = sorted(zip(short, longer, strict=True), key=lambda pair: checksum(pair[0]) in term.shown)
    return [each for _, each in pairs if checksum(each) not in term.shown]


@on_a_term
def more_on_term(exchange: Exchange, term: Term, concept: Concept) -> None:
    if exchange.sent("explanation"):  # a term that was named just now starts with its plainest passage
        return
    if unseen := _unseen(exchange, term, concept):
        send_card(exchange, term, concept, exchange.say("follow_up.more", term=concept.term), unseen[0])
        return
    text = lines(exchange.say("follow_up.no_more", term=concept.term), article_link(exchange, concept))
    exchange.send("notice", text, topic="no_more")


def more(exchange: Exchange, command: Command) -> None:
    """A bare "more" means the next words of a text, while there are any."""
    pointing = exchange.cues.position_within(exchange.text, len(exchange.conversation.focus)) is not None
    if exchange.conversation.waiting and exchange.text and not (exchange.reading.notable or pointing):
        lessons.more_words(exchange, command)
    else:
        more_on_term(exchange, command)


@on_a_term
def simpler(exchange: Exchange, term: Term, concept: Concept) -> None:
    if exchange.sent("explanation"):
        return
    plainest = min(
        exchange.linker.explanations(concept, exchange.lang),
        key=lambda each: (each.lang != exchange.lang, each.technical, reading_grade(each.text)),
        default=None,
    )
    if not plainest:
        exchange.notice("lesson.name_only")
        return
    name, everyday = capitalized(concept.term), everyday_name(concept)
    repeated = checksum(plainest) in term.shown
    lead = lines(
        exchange.say("lead.everyday", term=name, everyday=everyday) if everyday else "",
        exchange.say("follow_up.plainest", term=concept.term)
        if repeated
        else exchange.say("follow_up.simpler", term=name),
    )
    send_card(exchange, term, concept, lead, plainest)


@on_a_term
def example(exchange: Exchange, _: Term, concept: Concept) -> None:
    if concept.example:
        exchange.notice("follow_up.example", term=concept.term, example=concept.example)
    elif phrases := exchange.linker.store.names(concept.id, exchange.lang, "phrase"):
        exchange.notice("follow_up.lay_example", term=concept.term, example=phrases[0])
    else:
        exchange.notice("follow_up.no_example", term=concept.term)


@on_a_term
def pronounce(exchange: Exchange, _: Term, concept: Concept) -> None:
    key = "follow_up.pronounce" if concept.pronunciation else "follow_up.no_pronunciation"
    exchange.notice(key, term=concept.term, pronunciation=concept.pronunciation)


def parts(exchange: Exchange, command: Command) -> None:
    """One part, as in "what does -itis mean?", or all those of a term."""
    asked = (word_part(words, exchange.text_lang) for words in exchange.reading.unmatched)
    if part := next(filter(None, asked), None):
        exchange.notice("lesson.one_part", form=part.form, meaning=part.meaning)
    else:
        _parts_of_term(exchange, command)


@on_a_term
def _parts_of_term(exchange: Exchange, term: Term, concept: Concept) -> None:
    if not (found := word_parts(concept.term, concept.lang)):
        exchange.notice("follow_up.no_parts", term=concept.term)
    elif not exchange.sent("explanation"):
        lead = exchange.say("follow_up.parts", term=capitalized(concept.term))
        send_card(exchange, term, concept, lead, None, parts=found)


def ask_about(exchange: Exchange, command: Command) -> None:
    """A general question on one term is answered from its passages. Any other is declined."""
    text, cues, reading = exchange.text, exchange.cues, exchange.reading
    words = len(text.split())
    points_back = (
        cues.find("refers_back", text) or cues.find("generic", text) or words <= _BARE_QUESTION_WORDS
    )
    on_last_term = points_back and words <= _FOLLOW_UP_WORDS and not reading.uncommon
    on_one_term = len(reading.notable) == 1 if reading.notable else on_last_term
    if on_one_term and not exchange.assessment.advice and not cues.find("personal", text):
        _answer(exchange, command)
    else:
        lessons.explain_message(exchange, unanswered=True)


@on_a_term
def _answer(exchange: Exchange, term: Term, concept: Concept) -> None:
    answer = exchange.linker.answer(concept, exchange.text, exchange.lang)
    if answer:
        if answer == first_explanation(exchange, concept) and exchange.sent("explanation"):
            exchange.messages.pop()  # the definition itself is the answer
        send_card(exchange, term, concept, exchange.say("follow_up.general", term=concept.term), answer)
    else:
        lessons.send_limit(exchange, "nothing", term=concept.term)
        exchange.messages.insert(0, exchange.messages.pop())  # ahead of a definition, which is no answer


def choose(exchange: Exchange, _: Command) -> None:
    """With no question open, "the second one" is the second of the terms just explained."""
    focus = exchange.conversation.focus
    at = exchange.cues.position(exchange.text, len(focus))
    if at is not None and len(focus) > 1:
        more_on_term(exchange, Command(request="more", concept=focus[at]))
    else:
        exchange.notice("chat.stale")
        exchange.suggest("help")


def not_meant(exchange: Exchange, command: Command) -> None:
    conversation = exchange.conversation
    focus = conversation.focus
    named = [mention.concept.id for mention in exchange.reading.notable]
    at = exchange.cues.position_within(exchange.text, len(focus))
    wrong = [each for each in named if each in focus] or (focus if at is None else [focus[at]])
    concepts = list(filter(None, map(exchange.concept, [command.concept] if command.concept else wrong)))
    if len(concepts) > 1:
        options = [
            Option(
                label=lessons.option_label(exchange, each),
                command=Command(request="not_meant", concept=each.id),
            )
            for each in concepts
        ]
        exchange.offer_choice(exchange.say("follow_up.which_wrong"), options)
        return
    others: list[str] = []
    for concept in concepts:
        term = conversation.term(concept.id)
        exchange.notebook.drop(concept.id)
        exchange.notebook.report("not_meant", term.phrase, concept.id)
        exchange.notice("follow_up.dropped", term=capitalized(concept.term))
        conversation.focus, conversation.round = [], None
        others = [each for each in term.alternatives if each not in conversation.rejected]
        conversation.rejected = [*conversation.rejected, concept.id][-lessons.MAX_SENSES :]
    if meant := [mention for mention in exchange.reading.notable if mention.concept.id not in focus]:
        lessons.teach(exchange, lessons.terms_for(exchange, meant))
    elif others:
        lessons.offer_concepts(exchange, exchange.say("follow_up.instead"), term, others)
    else:
        exchange.notice("follow_up.rephrase")


def none_of_these(exchange: Exchange, command: Command) -> None:
    exchange.notebook.report("not_meant", exchange.conversation.term(command.concept).phrase, command.concept)
    exchange.notice("follow_up.rephrase")
