"""Find scales, units and shorthand that are written together with a value: T2N0M0, Gleason 7, 1-0-1, 14 H.

The value is only part of the quotation. Nothing reads or judges it.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from index.concepts import NameKind
from index.keys import abbreviation_key, name_key
from index.store import ConceptStore, StoredName
from linker.ner.spans import Span
from linker.text import Text

_GAP = r"[ \t\u00a0]{0,40}"
_VALUE = r"\d{1,7}(?:[.,]\d{1,4})?"
_LAB_UNIT = r"(?:[x×]? ?10[\^*eE]?\d{1,2}/[µμu]?[lL]|[a-zA-Zµμ]{0,5}/(?:[dmµμun]?[lL]|mol)|fL|fl|pg)\b"
_T = r"(?:y?[cp]|r)?T(?:[0-4][a-d]?|is|a|[xX])(?:\(m\))?"
_N = r"(?:y?[cp])?N(?:[0-3](?:mi|[a-c])?|[xX])"
_M = r"[cp]?M(?:[01][a-d]?|[xX])"
_SLOT = r"(?:[0-4]?[½¼¾]|[13]/[24]|[0-4][.,](?:5|25|75)|[0-4])"
_GLEASON_SUM = r"(?:10|[2-9])[ab]?"
_SCORE = r"(?:[ -]?(?:score|grade|category|class))?:? ?"

# By glossary id. A bare T2 is also a vertebra and a kind of MRI picture, so it is none.
_NOTATIONS = {
    "tnm-staging": rf"{_T},? ?{_N}(?:,? ?{_M})?|{_T},? ?{_M}|{_N},? ?{_M}|(?=y?[cp])(?:{_T}|{_N}|{_M})",
    "bi-rads": rf"(?i:BI[- ]?RADS{_SCORE}(?:[0-6]|IV|V?I{{1,3}}|V)[a-c]?)",
    "pi-rads": rf"(?i:PI[- ]?RADS{_SCORE}[1-5])",
    "ti-rads": rf"(?i:TI[- ]?RADS{_SCORE}(?:TR)?[1-5][a-c]?)",
    "gleason-score": rf"(?i:Gleason{_SCORE}(?:[1-5] ?\+ ?[1-5](?: ?= ?{_GLEASON_SUM})?|{_GLEASON_SUM}))",
    "nyha-class": rf"(?i:NYHA{_SCORE}(?:IV|I{{1,3}}|[1-4]))",
    "ecog-performance-status": rf"(?i:ECOG(?:[ -]?PS)?{_SCORE}[0-5])",
    "hourly-shorthand": r"(?i:q\.? ?\d{1,2}(?: ?[-–] ?\d{1,2})? ?h(?:rs?)?)",
    "positive": r"\+ve",
    "negative": r"[-–−]ve",
    # A bare C3 or C4 is also a blood protein.
    "spinal-level": r"[CTL](?:1[0-2]|[1-9]) ?[-–/] ?[CTLS]?(?:1[0-2]|[1-9])"
    r"(?<!T1.T2)(?<!T3.T4)(?<!C3/C4)|L[1-5]|C[5-7]",
    # Not a date, a telephone number or a count of births. It has a zero, a part or equal slots.
    "dose-pattern": rf"(?<![\d.,/–-])(?<!P )(?<![Pp]ara )(?=[\d.,–-]{{0,12}}[0½¼¾/.,]|(\d)[-–]\1[-–]\1)"
    rf"{_SLOT}(?:[-–]{_SLOT}){{2,3}}(?![-–/.,]\d)",
}
_PATTERNS = {entry: re.compile(rf"(?<!\w)(?:{source})(?!\w)") for entry, source in _NOTATIONS.items()}
_GLUED_UNIT = re.compile(
    rf"(?<![\w.,]){_VALUE}(?P<unit>{_LAB_UNIT}|(?:mmHg|mcg|[µμm]g|m[lL]|bpm|IU)(?![\w/]))"
)
_FLAG = re.compile(
    rf"(?<![\w.,/])(?P<value>{_VALUE}){_GAP}(?P<unit>{_LAB_UNIT}|%)?{_GAP}[|(\[*]?{_GAP}\b(?P<flag>HH?|LL?)\b"
    rf"(?:[)\]*|]?{_GAP}(?P<late_unit>{_LAB_UNIT})|(?![/&+.-]\w|\)? [a-z]))"
)
_FLAGS = {"H": "high-flag", "L": "low-flag"}
_LITRES = re.compile(r"[1-5]|[0-2][.,]5")  # "glucose 1 L" may be a drip
_LAB_TOPIC = "laboratory"
_LONGEST_TEST = 4  # words


class ScaleFinder:
    def __init__(self, store: ConceptStore) -> None:
        self._store = store

    def find(self, text: Text) -> Iterator[Span]:
        for entry, pattern in _PATTERNS.items():
            for found in pattern.finditer(text.raw):
                if names := self._glossary_names(found[0], text.lang):  # 1-0-1 has an entry of its own
                    yield Span(_words(text, found.span()), (names[0],))
                else:
                    yield from self._span(text, found.span(), f"lt:{entry}", "form")
        for found in _GLUED_UNIT.finditer(text.raw):
            for name in self._glossary_names(found["unit"], text.lang)[:1]:
                yield from self._span(text, found.span(), name.concept_id, "form")
        for found in _FLAG.finditer(text.raw):
            if self._is_flag(text, found):
                yield from self._span(
                    text, found.span("flag"), f"lt:{_FLAGS[found['flag'][0]]}", "abbreviation"
                )

    def _is_flag(self, text: Text, found: re.Match[str]) -> bool:
        """L is also litres and left, and H hours, so it takes a lab's unit or the name of a lab test."""
        if found["late_unit"] or found["unit"] not in (None, "%"):
            return True
        if found["flag"] == "L" and _LITRES.fullmatch(found["value"]):
            return False
        end = _words(text, found.span("value")).start
        before = (text.quote(range(start, end)) for start in range(max(0, end - _LONGEST_TEST), end))
        names = (name for words in before for name in self._glossary_names(words, text.lang))
        return any((test := self._store.concept(n.concept_id)) and test.topic == _LAB_TOPIC for n in names)

    def _glossary_names(self, written: str, lang: str) -> list[StoredName]:
        known = self._store.named([abbreviation_key(written), name_key(written), name_key(written, lang)])
        return [name for names in known.values() for name in names if name.source == "glossary"]

    def _span(self, text: Text, offsets: tuple[int, int], concept_id: str, kind: NameKind) -> Iterator[Span]:
        if concept := self._store.concept(concept_id, text.lang):
            name = StoredName(concept.id, concept.lang, kind, concept.term, "glossary", concept.rank)
            yield Span(_words(text, offsets), (name,))


def _words(text: Text, offsets: tuple[int, int]) -> range:
    first = bisect_right(text.words, offsets[0], key=lambda word: word.end)
    return range(first, bisect_left(text.words, offsets[1], key=lambda word: word.start))
