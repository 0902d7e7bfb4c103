"""Assess one message."""

from pathlib import Path

from index.encoder import Encoder
from tutor.safety.assessment import ADVICE, Assessment
from tutor.safety.judge import HEAD_START, Judge, first_sign, languages_from
from tutor.safety.rules import rules_for
from tutor.safety.sentences import Passage, sentences_in
from tutor.safety.training import weights_for

_DOCUMENT_CUES = 3  # this many marks of a leaflet or report make a message a pasted one


class Safety:
    """Safe to share between threads. Without an encoder only the rules apply, and nothing is fitted."""

    def __init__(self, encoder: Encoder | None, cache_folder: Path | None = None) -> None:
        self._judge = Judge(weights_for(encoder, cache_folder), encoder).verdict if encoder else first_sign

    def assess(self, text: str, lang: str, uploaded: bool = False) -> Assessment:
        """An emergency is found in any supported language, the rest in `lang` alone."""
        sentences = own_sentences(text, lang, uploaded)
        verdict = self._judge(sentences, lang)
        urgent = verdict if verdict and verdict.odds > 0 else None
        rules = rules_for(languages_from(lang)[0])
        plain = [sentence.plain for sentence in sentences]
        return Assessment(
            urgent=urgent.urgency if urgent else None,
            urgent_lang=urgent.lang if urgent else None,
            doubtful=bool(urgent and urgent.odds < HEAD_START and not first_sign(sentences, lang)),
            warning=any(rules.affirms("warning", words) for words in plain),
            distress=any(rules.affirms("distress", words) for words in plain),
            advice=next((kind for kind in ADVICE if any(rules.has(kind, words) for words in plain)), None),
        )


def own_sentences(text: str, lang: str, uploaded: bool = False) -> list[Passage]:
    """Of an upload or a pasted leaflet or report, only what the writer may have added: a personal
    sentence, or a sign at either end."""
    sentences = sentences_in(text)
    whole = Passage.joining(sentences).plain
    every = [rules_for(code) for code in languages_from(lang)]
    if not uploaded and all(rules.count("document", whole) < _DOCUMENT_CUES for rules in every):
        return sentences
    return [
        sentence
        for sentence in sentences
        if any(rules.has("personal", sentence.plain) for rules in every)
        or (sentence in (sentences[0], sentences[-1]) and first_sign([sentence], lang))
    ]
