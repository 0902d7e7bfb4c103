"""Find what a message gives the tutor to explain, and whether it also asks something else."""

import re
from dataclasses import dataclass, field

from linker import Linker
from linker.lexicon import frequency
from linker.mentions import Mention
from tutor.cues import Cues, cues_for, plain_words
from tutor.sentences import sentences
from tutor.word_list import group_of, key_terms, one_per_concept

DOCUMENT_WORDS = 60
DOCUMENT_TERMS = 4  # so many hard words make a pasted text of any length
MAX_SENTENCES = 12  # read for questions, counted from the end
MAX_QUESTION_LENGTH = 300
MAX_TERM_WORDS = 4
MAX_UNKNOWN = 2
_WORD = re.compile(r"(?<![\w'’])[^\W\d_]{3,40}(?![\w'’])")
_LONG = 7  # letters; a shorter word that nobody uses is more likely a slip of the finger
_COMMON_ZIPF = 3.5


@dataclass
class Reading:
    asked: list[Mention] = field(default_factory=list)  # "what is X?"
    terms: list[Mention] = field(default_factory=list)  # the rest that are worth teaching, in order
    everyday: list[Mention] = field(default_factory=list)  # taught only when there is nothing else
    pair: list[Mention] = field(default_factory=list)  # "the difference between X and Y"
    unmatched: list[str] = field(default_factory=list)  # asked about, and not found
    unknown: list[str] = field(default_factory=list)  # in neither the index nor the language at large
    uncommon: bool = False  # it has an uncommon word, which may name something that was not found
    asks_back: bool = False  # "what does that mean?"
    other_question: bool = False  # one that explaining words does not answer
    document: bool = False

    @property
    def notable(self) -> list[Mention]:
        return [*self.asked, *self.terms]


def read(text: str, lang: str, linker: Linker, uploaded: bool = False) -> Reading:
    cues = cues_for(lang)
    found = linker.link(text, lang).known
    mentions = [mention for mention in found if not cues.covers("generic", mention.text)]
    hard = key_terms(mentions, lang)
    personal = not uploaded and bool(cues.find("personal", text))
    if uploaded or len(hard) >= DOCUMENT_TERMS or (not personal and len(text.split()) > DOCUMENT_WORDS):
        lay = [mention for mention in mentions if personal and mention.match == "described"]
        reading = Reading(terms=_distinct(hard, lay), document=True)
        is_question = text.endswith("?") or (len(sentences(text)) == 1 and cues.find("question", text))
        reading.other_question = not uploaded and bool(is_question)
        return reading

    reading = Reading()
    for sentence in sentences(text)[-MAX_SENTENCES:]:
        _read_question(sentence[-MAX_QUESTION_LENGTH:], reading, list(found), lang, linker)
    if not found and not reading.asked and len(text.split()) <= MAX_TERM_WORDS:
        bare = linker.lookup(text.strip(" ?!"), lang)  # a word on its own may have a clinic sense
        reading.everyday = [bare] if bare and bare.match != "described" else []
    for mention in _distinct(reading.asked, mentions)[len(reading.asked) :]:
        if not any(_within(mention.text, asked.text) for asked in reading.asked):
            worth_teaching = mention.jargon or group_of(mention) != "other"
            (reading.terms if worth_teaching else reading.everyday).append(mention)
    if not reading.everyday and len(text.split()) <= MAX_TERM_WORDS:
        reading.everyday = list(found)
    known = " ".join(mention.text for mention in (*found, *reading.asked, *reading.pair, *reading.everyday))
    rest = _other_words(text, known, lang)
    reading.unknown = [word for word, zipf in rest.items() if not zipf and len(word) >= _LONG][:MAX_UNKNOWN]
    reading.uncommon = any(
        zipf < _COMMON_ZIPF and not cues.covers("generic", word) for word, zipf in rest.items()
    )
    return reading


def _read_question(sentence: str, reading: Reading, found: list[Mention], lang: str, linker: Linker) -> None:
    cues = cues_for(lang)
    body = sentence.rstrip("?! ")
    body = body.removesuffix(".") if body.count(".") == 1 else body  # "b.i.d." keeps its last stop
    if compared := cues.find("pair", body):
        named = (linker.lookup(cues.unpadded(compared[side]), lang) for side in ("first", "second"))
        pair = [each for each in named if each and len(each.text.split()) <= MAX_TERM_WORDS]
        reading.pair = pair if len(pair) == 2 else reading.pair
    naming = cues.find("naming", body)
    match = naming or cues.find("meaning", body)
    if not match:
        is_question = cues.find("question", sentence) or ("?" in sentence and _leftover(body, found, cues))
        if is_question and len(body.split()) == 1:  # "what?"
            reading.asks_back = bool(cues.find("question", sentence))
        elif is_question and not cues.find("about_words", body):
            reading.other_question = True
        return
    words = cues.unpadded(match["words"])
    if not words or cues.covers("refers_back", words):
        reading.asks_back = True
        return
    short = len(words.split()) <= MAX_TERM_WORDS
    mention = linker.lookup(words, lang) if short or naming else None
    if mention and (naming or mention.match != "described"):
        reading.asked = _distinct(reading.asked, [mention])
    elif not naming and _leftover(words, found, cues):
        if short and not cues.find("personal", words):
            reading.unmatched.append(words)
        else:
            reading.other_question = True


def _leftover(words: str, found: list[Mention], cues: Cues) -> set[str]:
    """What the words say beyond naming terms and their values."""
    named = {word for mention in found for word in plain_words(mention.text)}
    return {word for word in cues.content(words) if word not in named and not (found and word.isdecimal())}


def _other_words(text: str, known: str, lang: str) -> dict[str, float]:
    """The words outside every mention, and how frequent each is in the language at large."""
    seen = set(plain_words(known))
    words = dict.fromkeys(_WORD.findall(text))
    return {word: frequency(word, lang) for word in words if not seen.issuperset(plain_words(word))}


def _distinct(first: list[Mention], rest: list[Mention]) -> list[Mention]:
    taken = {mention.concept.id for mention in first}
    return [*first, *(mention for mention, _ in one_per_concept(rest) if mention.concept.id not in taken)]


def _within(part: str, whole: str) -> bool:
    return set(plain_words(part)) <= set(plain_words(whole))
