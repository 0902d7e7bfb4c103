"""Find the sentences of a concept's passages that answer a general question about it."""

from collections.abc import Iterator, Sequence

from index.concepts import Concept
from index.keys import fold, words_in
from linker.ed.cues import cues_of
from linker.ed.prose import FIRST_ANSWER_WORDS, Prose
from linker.ed.sentences import excerpt
from linker.lexicon import frequency, listed

_STEM = 5  # letters
_COMMONPLACE = 5.3  # Zipf; a commoner word does not tell what a question is about
_MOST_SENTENCES = 2


def find_answer(
    concept: Concept, question: str, lang: str, proses: Sequence[Prose]
) -> tuple[Prose, str] | None:
    """From the first passage that has one. A question of no known kind needs all its key words."""
    aspect = cues_of(lang).aspect(question)
    own = _stems(" ".join((concept.term, concept.everyday, *concept.names)))
    wanted = (
        _stems(" ".join(w.text for w in words_in(question) if frequency(w.text, lang) < _COMMONPLACE)) - own
    )

    def answers(sentence: str, written_in: str) -> bool:
        if aspect:
            return cues_of(written_in).tells(aspect, sentence)
        return bool(wanted) and written_in == lang and wanted <= _stems(sentence)

    for prose in proses:
        found = [(before, s) for before, s in _served(prose) if answers(s, prose.passage.lang)]
        if found:
            sentences = (each for pair in found[:_MOST_SENTENCES] for each in pair if each)
            return prose, excerpt(dict.fromkeys(sentences), FIRST_ANSWER_WORDS)
    return None


def _served(prose: Prose) -> Iterator[tuple[str, str]]:
    """Each sentence that can be understood alone, or after the one that comes with it."""
    before = ""
    for sentence, topic in prose.sentences():
        if not topic:
            if fold(sentence.split()[0].strip(",")) not in listed(prose.passage.lang, "referring-words"):
                yield "", sentence
            elif before and len(f"{before} {sentence}".split()) <= FIRST_ANSWER_WORDS:
                yield before, sentence
        before = "" if topic else sentence


def _stems(text: str) -> set[str]:
    return {fold(word.text)[:_STEM] for word in words_in(text)}
