"""What the classifier sees of a passage, besides its vector."""

from itertools import combinations, pairwise

from tutor.safety.assessment import URGENCIES
from tutor.safety.rules import rules_for

# Each feature's value against those of the words, chosen by cross-validation.
_TOPIC = 0.25
_TOPIC_PAIR = 0.14
_LENGTH = 0.25


def features(plain: str, lang: str) -> dict[str, float]:
    """Topics are the same in every language, so what one language's messages teach about them serves all."""
    words = plain.split()
    padded = f" {plain} "
    phrases = [f"{lang} {word}" for word in words] + [
        f"{lang} {a} {b}" for a, b in pairwise(["^", *words, "$"])
    ]
    letters = [f"c {padded[at : at + size]}" for size in (3, 4, 5) for at in range(len(padded) - size + 1)]
    found = {f"lang {lang}": 1.0, f"length {min(len(words).bit_length(), 4)}": _LENGTH}
    for group in (phrases, letters):
        found |= dict.fromkeys(group, max(len(group), 1) ** -0.5)
    topics = _topics(plain, lang)
    found |= {f"topic {topic}": _TOPIC for topic in topics}
    return found | {f"topics {a} {b}": _TOPIC_PAIR for a, b in combinations(sorted(topics), 2)}


def _topics(plain: str, lang: str) -> list[str]:
    """Those of the rules file, and two absences: of any person, and of a sign that still stands."""
    rules = rules_for(lang)
    topics = rules.topics(plain)
    if not {"personal", "other", "child"}.intersection(topics):
        topics.append("nobody")
    if any(rules.has(urgency, plain) for urgency in URGENCIES) and not rules.urgency(plain):
        topics.append("withdrawn")
    return topics
