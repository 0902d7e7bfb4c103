"""What the classifier sees of a passage, besides its vector."""

from itertools import pairwise

from tutor.safety.rules import rules_for

# These mean the same in every language, so what one language's messages teach about them serves all.
_CUES = ("elsewhere", "now", "document", "personal", "alarming", "asking", "habitual")
_CUE_VALUE = 0.25
_MOST_COUNTED = 3


def features(plain: str, lang: str) -> dict[str, float]:
    words = plain.split()
    padded = f" {plain} "
    phrases = {f"{lang} {word}" for word in words} | {
        f"{lang} {a} {b}" for a, b in pairwise(["^", *words, "$"])
    }
    letters = {f"c {padded[at : at + size]}" for size in (3, 4, 5) for at in range(len(padded) - size + 1)}
    found = {f"lang {lang}": 1.0}
    for group in (phrases, letters):
        found |= dict.fromkeys(sorted(group), max(len(group), 1) ** -0.5)
    for cue in _CUES:
        for nth in range(min(rules_for(lang).count(cue, plain), _MOST_COUNTED)):
            found[f"{cue} {nth}"] = _CUE_VALUE
    return found
