"""What a clinic's reviewers decided about glossary entries and safety wording."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace

from index.concepts import Name
from index.errors import LaytermError
from index.files import replacing
from index.home import Home
from index.records import Record
from index.sources import glossary
from index.tables import split_cell

FORMAT = 1
_FILE = "review.json"  # in the data folder

Key = tuple[str, str]  # a concept id or the name of a reply, and a language


@dataclass(frozen=True)
class Decision:
    id: str
    lang: str
    approved: bool  # or else rejected
    digest: str  # of the text that was judged; the decision lapses with it
    reviewer: str
    date: str
    corrections: dict[str, str] = field(default_factory=dict)  # for "text", "everyday" and "phrases"


def digest(term: str, text: str) -> str:
    return hashlib.sha256(f"{term}\n{text}".encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Review:
    decisions: dict[Key, Decision] = field(default_factory=dict)

    @classmethod
    def load(cls, home: Home) -> "Review":
        path = home.root / _FILE
        if not path.exists():
            return cls()
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise LaytermError(f"{path} was written by a newer Layterm.")
            return cls({(fields["id"], fields["lang"]): Decision(**fields) for fields in stored["decisions"]})
        except (OSError, ValueError, KeyError, TypeError):
            raise LaytermError(
                f"{path} is damaged. Delete it, then import the review sheets again."
            ) from None

    def save(self, home: Home) -> None:
        stored = {"format": FORMAT, "decisions": [asdict(each) for _, each in sorted(self.decisions.items())]}
        with replacing(home.folder(".") / _FILE) as draft:
            draft.write_text(json.dumps(stored, ensure_ascii=False, indent=1), encoding="utf-8")

    def standing(self, key: Key, term: str, text: str) -> Decision | None:
        """The decision on exactly this text."""
        decision = self.decisions.get(key)
        return decision if decision and decision.digest == digest(term, text) else None

    def glossary_facts(self) -> list[str]:
        """What an index depends on: the glossary's corrections, and no mere approval."""
        return [
            json.dumps([key, each.corrections], sort_keys=True)
            for key, each in sorted(self.decisions.items())
            if each.corrections and each.id.startswith(glossary.PREFIX)
        ]

    def replies(self) -> dict[Key, str]:
        """The corrected safety wording."""
        return {
            key: each.corrections["text"]
            for key, each in self.decisions.items()
            if each.corrections and not each.id.startswith(glossary.PREFIX)
        }

    def corrected(self, records: Iterable[Record]) -> Iterator[Record]:
        """The glossary's records with the corrections made."""
        for record in records:
            for passage in record.passages:
                if decision := self.decisions.get((record.id, passage.lang)):
                    record = _corrected(record, passage.lang, decision.corrections)
            yield record


def _corrected(record: Record, lang: str, corrections: dict[str, str]) -> Record:
    names = record.names
    if "everyday" in corrections:
        names = [name for name in names if (name.lang, name.kind) != (lang, "everyday")]
        if corrections["everyday"]:  # ahead of the synonyms, one of which may be the same
            after_term = [(name.lang, name.kind) for name in names].index((lang, "term")) + 1
            names.insert(after_term, Name(corrections["everyday"], "everyday", lang))
    if "phrases" in corrections:
        names = [name for name in names if (name.lang, name.kind) != (lang, "phrase")]
        names += [Name(text, "phrase", lang) for text in split_cell(corrections["phrases"], "|")]
    passages = [
        replace(p, text=corrections.get("text", p.text)) if p.lang == lang else p for p in record.passages
    ]
    return replace(record, names=names, passages=passages)
