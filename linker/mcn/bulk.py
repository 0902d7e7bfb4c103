"""Normalise many mentions whose spans are already known."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count

from index.encoder import Encoder
from index.keys import abbreviation_key, is_abbreviation, name_key
from index.store import ConceptStore
from linker.mcn.normaliser import Normaliser, Ranking
from linker.mcn.senses import NAMED, Choice
from linker.ner.dictionary import likeliest_first

_CHUNK = 64


def normalise_all(
    mentions: Sequence[str], store: ConceptStore, encoder: Encoder, normaliser: Normaliser
) -> list[Choice | None]:
    """Known names take one query in all, and each new wording is encoded once, on all cores."""
    keys = {text: abbreviation_key(text) if is_abbreviation(text) else name_key(text) for text in mentions}
    choices: dict[str, Choice | None] = {
        key: Choice(concept, NAMED)
        for key, names in store.named(keys.values()).items()
        if (english := likeliest_first(name for name in names if name.lang == "en"))
        and (concept := store.concept(english[0].concept_id))
    }
    new = list({key: text for text, key in keys.items() if key and key not in choices}.values())
    chunks = [new[at : at + _CHUNK] for at in range(0, len(new), _CHUNK)]
    with ThreadPoolExecutor(cpu_count()) as pool:
        for texts, vectors in zip(chunks, pool.map(encoder.encode, chunks), strict=True):
            for text, ranked in zip(texts, normaliser.rank_encoded(texts, vectors), strict=True):
                choices[keys[text]] = normaliser.decide(ranked) or _guess(ranked)
    return [choices.get(keys[text]) for text in mentions]


def _guess(ranked: Ranking) -> Choice | None:
    """A chat would abstain. Here the caller sets the threshold."""
    return Choice(*ranked[0], "torn", tuple(concept for concept, _ in ranked[1:3])) if ranked else None
