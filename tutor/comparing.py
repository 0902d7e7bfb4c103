"""Two terms side by side."""

from tutor import lessons
from tutor.conversation import Command, Term
from tutor.exchange import Exchange


def compare(exchange: Exchange, _: Command) -> None:
    terms = _terms(exchange)
    concepts = [concept for term in terms if (concept := exchange.concept(term.concept))]
    if not (concepts or exchange.reading.uncommon):
        exchange.notice("follow_up.compare_which")
    elif len(concepts) != 2 or exchange.assessment.advice:
        lessons.explain_message(exchange, unanswered=True)
    elif concepts[0].id == concepts[1].id and not any(term.torn or term.guessed for term in terms):
        key = "follow_up.same_drug" if concepts[0].type == "drug" else "follow_up.same"
        exchange.notice(key, first=terms[0].phrase, second=terms[1].phrase)
        lessons.teach(exchange, [Term(concept=concepts[0].id)])
    else:
        lessons.send_limit(exchange, "compare")
        lessons.teach(exchange, terms[:1] if concepts[0].id == concepts[1].id else terms)


def _terms(exchange: Exchange) -> list[Term]:
    """Those named, filled up with the latest ones explained if the message points back at them."""
    reading = exchange.reading
    named = lessons.terms_for(exchange, reading.pair or reading.notable)
    if reading.uncommon or len(named) > 1 or (named and not exchange.cues.find("refers_back", exchange.text)):
        return named
    taken = {term.concept for term in named}
    earlier = [
        term for term in reversed(exchange.conversation.terms) if term.shown and term.concept not in taken
    ]
    return [*named, *(Term(concept=term.concept) for term in earlier)][:2]
