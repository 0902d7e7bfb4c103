"""Teach the terms of a message, a few at a time."""

from collections.abc import Sequence

from index.concepts import Concept
from linker.mentions import Mention
from tutor.cards import everyday_name, send_first_card, spell_out
from tutor.conversation import Command, Lead, Option, Term
from tutor.cues import plain
from tutor.exchange import Exchange
from tutor.quiz.questions import can_quiz
from tutor.sentences import capitalized, sentence_around
from tutor.word_parts import word_parts

PAGE = 3  # terms in one reply
MAX_WAITING = 60
MAX_PHRASE_LENGTH = 80
MAX_SENSES = 5
_PLURAL_LETTERS = 2


def teach_message(exchange: Exchange, _: Command | None = None) -> None:
    """Say what cannot be answered, then explain the words."""
    reading, request = exchange.reading, exchange.turn.request
    mentions = reading.notable or ([] if reading.unknown else reading.everyday)
    only_asks_meaning = reading.asked and not reading.terms and not reading.other_question
    asks_more = reading.other_question or (request == "ask_advice" and not (mentions and reading.asks_back))
    if not only_asks_meaning and not exchange.sent("urgent") and (exchange.assessment.advice or asks_more):
        send_limit(exchange, exchange.assessment.advice or "question", words_follow=bool(mentions))
    if reading.document:
        exchange.notice("lesson.document" if mentions else "lesson.plain_document", count=len(mentions))
    for word in reading.unknown:
        send_unknown(exchange, word)
    if mentions:
        teach(exchange, [term_for(exchange, mention) for mention in mentions[: PAGE + MAX_WAITING]])
        return
    exchange.conversation.focus = []  # "it" no longer means the earlier term
    if not exchange.messages:
        exchange.notice("chat.unmatched" if request == "describe" else "chat.unclear")
        exchange.suggest("help")


def send_limit(exchange: Exchange, reason: str, words_follow: bool = False, **values: object) -> None:
    text = exchange.say(f"limit.{reason}", **values)
    exchange.send(
        "limit", f"{text} {exchange.say('limit.only_words')}" if words_follow else text, reason=reason
    )


def send_unknown(exchange: Exchange, word: str) -> None:
    word = word[:MAX_PHRASE_LENGTH]
    parts = spell_out(exchange, word_parts(word, exchange.text_lang))
    text = exchange.say("lesson.unknown_parts" if parts else "lesson.unknown", word=word, parts=parts)
    exchange.send("notice", text, topic="unknown_word")
    exchange.notebook.report("unknown", word)


def term_for(exchange: Exchange, mention: Mention) -> Term:
    asked = mention in exchange.reading.asked  # its offsets are into the words asked about, not the message
    sentence = "" if asked else sentence_around(exchange.text, mention.start, mention.end)
    assertion = "present" if asked else mention.assertion
    if assertion != "absent" and exchange.reading.other_question and not exchange.reading.document:
        assertion = "present" if assertion == "present" else "unclear"  # a question claims nothing
    phrase = " ".join(mention.text.split())
    return Term(
        concept=mention.concept.id,
        phrase=phrase
        if len(phrase) <= MAX_PHRASE_LENGTH
        else phrase[:MAX_PHRASE_LENGTH].rpartition(" ")[0] + "…",
        lead=_lead(mention),
        correction=mention.correction,
        torn=mention.certainty == "torn",
        alternatives=[other.id for other in mention.alternatives[: MAX_SENSES - 1]],
        assertion=assertion,
        quote="" if assertion in ("present", "unclear") else sentence,
        personal=not exchange.reading.document and bool(exchange.cues.find("personal", sentence)),
    )


def teach(exchange: Exchange, terms: Sequence[Term]) -> None:
    """Explain the first few and keep the rest for "more". A term in doubt comes last, as a question."""
    doubt = next((term for term in terms[:PAGE] if term.torn), None)
    page = [term for term in terms[:PAGE] if not term.torn]
    exchange.conversation.waiting = [term for term in terms if term is not doubt and term not in page]
    explain_all(exchange, page)
    if doubt:
        prompt = "lesson.torn" if doubt.lead == "described" else "lesson.senses"
        phrase = doubt.phrase or "…"
        offer_concepts(
            exchange, exchange.say(prompt, phrase=phrase), doubt, [doubt.concept, *doubt.alternatives]
        )
    for term in (*exchange.conversation.terms, *exchange.conversation.waiting):
        # Only a small part of a text may outlast its turn.
        if term not in exchange.conversation.waiting or (
            exchange.text and 2 * len(term.quote) > len(exchange.text)
        ):
            term.quote = ""


