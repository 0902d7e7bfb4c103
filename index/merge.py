"""Group records so that one meaning is one concept."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from index.concepts import ConceptType
from index.keys import name_key
from index.records import Record

_TRUE_NAMES = ("term", "everyday", "synonym")
_VERDICT = re.compile(r"benign|cancer|carcinoma|sarcoma|malignan", re.IGNORECASE)
# Sources file one thing under different types. Only an identical term bridges these.
_RELATED_TYPES: list[set[ConceptType]] = [
    {"symptom", "disease"},
    {"procedure", "test"},
    {"drug", "anatomy"},  # hormones
]


@dataclass(eq=False, slots=True)
class Group:
    """The records of one concept. The first gives it its id, and decides which others may join."""

    records: list[Record]
    term_key: str
    name_keys: set[str] = field(default_factory=set)

    @property
    def head(self) -> Record:
        return self.records[0]


class Merger:
    """Each record joins at most one earlier group, so loose synonyms cannot chain meanings together."""

    def __init__(self) -> None:
        self.groups: list[Group] = []
        self.by_id: dict[str, Group] = {}
        self._by_name: dict[str, list[Group]] = defaultdict(list)
        self._by_code: dict[tuple[str, str], list[Group]] = defaultdict(list)

    def add(self, records: Iterable[Record], *, links_only: str = "") -> None:
        """Groups headed by the source `links_only` take just the records that they link to."""
        for record in records:
            term_key = name_key(record.term)
            keys = {name_key(n.text) for n in record.names if n.lang == "en" and n.kind in _TRUE_NAMES}
            group = self._linked(record) or self._alike(record, term_key, keys, links_only)
            if group:
                group.records.append(record)
            elif record.type and term_key:
                group = Group([record], term_key)
                self.groups.append(group)
            else:
                continue
            self._register(group, record, keys)

    def _linked(self, record: Record) -> Group | None:
        return next((self.by_id[i] for i in (record.id, *record.same_as) if i in self.by_id), None)

    def _alike(self, record: Record, term_key: str, keys: set[str], links_only: str) -> Group | None:
        for group in self._matches(record, term_key, keys):
            if prejudges(record.term, group.head.term):
                continue
            # What a source keeps apart stays apart.
            is_free = all(other.source != record.source for other in group.records)
            if record.type is None or (is_free and group.head.source != links_only):
                return group
        return None

    def _matches(self, record: Record, term_key: str, keys: set[str]) -> Iterator[Group]:
        """Groups that may mean the same, best evidence first."""
        if "context" in record.flags:
            keys = set()
        named = self._by_name.get(term_key, [])
        coded = [
            group
            for system, codes in record.codes.items()
            for code in codes
            for group in self._by_code.get((system, code), [])
        ]
        yield from (g for g in named if g.term_key == term_key and _related(g.head.type, record.type))
        yield from (g for g in coded if record.type in (None, g.head.type) and keys & g.name_keys)
        yield from (g for g in named if record.type in (None, g.head.type) and keys)
        if record.type is None and len(set(coded)) == 1:
            yield coded[0]

    def _register(self, group: Group, record: Record, keys: set[str]) -> None:
        for record_id in (record.id, *record.same_as):
            self.by_id.setdefault(record_id, group)
        for key in keys - group.name_keys:
            self._by_name[key].append(group)
        group.name_keys |= keys
        for system, codes in record.codes.items():
            for code in codes:
                self._by_code[system, code].append(group)


def prejudges(term: str, other: str) -> bool:
    """Whether `term` calls a growth benign or malignant and `other` ("bladder neoplasm") does not."""
    is_open = other.endswith(("neoplasm", "neoplasms", "tumor")) and not _VERDICT.search(other)
    return is_open and bool(_VERDICT.search(term))


def _related(one: ConceptType | None, other: ConceptType | None) -> bool:
    return other in (None, one) or any({one, other} == pair for pair in _RELATED_TYPES)
