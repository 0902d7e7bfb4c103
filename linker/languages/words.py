"""Read one word that is not English: a name, a borrowed word, a compound or a slip of the pen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from rapidfuzz.distance import OSA

from index.keys import fold
from index.store import ConceptStore
from linker.languages.morphology import morphology
from linker.languages.translator import Translator
from linker.languages.vocabulary import Names, vocabulary_of
from linker.lexicon import frequency, listed
from linker.ner.spans import Span
from linker.ner.spelling import Speller

# Confidences, which also decide between readings of the same words.
INFLECTED, ENGLISH, TRANSLATED, BORROWED, _MISSPELT, _PART_ONLY = 0.97, 0.95, 0.92, 0.9, 0.85, 0.75

RARE, FAMILIAR, COMMON = 2.5, 3.3, 3.9  # Zipf
SHORT, LONG, _VERY_LONG = 5, 8, 12  # letters

PROBLEMS = ("symptom", "disease")

_ONE_WORD = range(1)


class WordLinker:
    """Takes words as `index.keys.plain` gives them. Its spans start at word 0."""

    def __init__(self, store: ConceptStore, lang: str) -> None:
        self._store = store
        self._lang = lang
        self._speller = Speller(store, lang)
        self.morphology = morphology(lang)
        self.vocabulary = vocabulary_of(store, lang)
        self.translator = Translator(store, self.vocabulary, lang)
        self.read = lru_cache(maxsize=20_000)(self._read)

    def frequency(self, word: str) -> float:
        return frequency(word, self._lang)

    def is_little(self, word: str) -> bool:
        return len(word) < 2 or fold(word) in listed(self._lang, "function-words")

    def is_everyday(self, words: Sequence[str], names: Names) -> bool:
        """Whether the words of a name are common enough to be meant in another sense."""
        concept, rarest = self._store.concept(names[0].concept_id), min(map(self.frequency, words))
        if not concept or names[0].source != "glossary":
            return rarest >= FAMILIAR
        if "context" in concept.flags or concept.type == "descriptor":
            return rarest >= FAMILIAR
        commonest = FAMILIAR if concept.type == "anatomy" else COMMON
        return rarest >= commonest and len(words) == 1 and concept.type not in PROBLEMS

    def _read(self, word: str) -> Span | None:
        if names := self.vocabulary.word(word):
            confidence = 1 if self.vocabulary.exactly(word) else INFLECTED
            return Span(_ONE_WORD, names, "", confidence, self.is_everyday([word], names))
        if not word.isalpha():
            return None
        if names := self.translator.glossed(word):
            return Span(
                _ONE_WORD, names, "", TRANSLATED, self.frequency(word) >= FAMILIAR or len(word) < LONG
            )
        return self._borrowed(word) or self._compound(word) or self._misspelt(word)

    def _borrowed(self, word: str) -> Span | None:
        """The shorter and commoner a word, the likelier that it only happens to sound like a name."""
        names = self.translator.borrowed_names(word) if len(word) >= SHORT else ()
        if not names:
            return None
        familiarity = max(map(self.frequency, self.morphology.bare(word)))
        is_long = len(word) >= LONG - self.translator.is_transliterating  # Hebrew leaves out vowels
        is_term = names[0].kind == "term" or (names[0].source == "glossary" and names[0].kind != "everyday")
        commonest = (
            COMMON + (names[0].source == "glossary" and is_long) if is_term else FAMILIAR if is_long else RARE
        )
        if familiarity >= commonest:
            return None
        is_telling = is_term and is_long and self._type(names) != "descriptor"
        is_doubtful = familiarity >= (FAMILIAR if is_telling else RARE) or not (is_term or is_long)
        return Span(_ONE_WORD, names, "", BORROWED, is_doubtful)

    def _compound(self, word: str) -> Span | None:
        """The English name that its parts add up to, or else the one part that says what it is."""
        partly = None
        for modifiers, head in self.morphology.splits(word):
            if said := self.morphology.said_by(head):
                part = next(filter(None, map(self._part, modifiers)), None)
                if part and not partly and self._type(part.names) != "anatomy":
                    is_doubtful = part.is_doubtful and self._type(part.names) not in PROBLEMS
                    partly = replace(part, confidence=_PART_ONLY, is_doubtful=is_doubtful, assertion=said)
            if self.translator.simple_readings(head):
                known = next(filter(self.translator.readings, modifiers), "")
                names = self.translator.names((known, head)) if known else ()
                if names := names or self.translator.borrowed_names(f"{modifiers[0]}o{head}"):
                    return Span(_ONE_WORD, names, "", TRANSLATED, self.frequency(word) >= FAMILIAR)
                partly = partly or self._by_head(word, modifiers, head)
        return partly

    def _by_head(self, word: str, modifiers: list[str], head: str) -> Span | None:
        """A "Nasenflügelabszess" is an abscess, but a "Vormund" no mouth and "Lampenfieber" no fever."""
        part = self._part(head)
        if not part or modifiers[0].endswith(self.morphology.reversing):
            return None
        if part.names[0].kind == "form" and self._type(part.names) not in PROBLEMS:
            return None  # an adjective, whose compound is no kind of the noun
        is_unheard_of = self.frequency(word) < RARE
        is_thing = self._type(part.names) not in ("anatomy", "descriptor", "person", "place")
        is_technical = len(head) > SHORT and not part.is_doubtful
        is_glossarys = is_technical and len(head) >= LONG and part.names[0].lang == self._lang
        if any(map(self._part, modifiers)) or (is_glossarys and is_thing):
            is_doubtful = not is_unheard_of and part.is_doubtful
        elif (is_technical or (is_thing and is_unheard_of and len(head) >= SHORT)) and self._ends_in_word(
            modifiers
        ):
            is_doubtful = not (is_technical and is_thing and is_unheard_of)
        else:
            return None
        return Span(_ONE_WORD, part.names, "", _PART_ONLY, is_doubtful, is_head_only=True)

    def _ends_in_word(self, modifiers: list[str]) -> bool:
        ends = (own[at:] for own in modifiers for at in range(len(own) - SHORT + 2))
        return any(self.frequency(end) >= RARE + (len(end) < SHORT) for end in ends)

    def _part(self, part: str) -> Span | None:
        """Short pieces of a word spell all sorts of things by chance, so less is accepted of them."""
        false_friends = listed(self._lang, "false-friends")
        if self.is_little(part) or not false_friends.isdisjoint(map(fold, self.morphology.stems(part))):
            return None
        is_familiar = self.frequency(part) >= FAMILIAR
        if names := self.vocabulary.word(part):
            return Span(_ONE_WORD, names, is_doubtful=is_familiar)
        names = self.translator.glossed(part)
        if not names and len(part) >= LONG - 1 and not is_familiar:
            names = tuple(name for name in self.translator.borrowed_names(part) if name.kind == "term")
        is_noun = names and self._type(names) != "descriptor"
        return Span(_ONE_WORD, names, is_doubtful=is_familiar) if is_noun else None

    def _misspelt(self, word: str) -> Span | None:
        if len(word) <= SHORT or self.frequency(word) >= RARE:
            return None
        meant = self._speller.correct(fold(word))
        is_near = OSA.distance(fold(word), meant) <= 1 + (len(word) >= _VERY_LONG)
        names = self.vocabulary.exactly(meant) if is_near else ()
        return Span(_ONE_WORD, names, names[0].text, _MISSPELT) if names else None

    def _type(self, names: Names) -> str:
        concept = self._store.concept(names[0].concept_id)
        return concept.type if concept else ""
