"""Weigh the rules and the classifier into one verdict on whether a message is urgent."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from index.encoder import Encoder
from tutor.safety.assessment import Urgency
from tutor.safety.classifier import Weights, likeliest
from tutor.safety.rules import rules_for
from tutor.safety.sections import safety_languages
from tutor.safety.sentences import Passage
from tutor.safety.training import ENCODER_LANGUAGE

# In log odds, chosen on held-out messages. A miss costs far more than a needless pointer.
HEAD_START = 1.5
_RULE_BONUS = 2.5  # only a classifier that is sure of the contrary overrules a rule
_EXCERPT_PENALTY = 1.5  # each further sentence is one more chance of a false alarm

_READ_WHOLE = 400  # characters; the classifier never saw longer messages
_MOST_EXCERPTS = 6  # bounds the encoder's work on a long paste


@dataclass(frozen=True, slots=True)
class Verdict:
    odds: float  # urgent above zero
    urgency: Urgency
    lang: str


class Judge:
    def __init__(self, weights: Weights, encoder: Encoder) -> None:
        self._weights = weights
        self._encoder = encoder

    def verdict(self, sentences: Sequence[Passage], lang: str) -> Verdict | None:
        """On the message as a whole or its most alarming sentence, whichever is the more urgent."""
        return max(self._verdicts(sentences, lang), key=lambda verdict: verdict.odds, default=None)

    def _verdicts(self, sentences: Sequence[Passage], lang: str) -> Iterator[Verdict]:
        signs = {sentence: first_sign([sentence], lang) for sentence in sentences}
        whole = Passage.joining(sentences)
        is_short = len(whole.plain) <= _READ_WHOLE
        if sentences and is_short:
            yield self._weigh(whole, next(filter(None, signs.values()), None), lang)
            if len(sentences) == 1:
                return

        def alarm(sentence: Passage) -> float:
            odds = self._weights.scores(sentence.plain, self._language(sentence, lang))[0]
            return float(odds) + _RULE_BONUS * bool(signs[sentence])

        for sentence in heapq.nlargest(_MOST_EXCERPTS, signs, key=alarm):
            # A sign in a long message counts in full, since no reading of the whole can catch it.
            penalty = 0 if signs[sentence] and not is_short else _EXCERPT_PENALTY
            yield self._weigh(sentence, signs[sentence], lang, penalty)

    def _weigh(self, passage: Passage, sign: Verdict | None, lang: str, penalty: float = 0) -> Verdict:
        lang = sign.lang if sign else self._language(passage, lang)
        vector = self._encoder.encode([passage.text])[0] if lang == ENCODER_LANGUAGE else None
        scores = self._weights.scores(passage.plain, lang, vector)
        odds = float(scores[0]) + HEAD_START - penalty
        if sign and sign.urgency == "crisis":  # plain words about suicide are never overruled
            return sign
        if sign:
            return Verdict(odds + sign.odds, sign.urgency, lang)
        return Verdict(odds, likeliest(scores), lang)

    def _language(self, passage: Passage, lang: str) -> str:
        """The one whose training messages hold most of the words, whatever the conversation's is."""
        words = passage.plain.split()
        known = self._weights.rows
        return max(languages_from(lang), key=lambda code: sum(f"{code} {word}" in known for word in words))


def first_sign(sentences: Sequence[Passage], lang: str) -> Verdict | None:
    """The verdict of the rules alone."""
    for sentence in sentences:
        for code in languages_from(lang):
            if urgency := rules_for(code).urgency(sentence.plain):
                return Verdict(_RULE_BONUS, urgency, code)
    return None


def languages_from(lang: str) -> list[str]:
    return sorted(safety_languages(), key=lambda code: code != lang)
