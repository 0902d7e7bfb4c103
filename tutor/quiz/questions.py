"""Write a question whose wording, option lengths and option order give nothing away."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from rapidfuzz.distance import Prefix

from index.concepts import Concept
from tutor.cards import first_explanation
from tutor.conversation import Command, Option, Question
from tutor.cues import plain, plain_words
from tutor.exchange import Exchange
from tutor.mastery import QuestionKind, Word
from tutor.sentences import capitalized
from tutor.word_parts import word_parts

OPTIONS = 3
NEIGHBOURS = 10  # distractors come from this many nearest concepts
LAY_PHRASES = 12  # the glossary's come first; those mined from other sources make poor prompts
_STEM = 4  # words that start with so many equal letters count as the same word

# What to ask at each level; where the first kind cannot be asked fairly, the next is tried.
_KINDS: tuple[tuple[QuestionKind, ...], ...] = (
    ("surface", "concept"),
    ("concept", "surface"),
    ("surface", "concept"),
)


@dataclass(frozen=True)
class _Candidate:
    concept: Concept
    label: str


def can_quiz(exchange: Exchange, concept: Concept) -> bool:
    """A technical definition would test reading, not memory."""
    explanation = first_explanation(exchange, concept)
    return bool(explanation and not explanation.technical) and not exchange.is_grave(concept)


def write_question(exchange: Exchange, word: Word, concept: Concept, question_id: str) -> Question:
    random = Random(exchange.conversation.secret + question_id)
    rivals = _rivals(exchange, concept)
    for kind in _KINDS[word.level] if word.level < len(_KINDS) else ():
        for prompt, clue, answer, others in _drafts(exchange, kind, word, concept, rivals):
            if distractors := _fair_distractors(clue, answer, others, random):
                options = [
                    Option(
                        label=each.label,
                        command=Command(request="answer", concept=each.concept.id, value=question_id),
                    )
                    for each in random.sample([answer, *distractors], OPTIONS)
                ]
                return Question(id=question_id, kind=kind, concept=concept.id, prompt=prompt, options=options)
    clues = list(_clues(exchange, word, concept))
    key, clue = next((each for each in clues if not _shared(each[1], concept.term)), clues[-1])
    prompt = exchange.say(key, phrase=_masked(clue, concept.term))
    return Question(id=question_id, kind="recall", concept=concept.id, prompt=prompt)


def hint_for(exchange: Exchange, question: Question, concept: Concept) -> str:
    wrong = [number for number, each in enumerate(question.options, 1) if each.command.concept != concept.id]
    if question.kind != "concept" and (parts := word_parts(concept.term, concept.lang)):
        part_hint = exchange.say("quiz.hint_part", form=parts[0].form, meaning=parts[0].meaning)
        if question.hint != part_hint:
            return part_hint
    if question.kind == "concept" or (wrong and question.hint):
        return exchange.say("quiz.hint_not", number=Random(question.prompt).choice(wrong))
    name = capitalized(concept.term)
    common = min((Prefix.similarity(name, option.label) for option in question.options), default=0)
    letters = common + 1 if wrong else max(1, len(name) // 3)  # enough to rule an option out
    return exchange.say("quiz.hint_start", start=name[:letters])


def _drafts(
    exchange: Exchange, kind: QuestionKind, word: Word, concept: Concept, rivals: Sequence[Concept]
) -> Iterator[tuple[str, str, _Candidate, list[_Candidate]]]:
    """Prompts, each with the words that it turns on, the answer and the possible distractors."""
    if kind == "surface":
        answer, *others = (_Candidate(each, capitalized(each.term)) for each in (concept, *rivals))
        for key, clue in _clues(exchange, word, concept):
            yield exchange.say(key, phrase=clue), clue, answer, others
    elif own := first_explanation(exchange, concept):
        meanings = ((rival, first_explanation(exchange, rival)) for rival in rivals)
        others = [  # an option in another language or style would stand out
            _Candidate(rival, meaning.text)
            for rival, meaning in meanings
            if meaning
            and meaning.text != own.text
            and (meaning.lang, meaning.technical) == (own.lang, own.technical)
        ]
        yield (
            exchange.say("quiz.meaning", term=concept.term),
            concept.term,
            _Candidate(concept, own.text),
            others,
        )


def _clues(exchange: Exchange, word: Word, concept: Concept) -> Iterator[tuple[str, str]]:
    """The learner's own phrase first, then a different lay phrase each time, and last the definition."""
    lay = (
        exchange.linker.store.names(concept.id, exchange.lang, "everyday", "phrase")[:LAY_PHRASES]
        if concept.topic
        else []
    )
    phrases = {plain(phrase): ("quiz.lay_phrase", phrase) for phrase in lay}
    phrases.pop(plain(word.phrase), None)
    clues = [*([("quiz.own_phrase", word.phrase)] if word.phrase else []), *phrases.values()]
    fair = [clue for clue in clues if not _shared(clue[1], concept.term)] or clues
    asked = sum(kind != "concept" for kind, _ in word.answers)
    yield from (fair[(asked + step) % len(fair)] for step in range(len(fair)))
    if definition := first_explanation(exchange, concept):
        yield "quiz.definition", definition.text


def _rivals(exchange: Exchange, concept: Concept) -> list[Concept]:
    """Neighbours that could not also be right, and that are kind to show; those of its specialty first."""
    names = _names(concept)
    near = exchange.linker.similar(concept, exchange.lang, NEIGHBOURS)
    return [
        rival
        for rival in sorted(near, key=lambda each: each.topic != concept.topic)
        if not exchange.is_grave(rival) and rival.lang == concept.lang and names.isdisjoint(_names(rival))
        if not (set(plain_words(rival.term)) <= set(plain_words(concept.term)))
        if not (set(plain_words(concept.term)) <= set(plain_words(rival.term)))
    ]


def _fair_distractors(
    clue: str, answer: _Candidate, others: Sequence[_Candidate], random: Random
) -> tuple[_Candidate, ...]:
    """The nearest pair that leaves the answer shortest, middle or longest, as chance has picked.

    Empty if the answer would be the only option to echo a word of the clue.
    """
    echoes = _shared(clue, answer.label)
    pairs = [
        pair
        for pair in combinations(others, OPTIONS - 1)
        if len({each.label for each in pair}) == len(pair)
        if not echoes or any(len(_shared(clue, each.label)) >= len(echoes) for each in pair)
    ]
    by_length: dict[int, tuple[_Candidate, ...]] = {}
    for pair in pairs:
        by_length.setdefault(sum(len(each.label) < len(answer.label) for each in pair), pair)
    return random.choice(list(by_length.values())) if by_length else ()


def _names(concept: Concept) -> set[str]:
    return {plain(name) for name in (concept.term, concept.everyday, *concept.names) if name}


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in plain_words(text) if len(word) >= _STEM}


def _shared(clue: str, label: str) -> set[str]:
    short_term = {plain(label)} & set(plain_words(clue))
    return _stems(clue) & _stems(label) or short_term


def _masked(clue: str, term: str) -> str:
    return re.sub(r"\w+", lambda word: "…" if _shared(word[0], term) else word[0], clue)