def explain_all(exchange: Exchange, terms: Sequence[Term]) -> None:
    taught = [(term, concept) for term in terms if (concept := exchange.concept(term.concept))]
    complaints = [term for term, concept in taught if _is_complaint(term, concept)]
    for term, concept in taught:
        notes = []
        if (
            "soon" in concept.flags
            and term.assertion not in ("absent", "past")
            and not exchange.sent("warning")
        ):
            notes.append(exchange.say("lesson.soon"))
        if complaints and term is complaints[-1] and not exchange.sent("limit", "warning", "urgent"):
            notes.append(exchange.say("lesson.cause"))
        send_first_card(exchange, term, concept, notes)
        own_words = term.lead == "described" and term.assertion == "present"
        if not exchange.sent("urgent"):
            exchange.notebook.add(concept.id, term.phrase if own_words else "")
    if taught:
        exchange.conversation.focus = [concept.id for _, concept in taught]
        if exchange.conversation.waiting:
            exchange.notice("lesson.remaining", count=len(exchange.conversation.waiting))
        suggest_next(exchange, [concept for _, concept in taught])


def suggest_next(exchange: Exchange, concepts: Sequence[Concept]) -> None:
    conversation, last = exchange.conversation, concepts[-1]
    buttons = [exchange.button("more_words")] if conversation.waiting else []
    grave = any("grave" in concept.flags for concept in concepts)
    if grave:
        conversation.round = None
    fitting = not (conversation.gentle or conversation.round or grave or exchange.sent("limit"))
    if fitting and any(can_quiz(exchange, concept) for concept in concepts):
        buttons.append(exchange.button("quiz"))
    about = last.id if len(concepts) == 1 else ""
    buttons += [exchange.button(name, Command(request=name, concept=about)) for name in ("more", "not_meant")]
    exchange.suggestions = buttons[:PAGE]


def offer_concepts(exchange: Exchange, prompt: str, term: Term, concept_ids: Sequence[str]) -> None:
    """Ask which concept the term's phrase means."""
    exchange.conversation.note(term)
    options = [
        Option(
            label=option_label(concept),
            command=Command(request="explain", concept=concept.id, value=term.concept),
        )
        for concept in filter(None, map(exchange.concept, concept_ids))
    ]
    exchange.offer_choice(
        prompt, options, [exchange.button("none", Command(request="none", concept=term.concept))]
    )


def option_label(concept: Concept) -> str:
    everyday = everyday_name(concept)
    return capitalized(f"{concept.term} ({everyday})" if everyday else concept.term)


def explain(exchange: Exchange, command: Command) -> None:
    """A tapped word, or the meaning picked for the term in `command.value`."""
    term = Term(concept=command.concept)
    if command.value:
        doubt = exchange.conversation.term(command.value)
        others = [each for each in (doubt.concept, *doubt.alternatives) if each != command.concept]
        lead = doubt.lead if doubt.lead in ("described", "abbreviation") else "term"
        term = doubt.copy(
            update={
                "concept": command.concept,
                "alternatives": others,
                "lead": lead,
                "torn": False,
                "shown": [],
            }
        )
    explain_all(exchange, [term])


def more_words(exchange: Exchange, _: Command) -> None:
    teach(exchange, exchange.conversation.waiting)


def _lead(mention: Mention) -> Lead:
    phrase, term = plain(mention.text), plain(mention.concept.term)
    if mention.certainty == "broader":
        return "broader"
    if mention.match == "misspelt":
        return "misspelt"
    if phrase.startswith(term) and len(phrase) - len(term) <= _PLURAL_LETTERS:
        return "term"
    if mention.match == "name":
        return "synonym" if mention.jargon or mention.concept.type == "drug" else "described"
    return "form" if mention.match == "term" else mention.match


def _is_complaint(term: Term, concept: Concept) -> bool:
    """Naming a symptom must not read as explaining it away."""
    own = term.personal or term.lead in ("described", "broader")
    return (
        own
        and term.assertion != "absent"
        and (concept.type == "symptom" or (term.lead == "described" and concept.type == "disease"))
    )
