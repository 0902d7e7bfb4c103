"""Normalise many mentions whose spans are already known."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count

from index.concepts import Concept
from index.keys import abbreviation_key, is_abbreviation, name_key
from index.store import ConceptStore
from linker.mcn.normaliser import Normaliser
from linker.ner.dictionary import likeliest_first


def normalise_all(
    mentions: Sequence[str], store: ConceptStore, normaliser: Normaliser
) -> list[Concept | None]:
    """Known names take one query in all, and each new wording is read once, on all cores."""
    keys = {text: abbreviation_key(text) if is_abbreviation(text) else name_key(text) for text in mentions}
    concepts = {
        key: store.concept(english[0].concept_id)
        for key, names in store.named(keys.values()).items()
        if (english := likeliest_first(name for name in names if name.lang == "en"))
    }
    new = {key: text for text, key in keys.items() if key and key not in concepts}
    with ThreadPoolExecutor(cpu_count()) as pool:
        for key, choice in zip(new, pool.map(normaliser.normalise, new.values()), strict=True):
            concepts[key] = choice.concept if choice else None
    return [concepts.get(keys[text]) for text in mentions]
