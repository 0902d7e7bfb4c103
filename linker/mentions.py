"""What the linker returns."""

from dataclasses import dataclass
from typing import Any, Literal

from index.concepts import Concept

Assertion = Literal["present", "absent", "possible", "past", "other_person", "hypothetical", "unclear"]

Match = Literal[
    "term",  # the doctor's word, or a form of it
    "name",  # another true name, lay or professional
    "abbreviation",
    "misspelt",  # `Mention.correction` has the name that was meant
    "described",  # the patient's own description
]

Certainty = Literal[
    "sure",
    "torn",  # `Mention.alternatives` are about as likely: ask which one is meant
    "broader",  # only the broader concept is certain, and that is what `Mention.concept` holds
    "unknown",  # a hard word that names no concept; `Mention.concept` only repeats it
]


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str
    source: str  # the credit to show
    url: str = ""
    lang: str = "en"
    technical: bool = False  # written for professionals

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "source": self.source,
            "url": self.url,
            "lang": self.lang,
            "technical": self.technical,
        }


@dataclass(frozen=True, slots=True)
class Mention:
    start: int  # code points into the input
    end: int
    text: str
    concept: Concept
    confidence: float
    match: Match
    certainty: Certainty = "sure"
    alternatives: tuple[Concept, ...] = ()  # the next candidates, most likely first
    correction: str = ""
    assertion: Assertion = "present"
    jargon: bool = False
    explanation: Explanation | None = None  # None where only the name is known

    def to_json(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "end": self.end,
            "text": self.text,
            "confidence": round(self.confidence, 3),
            "certainty": self.certainty,
            "match": self.match,
            "correction": self.correction or None,
            "assertion": self.assertion,
            "jargon": self.jargon,
            "concept": concept_json(self.concept),
            "alternatives": [{"id": other.id, "term": other.term} for other in self.alternatives],
            "explanation": self.explanation.to_json() if self.explanation else None,
        }


@dataclass(frozen=True, slots=True)
class LinkedText:
    lang: str
    mentions: tuple[Mention, ...]

    @property
    def known(self) -> tuple[Mention, ...]:
        return tuple(mention for mention in self.mentions if mention.certainty != "unknown")

    def to_json(self) -> dict[str, Any]:
        return {"lang": self.lang, "mentions": [mention.to_json() for mention in self.mentions]}


def concept_json(concept: Concept) -> dict[str, Any]:
    return {
        "id": concept.id,
        "term": concept.term,
        "type": concept.type,
        "names": list(concept.names),
        "codes": {system: list(codes) for system, codes in concept.codes.items()},
        "everyday": concept.everyday,
        "pronunciation": concept.pronunciation,
        "article_url": concept.article_url,
    }
