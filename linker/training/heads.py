"""Train the tagger and the ranker for an index's encoder."""

import random
from collections.abc import Sequence
from pathlib import Path

from rich.progress import Progress

from index import dense
from index.embedding import CachedEncoder
from index.encoder import TAGGING, Encoder
from index.store import ConceptStore
from index.vectors import VectorIndex
from linker.heads import Heads
from linker.mcn.catalogue import Catalogue
from linker.mcn.ranker import Ranker
from linker.ner.matcher import Matcher
from linker.ner.tagger import Tagger, WordReader
from linker.training.augmentation import Augmenter
from linker.training.examples import (
    Sentence,
    everyday_fragments,
    everyday_sentences,
    marked_sentences,
    namings,
)
from linker.training.ranking import fit_ranker
from linker.training.tagging import (
    Example,
    TaggerTrainer,
    glossary_examples,
    misapplied_phrases,
    name_sentences,
    phrase_sentences,
)

_PHRASE_SENTENCES = 3_500
_MISAPPLIED_PHRASES = 350
_EVERYDAY_FRAGMENTS = 700
_GLOSSARY_EXAMPLES = 700


class HeadTrainer:
    def __init__(self, folder: Path, cache: Path, augmentation: Sequence[str], progress: Progress) -> None:
        self.encoder = Encoder(folder)
        self._store = ConceptStore(folder)
        self._catalogue = Catalogue(self._store, VectorIndex.load(folder, dense.NAMES))
        self._cached = CachedEncoder(self.encoder, cache, progress)
        self._augmentation = augmentation
        self._progress = progress
        self._namings = namings(self._store)
        reader = WordReader(self._store, Encoder(folder / TAGGING))
        self._tagging = TaggerTrainer(self._store, Matcher(self._store), reader)

    def fit(self, documents: Sequence[Sentence], share: float, start: Tagger | None) -> Heads:
        """Documents teach the tagger alone. `share` is how much of the project's own sentences to use."""
        sentences = self._sentences(documents, share, random.Random(0))
        return Heads(self.encoder.id, self._tagging.fit(sentences, self._progress, start), self.fit_ranker())

    def tagging_epochs(self, documents: Sequence[Sentence], share: float, count: int) -> list[list[Example]]:
        """Each has lay phrases of its own, and the tagger gets yet others."""
        draws = (self._sentences(documents, share, random.Random(1 + epoch)) for epoch in range(count))
        return [list(self._tagging.examples(sentences)) for sentences in draws]

    def _sentences(self, documents: Sequence[Sentence], share: float, rng: random.Random) -> list[Sentence]:
        marked = marked_sentences()
        augmenter = Augmenter(self._store, self._augmentation, rng)
        frames = marked if "mention" in self._augmentation else []
        own = [
            *marked,
            *(Sentence(fragment, ()) for fragment in everyday_fragments(_EVERYDAY_FRAGMENTS, rng)),
            *misapplied_phrases(self._namings, _MISAPPLIED_PHRASES, rng),
            *glossary_examples(self._store, _GLOSSARY_EXAMPLES, rng),
            *name_sentences(self._store, rng),
            *phrase_sentences(self._namings, frames, augmenter, _PHRASE_SENTENCES, rng),
        ]
        return [*rng.sample(own, round(share * len(own))), *documents]

    def fit_ranker(self) -> Ranker:
        rng = random.Random(0)
        everyday = [*everyday_sentences(), *everyday_fragments(_EVERYDAY_FRAGMENTS, rng)]
        return fit_ranker(self._namings, everyday, self._catalogue, self._cached, rng)
