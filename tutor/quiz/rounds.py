"""Start a round of questions, grade the answers and end it."""

from collections.abc import Iterable
from itertools import islice

from index.concepts import Concept
from linker.mentions import concept_json
from tutor.cards import credit, first_explanation
from tutor.conversation import Command, Option, Question, Round
from tutor.cues import plain, plain_words
from tutor.exchange import Exchange
from tutor.mastery import TOP_LEVEL
from tutor.quiz.questions import can_quiz, hint_for, write_question
from tutor.reply import lines
from tutor.wording import language_file

ROUND_LENGTH = 5
MAX_INTERRUPTIONS = 2  # after these, the learner has plainly moved on


def quiz(exchange: Exchange, command: Command) -> None:
    conversation = exchange.conversation
    named = [mention.concept for mention in exchange.reading.notable]
    typed = set(plain_words(exchange.text))
    topic = next(
        (key for key, label in _topics(exchange).items() if set(exchange.cues.content(label)) & typed), ""
    )
    if named and not any(can_quiz(exchange, concept) for concept in named):
        exchange.notice("quiz.not_this")
    elif named:
        _start(exchange, named)
    elif topic:
        quiz_topic(exchange, command.copy(update={"value": topic}))
    elif conversation.question:
        ask(exchange, conversation.question)
    else:
        now = exchange.turn.time.timestamp()
        learned = sorted(
            exchange.learned(),
            key=lambda each: (
                each[0].concept == conversation.last_asked,
                bool(each[0].answers) or each[0].concept not in conversation.focus,
                each[0].due > now,
                each[0].level,
                each[0].due,
            ),
        )
        _start(exchange, (concept for _, concept in learned))


def offer_topics(exchange: Exchange, _: Command | None = None) -> None:
    topics = _topics(exchange)
    options = [
        Option(label=label, command=Command(request="topic", value=key)) for key, label in topics.items()
    ]
    exchange.offer_choice(exchange.say("quiz.pick_topic"), options)


def quiz_topic(exchange: Exchange, command: Command) -> None:
    """The topic's commonest words that have an everyday name and are not yet on the list."""
    known = {word.concept for word in exchange.notebook.words()}
    concepts = exchange.linker.store.in_topic(command.value, exchange.lang)
    _start(
        exchange,
        sorted(concepts, key=lambda each: (each.id in known, not each.everyday, not each.pronunciation)),
    )


def offer_review(exchange: Exchange) -> None:
    """Tell a returning learner what is due."""
    started = exchange.turn.time.timestamp()
    due = [word for word, concept in exchange.learned() if word.due < started and can_quiz(exchange, concept)]
    if due:
        exchange.notice("quiz.due", count=len(due))
        exchange.conversation.on_yes = Command(request="quiz")
        review = exchange.button("review", Command(request="quiz"))
        others = (button for button in exchange.suggestions if button["payload"] != review["payload"])
        exchange.suggestions = [review, *islice(others, 2)]


def ask(exchange: Exchange, question: Question, opening: str = "") -> None:
    current = exchange.conversation.round
    assert current
    buttons = [
        exchange.button("dont_know", Command(request="answer", value=question.id)),
        exchange.button("hint", Command(request="hint", value=question.id)),
        exchange.button("done", Command(request="stop")),
    ]
    exchange.send_options(
        "question",
        lines(opening, question.prompt, question.hint),
        question.options,
        exchange.say("quiz.pick" if question.options else "quiz.type"),
        buttons,
        id=question.id,
        type=question.kind,
        prompt=question.prompt,
        hint=question.hint,
        number=current.asked,
        total=len(current.concepts),
    )


def resume(exchange: Exchange, question: Question) -> None:
    """Ask an interrupted question again, unless the learner has another to answer first."""
    if exchange.sent("question", "choice") or exchange.conversation.on_yes:
        return
    question.interruptions += 1
    question.helped |= question.concept in exchange.conversation.focus and exchange.sent("explanation")
    if question.interruptions > MAX_INTERRUPTIONS:
        exchange.conversation.round = None
    else:
        ask(exchange, question, exchange.say("quiz.again"))


