"""The linker's three stages, joined."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from index import dense
from index.build import ensure_index
from index.concepts import Concept
from index.encoder import GENERAL, TAGGING, Encoder
from index.errors import LaytermError
from index.home import Home
from index.review import Review
from index.store import ConceptStore
from index.tables import languages
from index.vectors import VectorIndex
from linker.assertions import with_assertions
from linker.ed.explainer import Explainer
from linker.ed.prose import FIRST_ANSWER_WORDS
from linker.heads import OWN_HEADS, Heads
from linker.jargon import is_jargon
from linker.language import detect_language
from linker.languages.reader import LocalReader
from linker.mcn.bulk import normalise_all
from linker.mcn.catalogue import Catalogue
from linker.mcn.definitions import with_defined_senses
from linker.mcn.interpreter import Interpreter
from linker.mcn.normaliser import Normaliser
from linker.mcn.senses import Choice, SenseChooser
from linker.mcn.unknown import unknown_terms
from linker.mentions import Explanation, LinkedText, Match, Mention
from linker.neighbours import similar
from linker.ner.matcher import Matcher
from linker.ner.recogniser import Recogniser
from linker.ner.spans import Span, longest
from linker.ner.tagger import WordReader
from linker.text import Text

MAX_TEXT_LENGTH = 200_000  # code points, about 60 pages


class Linker:
    """Safe to share between threads."""

    def __init__(
        self,
        folder: Path,
        own_heads: Path | None = None,
        review: Review | None = None,
        approved_only: bool = False,
    ) -> None:
        self.folder = folder
        self.store = ConceptStore(folder)
        self.encoder = Encoder(folder)
        self._names = VectorIndex.load(folder, dense.NAMES)
        heads = Heads.load(self.encoder.id, own_heads)
        self._matcher = Matcher(self.store)
        self._recogniser = Recogniser(
            self._matcher, WordReader(self.store, Encoder(folder / TAGGING)), heads.tagger
        )
        self._normaliser = Normaliser(
            self.store, self.encoder, Catalogue(self.store, self._names), heads.ranker
        )
        self._senses = SenseChooser(self.store, self.encoder)
        self._interpreter = Interpreter(self._senses, self._normaliser)
        self._local = LocalReader(self.store, self.encoder, self._names, self._senses, self._normaliser)
        self.terms_in = lru_cache(maxsize=4_000)(self._terms_in)
        self._explainer = Explainer(folder, self.store, self.encoder, review, approved_only)

    @classmethod
    def open(cls, home: Home | None = None, approved_only: bool = False) -> "Linker":
        """A linker on the user's index, which is fetched and built first where needed."""
        home = home or Home.default()
        return cls(ensure_index(home), home.root / OWN_HEADS, Review.load(home), approved_only)

    @cached_property
    def general_encoder(self) -> Encoder:
        return Encoder(self.folder / GENERAL)

    def link(self, text: str, lang: str | None = None) -> LinkedText:
        """Every medical mention, in text order."""
        parsed = _parse(text, lang)
        mentions = [self._mention(parsed, span, choice) for span, choice in self._choices(parsed)]
        return LinkedText(parsed.lang, tuple(with_assertions(parsed, mentions, self.store)))

    def _terms_in(self, definition: str, lang: str) -> tuple[Mention, ...]:
        """The unmistakable terms that a definition names. Its everyday words are meant as such."""
        text = Text(definition, lang)
        if lang != "en":
            return tuple(self._mention(text, *found) for found in self._choices(text))
        spans = longest(span for span in self._matcher.matches(text) if not span.is_doubtful)
        return tuple(self._mention(text, s, self._senses.choose(s.names, lang, definition)) for s in spans)

    def lookup(self, words: str, lang: str = "en") -> Mention | None:
        """The concept behind words that someone asks about, so everyday senses are out of the question."""
        parsed = _parse(words, lang)
        span = self._matcher.whole(parsed)
        return self._mention(parsed, span, self._senses.choose(span.names, lang)) if span else None

    def normalise(self, mentions: Sequence[str]) -> list[Choice | None]:
        """The likeliest concept and its confidence for each English mention, such as a column's cells."""
        return normalise_all(mentions, self.store, self.encoder, self._normaliser)

    def explanation(
        self, concept: Concept, lang: str, phrase: str = "", message: str = ""
    ) -> Explanation | None:
        """The best one, which is far quicker than all."""
        return self._explainer.best(concept, lang, phrase, message)

    def explanations(
        self,
        concept: Concept,
        lang: str,
        phrase: str = "",
        message: str = "",
        words: int = FIRST_ANSWER_WORDS,
    ) -> list[Explanation]:
        """Best first; none where only the name is known."""
        return self._explainer.explanations(concept, lang, phrase, message, words)

    def answer(self, concept: Concept, question: str, lang: str) -> Explanation | None:
        """Sentences from the concept's own passages that answer a general question about it."""
        return self._explainer.answer(concept, question, lang)

    def similar(self, concept: Concept, lang: str, count: int) -> list[Concept]:
        return similar(concept, lang, count, self.store, self.encoder, self._names)

    def _choices(self, text: Text) -> list[tuple[Span, Choice]]:
        if text.lang == "en":
            clauses = list(self._recogniser.read(text))
            found = [pair for clause in clauses for pair in self._interpreter.interpret(text, clause)]
        else:
            clauses, found = [], self._local.read(text, self._matcher.matches(text))
        chosen = with_defined_senses(text, {span.words.start: (span, choice) for span, choice in found})
        chosen |= {span.words.start: (span, own) for span, own in unknown_terms(text, clauses, chosen)}
        return [chosen[at] for at in sorted(chosen)]

    def _mention(self, text: Text, span: Span, choice: Choice) -> Mention:
        written, match = text.quote(span.words), _match(span, choice.concept)
        start = text.words[span.words.start].start
        if choice.certainty == "unknown":
            return Mention(
                start, start + len(written), written, choice.concept, 0, "term", "unknown", jargon=True
            )
        mention = Mention(
            start,
            start + len(written),
            written,
            choice.concept,
            choice.confidence * (span.confidence if span.names else 1),
            match,
            "broader" if span.is_head_only and choice.certainty == "sure" else choice.certainty,
            choice.alternatives,
            span.correction,
            span.assertion,
            jargon=is_jargon(written, match, choice.concept, text.lang),
        )
        explanation = self.explanation(choice.concept, text.lang, written, text.around(span.words))
        return replace(mention, explanation=explanation)


def _parse(text: str, lang: str | None) -> Text:
    if not isinstance(text, str):
        raise LaytermError("The text must be a string.")
    if len(text) > MAX_TEXT_LENGTH:
        raise LaytermError(f"The text is longer than the limit of {MAX_TEXT_LENGTH:,} characters.")
    if lang is None:
        detected = detect_language(text)
        lang = detected if detected in languages() else "en"
    if lang not in languages():
        raise LaytermError(f"The language must be one of {', '.join(languages())}.")
    return Text(text, lang)


def _match(span: Span, concept: Concept) -> Match:
    if span.correction:
        return "misspelt"
    kind = next((name.kind for name in span.names if name.concept_id == concept.id), "phrase")
    matches: dict[str, Match] = {
        "term": "term",
        "form": "term",
        "abbreviation": "abbreviation",
        "phrase": "described",
    }
    return matches.get(kind, "name")
