"""Which language a text is in."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from statistics import mean

from index.keys import plain, words_in
from index.tables import languages
from linker.frequencies import frequency_table

_WORDS_READ = 60
_SCRIPTS = {
    "HEBREW": "he",
    "ARABIC": "ar",
    "CYRILLIC": "ru",
    "GREEK": "el",
    "ETHIOPIC": "am",
    "DEVANAGARI": "hi",
    "BENGALI": "bn",
    "TAMIL": "ta",
    "THAI": "th",
    "HANGUL": "ko",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "CJK": "zh",
}
_OTHERS_IN_LATIN = ("fr", "es", "it", "pt", "tr", "pl", "ro", "cs", "hu", "sv", "da", "fi", "id", "vi")

# On the Zipf scale, where adding is multiplying likelihoods.
_UNLISTED = 2.5
_BORROWING = 1.3  # any language may quote an English word, at a twentieth of its English frequency
_LITTLE_WORD = 5.4  # sentences have such words, and bare terms have none
_COMMON = 5.0
_LEAD, _WIDE_LEAD = 2.0, 4.5  # over the default
_UNSUPPORTED_HANDICAP = 1.5
_PLAINLY = 5.2  # words this common on average leave no doubt of their language


def detect_language(text: str, default: str = "en") -> str:
    """A code, perhaps of an unsupported language. Short turns and bare terms keep the default."""
    written = [word.text for word in words_in(text[: 20 * _WORDS_READ])[:_WORDS_READ]]
    is_shouted = all(word.isupper() for word in written if word.isalpha())
    words = [plain(word) for word in written if word.isalpha() and (is_shouted or not _is_shorthand(word))]
    latin = [word for word in words if _script(word) == "LATIN"]
    scripts = Counter(_SCRIPTS[own] for word in words if len(word) > 1 and (own := _script(word)) in _SCRIPTS)
    for lang, count in scripts.most_common(1):
        if count >= _little_words(latin, "en") and 4 * count >= len(latin):
            return lang
    return _in_latin_script(latin, default) if len(latin) > 1 else default


def _in_latin_script(words: list[str], default: str) -> str:
    fits = _fits(words, (lang for lang in languages() if lang not in _SCRIPTS.values()))
    if mean(_zipf(word, max(fits, key=fits.__getitem__)) for word in words) < _PLAINLY:
        fits |= {lang: fit - _UNSUPPORTED_HANDICAP for lang, fit in _fits(words, _OTHERS_IN_LATIN).items()}
    best = max(fits, key=fits.__getitem__)
    default_fit = fits.get(default, sum(max(_UNLISTED, _zipf(word, "en") - _BORROWING) for word in words))
    lead = fits[best] - default_fit
    if best == "en":  # "shortness of breath" is a term that any language may ask about
        is_sentence = _little_words(words, best) > 1
    else:  # and so are "en bloc", "petit mal" and "torsades de pointes"
        is_sentence = sum(_zipf(word, best) >= _COMMON for word in words) > 1 or lead >= _WIDE_LEAD
        is_sentence &= _little_words(words, best) > 0 and (best in languages() or len(words) > 2)
    return best if is_sentence and lead >= _LEAD else default


def _is_shorthand(word: str) -> bool:
    return word != "I" and (len(word) == 1 or word.isupper())


def _fits(words: list[str], candidates: Iterable[str]) -> dict[str, float]:
    borrowed = [_zipf(word, "en") - _BORROWING for word in words]
    return {
        lang: sum(max(_zipf(word, lang), least) for word, least in zip(words, borrowed, strict=True))
        for lang in candidates
    }


def _little_words(words: list[str], lang: str) -> int:
    return sum(_zipf(word, lang) >= _LITTLE_WORD for word in words)


def _zipf(word: str, lang: str) -> float:
    return frequency_table(lang, "small").zipf(word) or _UNLISTED


def _script(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]
