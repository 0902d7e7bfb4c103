"""Follow-ups on the last term, or on one that the message names."""

from collections.abc import Callable
from functools import wraps

from index.concepts import Concept
from index.readability import reading_grade
from linker.mentions import Explanation
from tutor import lessons
from tutor.cards import (
    FIRST_ANSWER_WORDS,
    checksum,
    everyday_name,
    first_explanation,
    send_card,
    shortened,
)
from tutor.conversation import Command, Option, Term
from tutor.exchange import Exchange
from tutor.reply import lines
from tutor.sentences import capitalized
from tutor.word_parts import word_parts

LONGER_ANSWER_WORDS = 90
_BARE_QUESTION_WORDS = 3

Handler = Callable[[Exchange, Command], None]


def on_a_term(follow_up: Callable[[Exchange, Term, Concept], None]) -> Handler:
    """Finds the term that is meant, and asks if there is none."""

    @wraps(follow_up)
    def handle(exchange: Exchange, command: Command) -> None:
        reading, conversation = exchange.reading, exchange.conversation
        named = sorted(reading.notable, key=lambda mention: not mention.jargon)
        if not command.concept and (named[0].certainty == "torn" if named else reading.unknown):
            lessons.teach_message(exchange)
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
            lessons.explain_all(exchange, [lessons.term_for(exchange, named[0]).copy(update={"quote": ""})])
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
    found = exchange.linker.explanations(concept, exchange.lang, term.phrase)
    found.sort(key=lambda each: checksum(shortened(each, FIRST_ANSWER_WORDS)) in term.shown)
    longer = (shortened(each, LONGER_ANSWER_WORDS) for each in found)
    return [each for each in longer if checksum(each) not in term.shown]


@on_a_term
def more_on_term(exchange: Exchange, term: Term, concept: Concept) -> None:
    if unseen := _unseen(exchange, term, concept):
        send_card(exchange, term, concept, exchange.say("follow_up.more", term=concept.term), unseen[0])
        return
    article = exchange.say("follow_up.article", url=concept.article_url) if concept.article_url else ""
    exchange.send(
        "notice", lines(exchange.say("follow_up.no_more", term=concept.term), article), topic="no_more"
    )


def more(exchange: Exchange, command: Command) -> None:
    """A bare "more" means the next words of a text, while there are any."""
    pointing = exchange.cues.position_within(exchange.text, len(exchange.conversation.focus)) is not None
    if exchange.conversation.waiting and exchange.text and not (exchange.reading.notable or pointing):
        lessons.more_words(exchange, command)
    else:
        more_on_term(exchange, command)


@on_a_term
def simpler(exchange: Exchange, term: Term, concept: Concept) -> None:
    found = [
        shortened(each, FIRST_ANSWER_WORDS) for each in exchange.linker.explanations(concept, exchange.lang)
    ]
    plainest = min(
        found,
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


@on_a_term
def parts(exchange: Exchange, term: Term, concept: Concept) -> None:
    if found := word_parts(concept.term, concept.lang):
        lead = exchange.say("follow_up.parts", term=capitalized(concept.term))
        send_card(exchange, term, concept, lead, None, parts=found)
    else:
        exchange.notice("follow_up.no_parts", term=concept.term)


def ask_about(exchange: Exchange, command: Command) -> None:
    """A general question on one term is answered from its passages. Any other is declined."""
    text, cues, named = exchange.text, exchange.cues, exchange.reading.notable
    on_last_term = cues.find("refers_back", text) or cues.find("generic", text)
    on_one_term = len(named) == 1 if named else on_last_term or len(text.split()) <= _BARE_QUESTION_WORDS
    if on_one_term and not exchange.assessment.advice and not cues.find("personal", text):
        _answer(exchange, command)
    else:
        exchange.reading.other_question = True
        lessons.teach_message(exchange)


@on_a_term
def _answer(exchange: Exchange, term: Term, concept: Concept) -> None:
    answer = exchange.linker.answer(concept, exchange.text, exchange.lang)
    if answer and answer != first_explanation(exchange, concept):
        send_card(exchange, term, concept, exchange.say("follow_up.general", term=concept.term), answer)
    else:
        lessons.send_limit(exchange, "nothing", term=concept.term)
        exchange.messages.insert(0, exchange.messages.pop())  # ahead of a definition, which is no answer


def compare(exchange: Exchange, _: Command) -> None:
    """Two terms side by side: those named, filled up with the latest ones explained."""
    reading, conversation = exchange.reading, exchange.conversation
    named = [
        m
        for m in exchange.linker.link(exchange.text, exchange.text_lang).mentions
        if not exchange.cues.covers("generic", m.text)
    ]
    earlier = [term for term in reversed(conversation.terms) if term.shown]
    refers_back = not named or exchange.cues.find("refers_back", exchange.text)
    terms = [
        lessons.term_for(exchange, mention).copy(update={"assertion": "unclear", "quote": ""})
        for mention in named
    ]
    if len(terms) < 2 and refers_back and not reading.unknown:
        terms = [
            *terms,
            *(
                Term(concept=each.concept)
                for each in earlier
                if all(each.concept != t.concept for t in terms)
            ),
        ][:2]
    concepts = [concept for term in terms if (concept := exchange.concept(term.concept))]
    if not concepts and not reading.unknown:
        exchange.notice("follow_up.compare_which")
    elif (
        len(concepts) != 2
        or reading.unknown
        or exchange.assessment.advice
        or any(term.torn for term in terms)
    ):
        reading.other_question = True
        lessons.teach_message(exchange)
    elif concepts[0].id == concepts[1].id and all(term.lead != "broader" for term in terms):
        exchange.notice("follow_up.same", first=terms[0].phrase, second=terms[1].phrase)
        lessons.explain_all(exchange, [Term(concept=concepts[0].id)])
    else:
        lessons.send_limit(exchange, "compare")
        for narrow, broad in (concepts, concepts[::-1]):
            if broad.id in narrow.broader:
                exchange.notice("follow_up.kind_of", narrow=capitalized(narrow.term), broad=broad.term)
        lessons.explain_all(exchange, terms)


def choose(exchange: Exchange, _: Command) -> None:
    """ "The second one", with no question open: the second of the terms just explained."""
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
            Option(label=lessons.option_label(each), command=Command(request="not_meant", concept=each.id))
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
        lessons.teach(exchange, [lessons.term_for(exchange, mention) for mention in meant])
    elif others:
        lessons.offer_concepts(exchange, exchange.say("follow_up.instead"), term, others)
    else:
        exchange.notice("follow_up.rephrase")


def none_of_these(exchange: Exchange, command: Command) -> None:
    exchange.notebook.report("not_meant", exchange.conversation.term(command.concept).phrase, command.concept)
    exchange.notice("follow_up.rephrase")
