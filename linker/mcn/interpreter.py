"""Decide what a clause is about: the names in it, its tagged phrases, or what it describes as a whole.

"I have a rash" names its concept. "A rash wherever my belt buckle touches" describes a more exact one.
"""

from collections.abc import Iterator

from index.keys import fold
from linker.lexicon import frequency, is_dictionary_word, listed
from linker.mcn.normaliser import Normaliser
from linker.mcn.senses import Choice, SenseChooser
from linker.ner.clauses import LONGEST_CLAUSE, trimmed
from linker.ner.recogniser import Clause
from linker.ner.spans import Span
from linker.text import Text

Found = tuple[Span, Choice]

_PROBLEMS = ("symptom", "disease")
_PARTS_OF_A_DESCRIPTION = (*_PROBLEMS, "anatomy", "descriptor")
_DOCTORS_WORD = 3.0  # Zipf; a problem with a rarer name is not being described
_SURE_IN_A_DOCUMENT = 0.8
_SURE_OF_ONE_WORD = 0.7
_UNHEARD_OF = 2.3
# The confidence that a whole clause needs against one sure finding in it, against several, and against
# a tagger that found nothing.
_OVERRULES_ONE, _OVERRULES_SEVERAL, _OVERRULES_TAGGER = 0.55, 0.7, 0.75
_QUOTABLE = 0.02  # the words that are quoted must lean toward the concept by themselves
_NEEDS_NO_SUPPORT = 0.9  # the tagger's belief in a phrase that stands whatever the clause suggests
_SUPPORTED = 0.1  # a weaker phrase needs this probability for its concept from the whole clause


class Interpreter:
    def __init__(self, senses: SenseChooser, normaliser: Normaliser) -> None:
        self._senses = senses
        self._normaliser = normaliser

    def interpret(self, text: Text, clause: Clause) -> list[Found]:
        found = [(s, self._senses.choose(s.names, text.lang, text.around(s.words))) for s in clause.named]
        for span in _unnamed(text, clause):
            found = self._with_description(text, found, span.words, span.words)
        if not _is_descriptive(text, clause, found):
            return found
        found = [pair for pair in found if self._is_supported(text, clause, pair)]
        whole = self._normaliser.normalise(text.quote(clause.words))
        if not clause.tagged and not (whole and whole.confidence >= _OVERRULES_TAGGER):
            return found
        return self._with_description(text, found, clause.core, clause.words)

    def _with_description(self, text: Text, found: list[Found], quoted: range, read: range) -> list[Found]:
        """`found`, with the words `quoted` taken as one description where that says more than its parts."""
        choice = self._normaliser.normalise(text.quote(read))
        if not choice or choice.confidence < _confidence_needed(text, read):
            return found
        kept = [
            s.words
            for s, own in found
            if own.concept.type not in (*_PARTS_OF_A_DESCRIPTION, choice.concept.type)
        ]
        kept += [s.words for s, _ in found if s.names and _has_doctors_word(text, s.words)]
        quoted = trimmed(text, _longest_between(quoted, kept))
        inside = [pair for pair in found if _overlaps(pair[0].words, quoted)]
        if not _has_content(text, quoted) or not _says_more(choice, [own for _, own in inside]):
            return found
        if quoted != read and self._support(text, quoted, choice) < _QUOTABLE:
            return found
        words = range(
            min([quoted.start, *(s.words.start for s, _ in inside)]),
            max([quoted.stop, *(s.words.stop for s, _ in inside)]),
        )
        return [*(pair for pair in found if pair not in inside), (Span(words), choice)]

    def _is_supported(self, text: Text, clause: Clause, found: Found) -> bool:
        """In "the shelf is a bit shaky", the rest of the clause speaks against a tremor."""
        span, choice = found
        if choice.concept.type not in _PROBLEMS or (span.names and not span.is_doubtful):
            return True
        belief = max((s.confidence for s in clause.tagged if _overlaps(s.words, span.words)), default=0)
        return belief >= _NEEDS_NO_SUPPORT or self._support(text, clause.words, choice) >= _SUPPORTED

    def _support(self, text: Text, words: range, choice: Choice) -> float:
        """The probability that these words give the chosen concept."""
        ranked = self._normaliser.rank(text.quote(words))
        return sum(chance for concept, chance in ranked if concept.id == choice.concept.id)


def _unnamed(text: Text, clause: Clause) -> Iterator[Span]:
    """Tagged phrases that are more than a name, in words that a patient would use."""
    for span in clause.tagged:
        content = _content(text, span.words)
        is_a_name = any(all(at in name.words for at in content) for name in clause.named)
        is_lay = not any(_is_technical(text.words[at].text) for at in content)
        if text.is_document and sum(text.words[at].text.isalpha() for at in content) < 2:
            continue
        if is_lay and not is_a_name and _has_content(text, span.words):
            yield span


def _is_descriptive(text: Text, clause: Clause, found: list[Found]) -> bool:
    if not clause.core or len(clause.words) > LONGEST_CLAUSE or text.is_document:
        return False
    if any(s.names and c.concept.type != "drug" and _has_doctors_word(text, s.words) for s, c in found):
        return False
    named = {at for span, _ in found if span.names for at in span.words}
    others = [at for at in _content(text, clause.words) if at not in named]
    is_one_name = not others and len(found) == 1
    return not is_one_name and not any(_is_technical(text.words[at].text) for at in others)


def _confidence_needed(text: Text, words: range) -> float:
    """A lone word resembles many symptoms: "pulse" is no tachycardia, and "feet" no foot pain."""
    if text.is_document:
        return _SURE_IN_A_DOCUMENT
    return _SURE_OF_ONE_WORD if len(_content(text, words)) == 1 else 0


def _says_more(choice: Choice, parts: list[Choice]) -> bool:
    rivals = [part for part in parts if part.concept.type not in ("anatomy", "descriptor")]
    sure = [part for part in rivals if part.certainty == "sure"]
    if any(part.concept.id == choice.concept.id for part in sure):
        return False
    if len({part.concept.id for part in sure}) > 1:
        return choice.confidence >= _OVERRULES_SEVERAL and choice.concept.type == "symptom"
    return not sure or (choice.certainty == "sure" and choice.confidence >= _OVERRULES_ONE)


def _has_doctors_word(text: Text, words: range) -> bool:
    written = [text.words[at].text for at in words]
    if written[0][0].isnumeric():  # 1-0-1, 5.2mmol/L
        return True
    return any(
        frequency(word, "en") < _DOCTORS_WORD or (word.isupper() and 1 < len(word) < 5) for word in written
    )


def _is_technical(word: str) -> bool:
    """Such a word is known by name or not at all: what it resembles says nothing."""
    return (
        len(word) > 6
        and frequency(word, "en") < _UNHEARD_OF
        and (len(word) > 9 or not is_dictionary_word(word, "en"))
    )


def _content(text: Text, words: range) -> list[int]:
    return [at for at in words if fold(text.words[at].text) not in listed("en", "fillers")]


def _has_content(text: Text, words: range) -> bool:
    return any(fold(text.words[at].text) not in listed("en", "function-words") for at in words)


def _overlaps(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _longest_between(words: range, obstacles: list[range]) -> range:
    pieces, start = [], words.start
    for obstacle in sorted((o for o in obstacles if _overlaps(o, words)), key=lambda o: o.start):
        pieces.append(range(start, obstacle.start))
        start = obstacle.stop
    return max([*pieces, range(start, words.stop)], key=len)
