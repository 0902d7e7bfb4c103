"""English Wiktionary: the senses that it labels as medical."""

import re
from collections.abc import Iterable
from contextlib import aclosing
from urllib.parse import quote

import mwparserfromhell

from index.concepts import ConceptType, Passage, Source
from index.imports.attach import attach
from index.imports.prose import as_sentence, type_from_definition
from index.imports.resolver import Resolver
from index.records import Record
from index.sources.naming import named
from index.sync.mediawiki import WIKITEXT, Wiki, wikitext
from index.sync.service import Service

SOURCE = Source("wiktionary", "Wiktionary", "", "CC BY-SA 4.0", "https://en.wiktionary.org", 0.5)

# A label puts its page in the category of that name. The type is for a definition whose opening gives none.
_LABELS: dict[str, ConceptType] = {
    "pathology": "disease", "diseases": "disease", "anatomy": "anatomy", "surgery": "procedure",
    "pharmacology": "drug", "medicine": "descriptor", "oncology": "descriptor", "cardiology": "descriptor",
    "dentistry": "descriptor", "neurology": "descriptor", "psychiatry": "descriptor",
}  # fmt: skip
_UNFIT = {
    "obsolete",
    "archaic",
    "dated",
    "historical",
    "slang",
    "offensive",
    "derogatory",
    "vulgar",
    "veterinary",
}
_ENGLISH = re.compile(r"^== ?English ?==$(.*?)(?=^==[^=]|\Z)", re.MULTILINE | re.DOTALL)
_SENSE = re.compile(r"^#(?![#*:])(.+)", re.MULTILINE)
_LINK_TEMPLATES = ("l", "m", "w")  # their last plain parameter is the text
_SILENT_TEMPLATES = ("senseid", "defdate", "anchor", "c", "C")


async def fetch(service: Service, resolver: Resolver) -> Iterable[Record]:
    entries: dict[str, Record] = {}
    async with aclosing(Wiki(service, "en.wiktionary.org")) as wiki:
        for label in service.progress.track(_LABELS, description="Reading en.wiktionary.org"):
            members = {"generator": "categorymembers", "gcmtitle": f"Category:en:{label.title()}"}
            asked = {**members, "gcmnamespace": "0", "gcmlimit": "50", "prop": "revisions", **WIKITEXT}
            async for part in wiki.query(asked):
                for page in part.get("pages", []):
                    if record := entry(page["title"], wikitext(page)):
                        entries[record.id] = record
    return attach(entries.values(), resolver)


def entry(word: str, markup: str) -> Record | None:
    """The word's first current medical sense."""
    if word.startswith("-") or word.endswith("-"):
        return None
    for line in _SENSE.findall("".join(_ENGLISH.findall(markup))):
        labels, text = _sense(line)
        kinds = [kind for label, kind in _LABELS.items() if label in labels]
        if kinds and len(text.split()) > 1 and not labels & _UNFIT:
            passage = Passage(as_sentence(text), SOURCE.key, word, f"{SOURCE.url}/wiki/{quote(word)}")
            kind = type_from_definition(text) or kinds[0]
            return Record(f"wiktionary:{word}", SOURCE.key, kind, named(word), [passage])
    return None


def _sense(line: str) -> tuple[set[str], str]:
    """Labels and text. There is no text if it rests on a template that only the wiki can expand."""
    code = mwparserfromhell.parse(line)
    labels: set[str] = set()
    for template in code.filter_templates(recursive=False):
        name, values = template.name.strip(), [p.value.strip() for p in template.params if not p.showkey]
        if name in ("lb", "lbl", "label"):
            labels.update(values)
        elif name in _LINK_TEMPLATES and values:
            code.replace(template, values[min(len(values), 2 if name == "w" else 3) - 1] or values[1])
        elif name not in _SILENT_TEMPLATES:
            return labels, ""
    for footnote in code.filter_tags(recursive=False, matches=lambda tag: tag.tag == "ref"):
        code.remove(footnote)
    return labels, " ".join(code.strip_code().split())
