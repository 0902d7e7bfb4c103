"""Decide what a clause is about: the names in it, its tagged phrases, or what it describes as a whole.

"I have a pain" names its concept. "A pain at the top of my belly" describes a more exact one.
"""

from index.keys import fold
from linker.assertions.cues import cues_for
from linker.lexicon import listed
from linker.mcn.normaliser import Normaliser
from linker.mcn.senses import Choice, SenseChooser
from linker.ner.clauses import LONGEST_CLAUSE, trimmed
from linker.ner.recogniser import Clause
from linker.ner.spans import Span
from linker.ner.wording import content_words, has_content, is_acronym, is_doctors_name, is_technical
from linker.text import Text

Found = tuple[Span, Choice]

_PROBLEMS = ("symptom", "disease")
_BACKGROUND = ("anatomy", "descriptor")
_SURE_IN_A_DOCUMENT = 0.8
_SURE_OF_ONE_WORD = 0.7  # a lone word resembles many symptoms: "pulse" is no tachycardia
# The confidence that a description needs against one sure finding in it, against several, and against
# a tagger that saw nothing in its words.
_OVERRULES_ONE, _OVERRULES_SEVERAL, _OVERRULES_TAGGER = 0.55, 0.7, 0.7
_CONCEIVABLE = 0.05  # the tagger's belief below which nothing overrules it
_QUOTABLE = 0.02  # the words that are quoted must lean toward the concept by themselves
# The tagger's belief at which a name, and a looser wording, stand whatever the clause suggests.
_NAME_STANDS, _WORDING_STANDS = 0.55, 0.9
_SUPPORTED = 0.1  # a weaker one needs this probability for its concept from the whole clause


class Interpreter:
    def __init__(self, senses: SenseChooser, normaliser: Normaliser) -> None:
        self._senses = senses
        self._normaliser = normaliser

    def interpret(self, text: Text, clause: Clause) -> list[Found]:
        found = [(s, self._senses.choose(s.names, text.lang, _context(text, s))) for s in clause.named]
        for span in clause.tagged:
            if _is_unnamed(text, span, clause) and (choice := self._read(text, span.words)):
                found = self._with_description(text, found, span.words, choice)
        if not _is_descriptive(text, clause, found):
            return found
        found = [pair for pair in found if self._is_supported(text, clause, pair)]
        whole = self._read_whole(text, clause)
        return self._with_description(text, found, *whole) if whole else found

    def _read(self, text: Text, words: range) -> Choice | None:
        if is_acronym(text.quote(words)):
            return None
        choice = self._normaliser.normalise(text.quote(words))
        if text.is_document:
            needed = _SURE_IN_A_DOCUMENT
        else:
            needed = _SURE_OF_ONE_WORD if len(content_words(text, words)) == 1 else 0
        return choice if choice and choice.confidence >= needed else None

    def _read_whole(self, text: Text, clause: Clause) -> tuple[range, Choice] | None:
        """What the clause describes, with the words to quote for it."""
        choice = self._read(text, clause.words) if clause.belief >= _CONCEIVABLE else None
        if not choice:
            return None
        if clause.tagged and self._support(text, clause.core, choice) >= _QUOTABLE:
            core = self._read(text, clause.core)
            is_clearer = core and core.concept == choice.concept and core.confidence > choice.confidence
            return clause.core, core if core and is_clearer else choice
        is_credible = (
            clause.tagged or choice.concept.type == "symptom" or choice.confidence >= _WORDING_STANDS
        )
        return (clause.words, choice) if is_credible and choice.confidence >= _OVERRULES_TAGGER else None

    def _with_description(self, text: Text, found: list[Found], words: range, choice: Choice) -> list[Found]:
        """`found`, with these words taken as one description where that says more than its parts."""
        apart = [span.words for span, own in found if _stands_apart(text, span, own, choice)]
        quoted = trimmed(text, _longest_between(words, apart))
        inside = [pair for pair in found if _overlaps(pair[0].words, quoted)]
        if (
            not has_content(text, quoted)
            or not _says_more(choice, inside)
            or _only_denies(text, quoted, inside)
        ):
            return found
        if quoted != trimmed(text, words) and self._support(text, quoted, choice) < _SUPPORTED:
            return found
        covered = [quoted, *(span.words for span, _ in inside)]
        whole = range(min(own.start for own in covered), max(own.stop for own in covered))
        return [*(pair for pair in found if pair not in inside), (Span(whole), choice)]

    def _is_supported(self, text: Text, clause: Clause, found: Found) -> bool:
        """In "the shelf is a bit shaky", the rest of the clause speaks against a tremor."""
        span, choice = found
        if choice.concept.type not in _PROBLEMS or (span.names and not span.is_doubtful):
            return True
        is_name = span.names and span.names[0].kind in ("term", "synonym", "everyday")
        needed = _NAME_STANDS if is_name and "context" not in choice.concept.flags else _WORDING_STANDS
        belief = max((s.confidence for s in clause.tagged if _overlaps(s.words, span.words)), default=0)
        return belief >= needed or self._support(text, clause.words, choice) >= _SUPPORTED

    def _support(self, text: Text, words: range, choice: Choice) -> float:
        """The probability that these words give the chosen concept."""
        ranked = self._normaliser.rank(text.quote(words))
        return sum(chance for concept, chance in ranked if concept.id == choice.concept.id)


