"""Decide what a text that is not English is about: the names in it, and what its clauses describe."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import inf

from index.encoder import Encoder
from index.keys import fold, plain
from index.store import ConceptStore
from index.vectors import VectorIndex
from linker.languages.context import confirmed, figurative
from linker.languages.morphology import morphology
from linker.languages.phrases import PhraseModel, examples_in
from linker.languages.wording import Wording
from linker.languages.words import PROBLEMS
from linker.lexicon import frequency, listed
from linker.mcn.interpreter import Found
from linker.mcn.normaliser import Normaliser
from linker.mcn.senses import Choice, SenseChooser
from linker.ner.spans import Span
from linker.text import Text

_PAUSE = re.compile(r"[,;:()/&+–—]|\s-\s|\.\.")
_PARTS_OF_A_DESCRIPTION = (*PROBLEMS, "anatomy", "descriptor")
_DOCTORS_WORD = 3.0  # Zipf; a problem with a rarer name is not being described
_LONGEST_DESCRIPTION = 12  # content words
_LONGEST_NOTE = 12  # words; a longer sentence that has no "I" in it is taken for prose
_MOST_PIECES = 3
_WORTH_ASKING = 0.35  # the confidence in the best of several
_FAIRLY_NEAR, _NEAR, _ALMOST_THE_SAME = 0.6, 0.72, 0.85  # to a known phrase
_FEW = 0.15
_JOINED_LEAD = 0.05  # the confidence that joined pieces need over each of them
_OVERRULES_A_NAME, _OVERRULES_TWO = 0.65, 0.9


class LocalReader:
    def __init__(
        self,
        store: ConceptStore,
        encoder: Encoder,
        vectors: VectorIndex,
        senses: SenseChooser,
        normaliser: Normaliser,
    ) -> None:
        self._store = store
        self._senses = senses
        self._normaliser = normaliser
        self._model = cache(lambda lang: PhraseModel(store, encoder, vectors, lang, examples_in(store, lang)))

    def read(self, text: Text, matches: Sequence[Span]) -> list[Found]:
        idiomatic = figurative(text)
        literal = [span for span in matches if idiomatic.isdisjoint(span.words)]
        named = {
            span.words.start: (span, self._senses.choose(span.names, text.lang, text.around(span.words)))
            for span in confirmed(text, literal, self._store)
        }
        inside_names = {at for span, _ in named.values() for at in span.words[1:]}
        for sentence in text.sentences if self._model(text.lang).concepts else ():
            pieces = [own for own in _pieces(text, sentence, inside_names) if idiomatic.isdisjoint(own)]
            for span, choice in self._descriptions(text, pieces, named):
                for at in span.words:
                    named.pop(at, None)
                named[span.words.start] = span, choice
        return list(named.values())

    def _descriptions(self, text: Text, pieces: list[range], named: dict[int, Found]) -> list[Found]:
        """Neighbouring pieces are one description where they say more together: "when I stand up, I sway"."""
        found = []
        for first, piece in enumerate(pieces):
            for count, last in enumerate(pieces[first : first + _MOST_PIECES]):
                words = range(piece.start, last.stop)
                if len(words) > sum(map(len, pieces[first : first + count + 1])):
                    break  # an idiom lies between them
                if own := self._description(text, words, [named[at] for at in words if at in named]):
                    found.append((own[1].confidence - count * _JOINED_LEAD, words, own))
        kept: list[Found] = []
        taken: set[int] = set()
        for _, words, own in sorted(found, key=lambda entry: -entry[0]):
            if taken.isdisjoint(words):
                taken.update(words)
                kept.append(own)
        return kept

    def _description(self, text: Text, words: range, named: list[Found]) -> Found | None:
        """None unless the words describe more than the names among them say."""
        problems = [(span, choice) for span, choice in named if choice.concept.type in PROBLEMS]
        if len(problems) > 2 or any(_is_doctors_word(text, span) for span, _ in problems):
            return None
        wording = self._model(text.lang).wording
        others = [span.words for span, choice in named if choice.concept.type not in _PARTS_OF_A_DESCRIPTION]
        content = [
            at for at in words if wording.is_content(text.words[at].text) and not any(at in o for o in others)
        ]
        if len(content) > _LONGEST_DESCRIPTION or _adds_nothing(text, content, named):
            return None
        choice = self._choice(text, content)
        if not choice or not all(self._overrules(choice, own, len(problems)) for _, own in problems):
            return None
        content = self._without_denial(text, content, choice)
        spanned = [
            *content,
            *(at for span, _ in named if not set(content).isdisjoint(span.words) for at in span.words),
        ]
        return Span(max(_between(range(min(spanned), max(spanned) + 1), others), key=len)), choice

    def _choice(self, text: Text, content: list[int]) -> Choice | None:
        model, words = self._model(text.lang), [plain(text.words[at].text) for at in content]
        sentence = text.sentence_of(content[0])
        is_personal = model.wording.is_personal(text.quote(sentence))
        nearness = model.nearness(words)
        if nearness < _nearness_needed(model.wording, words, is_personal, len(sentence)):
            return None
        choice = self._normaliser.decide(model.rank(words, is_personal))
        if choice and choice.certainty == "torn":
            is_likely = choice.confidence >= _WORTH_ASKING and model.wording.is_bodily(words)
            return choice if is_likely or (nearness >= _FAIRLY_NEAR and len(words) > 1) else None
        return choice

    def _without_denial(self, text: Text, content: list[int], choice: Choice) -> list[int]:
        """The "no" of "no blood in my pee" stays outside, to deny the symptom; that of "no appetite" not."""
        wording = self._model(text.lang).wording
        denials = [
            place
            for place, at in enumerate(content[:-1])
            if wording.is_denial(plain(text.words[at].text), before_noun=place > 0)
        ]
        if not denials:
            return content
        phrases = self._store.names(choice.concept.id, text.lang, "phrase")
        denying = sum(any(map(wording.is_denial, wording.content(own))) for own in phrases)
        return content[denials[0] + 1 :] if denying <= _FEW * len(phrases) else content

    def _overrules(self, described: Choice, named: Choice, rivals: int) -> bool:
        """Only a more exact symptom takes the place of a symptom's name."""
        new, old = described.concept, named.concept
        if described.certainty != "sure" or {new.type, old.type} != {"symptom"}:
            return False
        if new.id == old.id or new.id in self._store.ancestors(old.id):
            return False
        is_narrower = old.id in self._store.ancestors(new.id)
        return is_narrower or described.confidence >= (_OVERRULES_A_NAME if rivals == 1 else _OVERRULES_TWO)


