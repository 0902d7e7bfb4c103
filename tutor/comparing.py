"""Two terms side by side."""

from tutor import lessons
from tutor.conversation import Command, Term
from tutor.exchange import Exchange
from tutor.sentences import capitalized


def compare(exchange: Exchange, _: Command) -> None:
    terms = _terms(exchange)
    concepts = [concept for term in terms if (concept := exchange.concept(term.concept))]
    if not (concepts or exchange.reading.unknown):
        exchange.notice("follow_up.compare_which")
    elif len(concepts) != 2 or exchange.assessment.advice:
        lessons.explain_message(exchange, unanswered=True)
    elif concepts[0].id == concepts[1].id and all(_is_true_name(term) for term in terms):
        exchange.notice("follow_up.same", first=terms[0].phrase, second=terms[1].phrase)
        lessons.teach(exchange, [Term(concept=concepts[0].id)])
    else:
        lessons.send_limit(exchange, "compare")
        for narrow, broad in (concepts, concepts[::-1]):
            if broad.id in narrow.broader and all(_is_true_name(term) for term in terms):
                exchange.notice("follow_up.kind_of", narrow=capitalized(narrow.term), broad=broad.term)
        lessons.teach(exchange, terms[:1] if concepts[0].id == concepts[1].id else terms)


def _terms(exchange: Exchange) -> list[Term]:
    """Those named, filled up with the latest ones explained if the message points back at them."""
    reading = exchange.reading
    named = [lessons.term_for(exchange, mention) for mention in reading.pair or reading.notable]
    if reading.unknown or len(named) > 1 or (named and not exchange.cues.find("refers_back", exchange.text)):
        return named
    taken = {term.concept for term in named}
    earlier = [
        term for term in reversed(exchange.conversation.terms) if term.shown and term.concept not in taken
    ]
    return [*named, *(Term(concept=term.concept) for term in earlier)][:2]


def _is_true_name(term: Term) -> bool:
    return not (term.torn or term.guessed)