def _context(text: Text, span: Span) -> str:
    """Empty for a name that stands alone."""
    return "" if text.sentence_of(span.words.start) == span.words else text.around(span.words)


def _is_unnamed(text: Text, span: Span, clause: Clause) -> bool:
    """Whether a tagged phrase is more than a name, in words that a patient would use."""
    content = content_words(text, span.words)
    words = [text.words[at].text for at in content]
    if any(map(is_technical, words)) or (text.is_document and sum(map(str.isalpha, words)) < 2):
        return False
    return not any(all(at in name.words for at in content) for name in clause.named)


def _is_descriptive(text: Text, clause: Clause, found: list[Found]) -> bool:
    if text.is_document or len(clause.words) > LONGEST_CLAUSE or not has_content(text, clause.words):
        return False
    if any(choice.concept.type != "drug" and is_doctors_name(text, span) for span, choice in found):
        return False
    named = {at for span, _ in found if span.names for at in span.words}
    others = [text.words[at].text for at in content_words(text, clause.words) if at not in named]
    is_one_name = not others and len(found) == 1
    return not is_one_name and not any(map(is_technical, others))


def _stands_apart(text: Text, span: Span, own: Choice, description: Choice) -> bool:
    """Whether a name stays a mention of its own, like a drug beside its side effect."""
    if is_doctors_name(text, span):
        return True
    if own.concept.type in (*_PROBLEMS, *_BACKGROUND, description.concept.type):
        return False
    is_measured = own.concept.type == "test" or span.is_doubtful  # "my sodium came back low"
    return not (is_measured and description.certainty == "sure")


def _says_more(choice: Choice, parts: list[Found]) -> bool:
    sure = [(span, own.concept) for span, own in parts if own.certainty == "sure"]
    if any(concept.id == choice.concept.id for _, concept in sure):
        return False
    rivals = [(span, concept) for span, concept in sure if concept.type not in _BACKGROUND]
    if len({concept.id for _, concept in rivals}) > 1:
        # Symptoms that were each named never add up to a disease.
        named = sum(concept.type == "symptom" and bool(span.names) for span, concept in rivals)
        return choice.confidence >= _OVERRULES_SEVERAL and (choice.concept.type == "symptom" or named < 2)
    return not rivals or (choice.certainty == "sure" and choice.confidence >= _OVERRULES_ONE)


def _only_denies(text: Text, words: range, parts: list[Found]) -> bool:
    """Whether the words add no more than a denial to a complaint's name: "no cough" is no dry cough."""
    named = {at for span, own in parts if span.names and own.concept.type in _PROBLEMS for at in span.words}
    rest = {fold(text.words[at].text) for at in words if at not in named}
    denials = cues_for("en").denials - listed("en", "inabilities")
    return bool(named and rest & denials) and rest <= denials | listed("en", "function-words")


def _overlaps(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _longest_between(words: range, obstacles: list[range]) -> range:
    pieces, start = [], words.start
    for obstacle in sorted((o for o in obstacles if _overlaps(o, words)), key=lambda o: o.start):
        pieces.append(range(start, obstacle.start))
        start = obstacle.stop
    return max([*pieces, range(start, words.stop)], key=len)
