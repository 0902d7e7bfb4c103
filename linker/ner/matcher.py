"""Find the index's names in a text, with the finders that suit its language."""

from index.keys import is_abbreviation
from index.store import ConceptStore
from index.tables import languages
from linker.languages.finder import LocalFinder
from linker.ner.abbreviations import AbbreviationFinder
from linker.ner.derivations import DerivationFinder
from linker.ner.dictionary import NameFinder
from linker.ner.scales import ScaleFinder
from linker.ner.spans import Finder, Span, longest
from linker.text import Text


class Matcher:
    def __init__(self, store: ConceptStore) -> None:
        self._abbreviations = AbbreviationFinder(store)
        english, scales = NameFinder(store, "en"), ScaleFinder(store)
        self._finders: dict[str, list[Finder]] = {
            lang: [
                self._abbreviations,
                scales,
                english if lang == "en" else LocalFinder(store, lang, english),
            ]
            for lang in languages()
        }
        self._finders["en"].append(DerivationFinder(store))

    def matches(self, text: Text) -> list[Span]:
        """They may overlap."""
        return [span for finder in self._finders[text.lang] for span in finder.find(text)]

    def whole(self, text: Text) -> Span | None:
        """The text as one name, if it is one."""
        words = range(len(text.words))
        if not words:
            return None
        written = text.quote(words)
        named = next(iter(longest(span for span in self.matches(text) if span.words == words)), None)
        senses = (
            self._abbreviations.senses(written, text.lang) if " " not in written.replace(". ", ".") else ()
        )
        if senses and (not named or named.correction or is_abbreviation(written)):
            return Span(words, senses)
        return named
