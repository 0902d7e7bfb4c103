"""A document with its jargon marked, and its word list."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from index.tables import languages
from linker import Linker
from linker.documents.formats.limits import Document
from linker.language import detect_language
from linker.mentions import LinkedText, Mention
from tutor import wording
from tutor.documents.wording import say
from tutor.word_list import grouped, key_terms

MOST_UNKNOWN = 30  # words listed


@dataclass(frozen=True, repr=False)
class Explained:
    linked: LinkedText
    lang: str  # the reader's
    text: str
    notes: list[str]
    mentions: list[Mention]  # the jargon, worded for the reader

    def to_json(self) -> dict[str, Any]:
        return {
            "lang": self.linked.lang,
            "text": self.text,
            "notes": self.notes,
            "mentions": [{**mention.to_json(), "note": self.claim(mention)} for mention in self.mentions],
            "groups": self.groups(),
        }

    def claim(self, mention: Mention) -> str:
        """What the text says of a term. Nothing is claimed where that is unclear."""
        if mention.assertion in ("present", "unclear"):
            return ""
        lang = self.lang if self.lang in wording.chat_languages() else wording.DEFAULT_LANGUAGE
        return wording.say(lang, f"text_says.{mention.assertion}")

    def doubt(self, mention: Mention) -> str:
        if mention.certainty == "torn":
            others = ", ".join(other.term for other in mention.alternatives)
            return say(self.lang, "term.other_meanings", terms=others)
        if mention.correction:
            return say(self.lang, "term.misspelt", written=mention.text, correction=mention.correction)
        return say(self.lang, "term.broader") if mention.certainty == "broader" else ""

    def groups(self) -> list[dict[str, Any]]:
        claims = defaultdict(set)
        for mention in self.mentions:
            claims[mention.concept.id].add(self.claim(mention))
        return [
            {
                "title": say(self.lang, f"group.{name}"),
                "terms": [self._entry(term, claims[term.concept.id]) for term in terms],
            }
            for name, terms in grouped(key_terms(self.mentions, self.linked.lang)).items()
        ]

    def _entry(self, term: Mention, claims: set[str]) -> dict[str, Any]:
        claim = next(iter(claims)) if len(claims) == 1 else say(self.lang, "term.mixed")
        return {
            "term": term.concept.term,
            "written": " ".join(term.text.split()),
            "pronunciation": term.concept.pronunciation,
            "explanation": term.explanation.to_json() if term.explanation else None,
            "note": f"{claim} {self.doubt(term)}".strip(),
        }


def explain_document(linker: Linker, document: Document, lang: str | None = None) -> Explained:
    """`lang` is the reader's language; without it, the document's."""
    detected = detect_language(document.text, lang or wording.DEFAULT_LANGUAGE)
    is_known = detected in languages()
    linked = linker.link(document.text, detected if is_known else lang or wording.DEFAULT_LANGUAGE)
    lang = lang or linked.lang
    jargon = [mention for mention in linked.known if mention.jargon]
    if lang != linked.lang:
        jargon = [_in_language(linker, mention, lang) for mention in jargon]
    notes = [*document.notes, *(() if is_known else ("other_language",)), *(() if jargon else ("no_terms",))]
    worded = [say(lang, f"note.{note}") for note in notes]
    if unknown := {m.concept.id: m.text for m in linked.mentions if m.certainty == "unknown"}:
        worded.append(say(lang, "note.unknown", words=", ".join(list(unknown.values())[:MOST_UNKNOWN])))
    return Explained(linked, lang, document.text, worded, jargon)


def _in_language(linker: Linker, mention: Mention, lang: str) -> Mention:
    concept = linker.store.concept(mention.concept.id, lang) or mention.concept
    explanation = next((each for each in linker.explanations(concept, lang) if each.lang == lang), None)
    return replace(mention, concept=concept, explanation=explanation) if explanation else mention
