"""Span F1 and linked F1 on labelled documents."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from index.concepts import Concept
from index.keys import words_in
from linker.evaluation.corpus import Document, GoldMention
from linker.lexicon import frequency
from linker.ner.dictionary import NameFinder
from linker.ner.spans import longest
from linker.pipeline import Linker
from linker.text import Text

JARGON = "jargon"  # the gold type of a corpus that labels hard words, not concepts
_KINDS = {
    "problem": {"symptom", "disease"},
    "procedure": {"procedure", "test"},
    "test": {"procedure", "test"},
}
_NAMES_COMPARED = 30
_RARE = 3.8  # Zipf


@dataclass(frozen=True)
class Prediction:
    start: int
    end: int
    text: str
    concept: Concept | None
    jargon: bool


@dataclass
class Tally:
    predicted: int = 0
    gold: int = 0
    paired: int = 0
    linked: int = 0
    errors: list[dict[str, str]] = field(default_factory=list)

    def scores(self) -> dict[str, float]:
        ratios = {
            "span_f1": (2 * self.paired, self.predicted + self.gold),
            "linked_f1": (2 * self.linked, self.predicted + self.gold),
            "span_precision": (self.paired, self.predicted),
            "span_recall": (self.paired, self.gold),
        }
        return {name: round(100 * part / max(1, whole), 1) for name, (part, whole) in ratios.items()}


def evaluate_documents(documents: Sequence[Document], linker: Linker) -> dict[str, Any]:
    def product(document: Document) -> Iterator[Prediction]:
        for m in linker.link(document.text, document.lang).mentions:
            yield Prediction(m.start, m.end, m.text, m.concept, m.jargon)

    finder = NameFinder(linker.store, "en")

    def dictionary(document: Document) -> Iterator[Prediction]:
        text = Text(document.text, document.lang)
        for span in longest(s for s in finder.find(text) if not s.correction and s.names[0].kind != "phrase"):
            start, written = text.words[span.words.start].start, text.quote(span.words)
            yield Prediction(
                start, start + len(written), written, linker.store.concept(span.names[0].concept_id), True
            )

    baselines = {"longest_match_dictionary": dictionary}
    if JARGON in _gold_types(documents):
        baselines["rare_words"] = _rare_words
    tally = score(documents, product)
    return {
        **tally.scores(),
        "baselines": {name: score(documents, predict).scores() for name, predict in baselines.items()},
        "errors": tally.errors,
    }


def score(documents: Sequence[Document], predict: Callable[[Document], Iterator[Prediction]]) -> Tally:
    labelled = _gold_types(documents)
    types = {kind for gold_type in labelled for kind in _KINDS.get(gold_type, {gold_type})}
    tally = Tally()
    for document in documents:
        if JARGON in labelled:
            counted = {p.text.lower(): p for p in reversed(list(predict(document))) if p.jargon}
            predictions = list(reversed(counted.values()))
        else:
            predictions = list(
                {
                    (p.start, p.end): p for p in predict(document) if p.concept and p.concept.type in types
                }.values()
            )
        _add(tally, document, predictions)
    return tally


def _add(tally: Tally, document: Document, predictions: list[Prediction]) -> None:
    golds = list({(g.start, g.end) if g.start is not None else g.text: g for g in document.mentions}.values())
    pairs = [(p, g) for p in predictions for g in golds if _overlap(p, g)]
    tally.predicted += len(predictions)
    tally.gold += len(golds)
    tally.linked += len(_one_to_one([(p, g) for p, g in pairs if is_same_concept(p.concept, g)]))
    paired = _one_to_one(pairs)
    tally.paired += len(paired)

    def error(kind: str, text: str, expected: GoldMention | None, given: Prediction | None) -> None:
        tally.errors.append(
            {
                "document": document.id,
                "kind": kind,
                "text": text,
                "expected": expected.names[0] if expected and expected.names else "",
                "given": given.concept.term if given and given.concept else "",
            }
        )

    for prediction, gold in paired:
        if gold.type != JARGON and not is_same_concept(prediction.concept, gold):
            error("wrong concept", prediction.text, gold, prediction)
    for gold in golds:
        if all(gold is not g for _, g in paired):
            error("missed", gold.text, gold, None)
    for prediction in predictions:
        if all(prediction is not p for p, _ in paired):
            error("spurious", prediction.text, None, prediction)


def _one_to_one(pairs: list[tuple[Prediction, GoldMention]]) -> list[tuple[Prediction, GoldMention]]:
    kept = []
    used: set[int] = set()
    for pair in pairs:
        if used.isdisjoint(map(id, pair)):
            used.update(map(id, pair))
            kept.append(pair)
    return kept


def _overlap(prediction: Prediction, gold: GoldMention) -> bool:
    if gold.start is None or gold.end is None:
        return not _long_words(prediction.text).isdisjoint(_long_words(gold.text))
    shared = min(prediction.end, gold.end) - max(prediction.start, gold.start)
    return 3 * shared >= prediction.end - prediction.start


def is_same_concept(concept: Concept | None, gold: GoldMention) -> bool:
    if not concept:
        return False
    names = {name.lower() for name in concept.names[:_NAMES_COMPARED]}
    return any(name.lower() in names for name in gold.names) or any(
        code in concept.codes.get(system, ())
        for system, codes in gold.codes.items()
        for code in ([codes] if isinstance(codes, str) else codes)
    )


def _rare_words(document: Document) -> Iterator[Prediction]:
    for word in words_in(document.text):
        if word.text.isalpha() and frequency(word.text, document.lang) < _RARE:
            yield Prediction(word.start, word.end, word.text, None, True)


def _gold_types(documents: Sequence[Document]) -> set[str]:
    return {mention.type for document in documents for mention in document.mentions}


def _long_words(text: str) -> set[str]:
    return {word.text.lower() for word in words_in(text) if len(word.text) >= 3}
