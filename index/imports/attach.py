"""Attach a dictionary's entries to the concepts that they define."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from index.concepts import Name
from index.imports.resolver import Evidence, Match, Resolver, is_common_word, is_distinctive
from index.records import Record


def attach(entries: Iterable[Record], resolver: Resolver) -> Iterator[Record]:
    """A concept gets its best-matching entry. An entry with a type and an unknown name is a new concept."""
    best: dict[str, tuple[Match, Record]] = {}
    for entry in entries:
        title = entry.names[0]
        if match := resolver.resolve(entry):
            rival = best.get(match.concept.id)
            if not rival or match.evidence > rival[0].evidence:
                best[match.concept.id] = match, entry
        elif entry.type and not resolver.bearers(title) and is_distinctive(title.text):
            yield _confined(entry, entry.id, resolver)
    for concept_id, (match, entry) in best.items():
        if match.evidence == Evidence.CODES:  # its title may name something a little wider or narrower
            entry.names[0] = replace(entry.names[0], kind="phrase")
        yield replace(_confined(entry, concept_id, resolver), type=None, same_as=[concept_id])


def _is_free_for(name: Name, concept_id: str, resolver: Resolver) -> bool:
    """Whether the name can only mean this concept."""
    return not is_common_word(name.text, name.lang) and all(
        bearer.concept_id == concept_id for bearer in resolver.bearers(name)
    )


def _confined(entry: Record, concept_id: str, resolver: Resolver) -> Record:
    """Without the names and codes that belong to other concepts."""
    codes = {
        system: own
        for system, values in entry.codes.items()
        if (own := [code for code in values if set(resolver.store.with_code(system, code)) <= {concept_id}])
    }
    title, *others = entry.names
    return replace(
        entry, names=[title, *(n for n in others if _is_free_for(n, concept_id, resolver))], codes=codes
    )
