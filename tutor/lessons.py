"""Teach the terms of a message, a few at a time."""

from collections.abc import Sequence
from textwrap import shorten

from index.concepts import Concept
from linker.mentions import Mention
from tutor.cards import everyday_name, send_first_card, spell_out
from tutor.conversation import Command, Lead, Option, Term
from tutor.cues import plain, plain_words
from tutor.exchange import Exchange
from tutor.quiz.questions import can_quiz
from tutor.reply import lines
from tutor.sentences import capitalized, opening, sentence_around
from tutor.urgent import emergency_pointer
from tutor.word_parts import word_parts

PAGE = 3  # terms in one reply
MAX_WAITING = 60
MAX_PHRASE_LENGTH = 80
MAX_SENSES = 5
HINT_LENGTH = 60
_PLURAL_LETTERS = 2


def teach_message(exchange: Exchange, command: Command) -> None:
    reading = exchange.reading
    about_words = reading.asked or (reading.asks_back and reading.terms)
    explain_message(exchange, unanswered=command.request == "ask_advice" and not about_words)


def explain_message(exchange: Exchange, unanswered: bool = False) -> None:
    """Say what cannot be answered, then explain the words."""
    reading, advice = exchange.reading, exchange.assessment.advice
    mentions = reading.notable or ([] if reading.unknown else reading.everyday)
    only_asks_meaning = reading.asked and not reading.terms
    if unanswered or reading.other_question or (advice and not only_asks_meaning):
        send_limit(exchange, advice or "question", words_follow=bool(mentions))
    if reading.document:
        exchange.notice("lesson.document" if mentions else "lesson.plain_document", count=len(mentions))
    for word in reading.unknown if exchange.sent("limit") else reading.unmatched or reading.unknown:
        if any(plain(mention.text) in plain(word) for mention in mentions if mention not in reading.asked):
            exchange.notice("lesson.unknown_whole", word=word)
        else:
            send_unknown(exchange, word)
    if mentions:
        teach(exchange, terms_for(exchange, mentions))
    if not exchange.messages:
        exchange.conversation.focus = []
        topic = "unmatched" if exchange.turn.request == "describe" else "unclear"
        text = lines(exchange.say(f"chat.{topic}"), emergency_pointer(exchange.lang, exchange.settings))
        exchange.send("notice", text, topic=topic)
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
    exchange.conversation.focus = []  # "it" no longer means the earlier term


def terms_for(exchange: Exchange, mentions: Sequence[Mention]) -> list[Term]:
    return [term_for(exchange, mention) for mention in mentions[: PAGE + MAX_WAITING]]


def term_for(exchange: Exchange, mention: Mention) -> Term:
    reading = exchange.reading
    phrase = " ".join(mention.text.split())
    if len(phrase) > MAX_PHRASE_LENGTH:
        phrase = phrase[:MAX_PHRASE_LENGTH].rpartition(" ")[0] + "…"
    term = Term(
        concept=mention.concept.id,
        phrase=phrase,
        lead=_lead(mention),
        correction=mention.correction,
        torn=mention.certainty == "torn",
        guessed=mention.match == "described",
        alternatives=[other.id for other in mention.alternatives[: MAX_SENSES - 1]],
    )
    if mention in (*reading.asked, *reading.pair):  # only looked up, so it has no sentence
        return term
    sentence = sentence_around(exchange.text, mention.start, mention.end)
    term.personal = not reading.document and bool(exchange.cues.find("personal", sentence))
    in_question = sentence.endswith("?") or (
        not reading.document and exchange.cues.find("question", sentence)
    )
    if mention.assertion != "present":
        term.assertion = "unclear" if in_question else mention.assertion  # a question claims nothing
        term.quote = "" if term.assertion == "unclear" else sentence
    return term


def teach(exchange: Exchange, terms: Sequence[Term]) -> None:
    """Explain the first few and keep the rest for "more". A term in doubt comes last, as a question."""
    doubt = next((term for term in terms[:PAGE] if term.torn), None)
    page = [term for term in terms[:PAGE] if not term.torn]
    exchange.conversation.waiting = [term for term in terms if term is not doubt and term not in page]
    explain_all(exchange, page)
    if doubt:
        prompt = exchange.say("lesson.torn" if doubt.guessed else "lesson.senses", phrase=doubt.phrase or "…")
        offer_concepts(exchange, prompt, doubt, [doubt.concept, *doubt.alternatives])


def explain_all(exchange: Exchange, terms: Sequence[Term]) -> None:
    taught = [(term, concept) for term in terms if (concept := exchange.concept(term.concept))]
    complaints = [term for term, concept in taught if _is_complaint(term, concept)]
    has_values = any(word.isdecimal() for word in plain_words(exchange.text)[1:])  # not a bare pick
    for term, concept in taught:
        notes = []
        is_sign = "soon" in concept.flags and term.assertion not in ("absent", "past")
        if is_sign and not exchange.sent("warning", "urgent"):
            pointer = emergency_pointer(exchange.lang, exchange.settings)
            notes.append(pointer if exchange.conversation.alarmed else exchange.say("lesson.soon"))
        if concept.type == "test" and (has_values or term.personal) and not exchange.sent("limit", "notice"):
            notes.append(exchange.say("lesson.result"))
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
    grave = any(map(exchange.is_grave, concepts))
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
            label=option_label(exchange, concept),
            command=Command(request="explain", concept=concept.id, value=term.concept),
        )
        for concept in filter(None, map(exchange.concept, concept_ids))
    ]
    exchange.conversation.on_no = Command(request="none", concept=term.concept)
    exchange.offer_choice(prompt, options, [exchange.button("none", exchange.conversation.on_no)])


def option_label(exchange: Exchange, concept: Concept) -> str:
    """A word with several senses is told apart by the start of its meaning."""
    hint = everyday_name(concept)
    if (
        not hint
        and "context" in concept.flags
        and (meaning := exchange.linker.explanation(concept, exchange.lang))
    ):
        hint = shorten(opening(meaning.text, 1).rstrip("."), HINT_LENGTH, placeholder="…")
    return capitalized(f"{concept.term} ({hint})" if hint else concept.term)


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
    felt = concept.type == "symptom" or (concept.type == "disease" and term.guessed)
    return felt and term.assertion != "absent" and (term.personal or term.lead in ("described", "broader"))