def _nearness_needed(wording: Wording, words: list[str], is_personal: bool, sentence_length: int) -> float:
    """Only a complaint is read freely. A leaflet, small talk or one word must be near a known phrase."""
    is_note = sentence_length <= _LONGEST_NOTE
    is_complaint = is_personal or (
        is_note and (wording.is_bodily(words) or any(map(wording.is_denial, words)))
    )
    if wording.says_all_is_well(words) or (len(words) == 1 and not is_complaint and sentence_length > 2):
        return inf
    if wording.is_about_a_thing(words) or not (is_complaint or (is_note and len(words) > 1)):
        return _ALMOST_THE_SAME
    if not is_complaint or len(words) == 1:
        return _NEAR
    return 0 if wording.says_what_is_wrong(words) else _FAIRLY_NEAR


def _pieces(text: Text, sentence: range, inside_names: set[int]) -> list[range]:
    conjunctions, grammar = listed(text.lang, "conjunctions"), morphology(text.lang)

    def opens_piece(at: int) -> bool:
        word = plain(text.words[at].text)
        return bool(_PAUSE.search(text.gap(at))) or fold(word) in conjunctions or grammar.opens_with_and(word)

    cuts = [at for at in sentence[1:] if at not in inside_names and opens_piece(at)]
    return [range(*ends) for ends in pairwise([sentence.start, *cuts, sentence.stop])]


def _between(words: range, obstacles: list[range]) -> Iterator[range]:
    start = words.start
    for obstacle in obstacles:
        if obstacle.start in words:
            yield range(start, obstacle.start)
            start = obstacle.stop
    yield range(start, words.stop)


def _adds_nothing(text: Text, content: list[int], named: list[Found]) -> bool:
    """Whether there are only little words, beside one name at most."""
    telling = [at for at in content if fold(text.words[at].text) not in listed(text.lang, "function-words")]
    return not telling or any(
        all(at in span.words for at in (telling if choice.concept.type in PROBLEMS else content))
        for span, choice in named
    )


def _is_doctors_word(text: Text, span: Span) -> bool:
    return span.names[0].kind != "everyday" and frequency(text.quote(span.words), text.lang) < _DOCTORS_WORD