def answer(exchange: Exchange, command: Command) -> None:
    """Grade the pick in `command.concept`, which is empty for "I don't know"."""
    if not (found := _open_question(exchange, command)):
        return
    current, question, concept = found
    right = command.concept == question.concept
    word = exchange.notebook.word(concept.id).answered(
        question.kind, right, question.helped, exchange.turn.time
    )
    exchange.notebook.save(word)
    current.right += right
    exchange.conversation.focus = [exchange.conversation.term(concept.id).concept]
    verdict = _verdict(exchange, question, concept, command.concept)
    explanation = first_explanation(exchange, concept)
    level = "" if exchange.turn.group else exchange.say("quiz.level", level=word.level, top=TOP_LEVEL)
    meaning = exchange.say("words.line", term=concept.term, meaning=explanation.text) if explanation else ""
    exchange.send(
        "feedback",
        lines(verdict, meaning, credit(exchange, explanation), level),
        correct=right,
        verdict=verdict,
        concept=concept_json(concept),
        explanation=explanation.to_json() if explanation else None,
        level=word.level,
    )
    _next_question(exchange, current)


def dont_know(exchange: Exchange, command: Command) -> None:
    answer(exchange, Command(request="answer", value=command.value))


def hint(exchange: Exchange, command: Command) -> None:
    if found := _open_question(exchange, command):
        _, question, concept = found
        question.hint, question.helped = hint_for(exchange, question, concept), True
        ask(exchange, question)


def stop(exchange: Exchange, _: Command) -> None:
    exchange.notice("quiz.stopped" if exchange.conversation.round else "chat.okay")
    exchange.conversation.round = None
    exchange.suggest("my_words", "my_progress")


def _open_question(exchange: Exchange, command: Command) -> tuple[Round, Question, Concept] | None:
    """The question that the command is for. If that is no longer open, the learner is told."""
    current, question = exchange.conversation.round, exchange.conversation.question
    concept = exchange.concept(question.concept) if question else None
    if current and question and concept and command.value in ("", question.id):
        return current, question, concept
    exchange.notice("chat.stale" if command.value else "quiz.none_open")
    return None


def _start(exchange: Exchange, concepts: Iterable[Concept]) -> None:
    fitting = (concept.id for concept in concepts if can_quiz(exchange, concept))
    if picked := list(islice(fitting, ROUND_LENGTH)):
        exchange.conversation.round, exchange.conversation.focus = Round(concepts=picked), []
        _next_question(exchange, exchange.conversation.round)
    elif any(map(exchange.is_grave, filter(None, map(exchange.concept, exchange.conversation.focus)))):
        exchange.notice("quiz.not_this")
    else:
        offer_topics(exchange)


def _next_question(exchange: Exchange, current: Round) -> None:
    conversation = exchange.conversation
    concept = next(map(exchange.concept, current.concepts[current.asked :]), None)
    if not concept:
        conversation.round = None
        conversation.on_yes = Command(request="quiz")
        exchange.notice("quiz.finished", right=current.right, count=current.asked)
        exchange.suggest(*([] if conversation.gentle else ["quiz"]), "my_words", "my_progress")
        return
    current.asked += 1
    conversation.questions_asked += 1
    conversation.last_asked = concept.id
    word = exchange.notebook.word(concept.id)
    question = write_question(
        exchange, word, concept, f"{conversation.secret[:4]}-{conversation.questions_asked}"
    )
    if not word.answers:
        question.hint, question.helped = hint_for(exchange, question, concept), True
    current.question = question
    if question.kind == "concept":  # the term is in view, so "how do I say it?" means this one
        conversation.focus = [conversation.term(concept.id).concept]
    ask(exchange, question)


def _verdict(exchange: Exchange, question: Question, concept: Concept, picked: str) -> str:
    if picked == question.concept:
        misspelt = question.kind == "recall" and plain(concept.term) not in plain(exchange.text)
        return exchange.say("quiz.right_spelling" if misspelt else "quiz.right", term=concept.term)
    if question.kind != "concept":
        return exchange.say("quiz.wrong" if picked else "quiz.shown", term=concept.term)
    other = exchange.concept(picked) if picked else None
    return exchange.say(
        "quiz.wrong_meaning" if other else "quiz.shown_meaning", term=concept.term, other=other and other.term
    )


def _topics(exchange: Exchange) -> dict[str, str]:
    present = exchange.linker.store.topics()
    return {
        key: label
        for key, label in language_file(exchange.lang, "replies")["topics"].items()
        if key in present
    }
