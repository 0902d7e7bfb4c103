"""The UMLS Metathesaurus in RRF: the clinical concepts of MRCONSO, MRSTY and MRDEF."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from index.concepts import ConceptType, Name, Passage, Source
from index.errors import LaytermError
from index.imports.members import Member, fields, matching
from index.imports.prose import plain_text
from index.records import Record
from index.sources.naming import synonym, uncapitalized
from index.tables import languages

SOURCE = Source(
    "umls", "UMLS Metathesaurus", "", "Your UMLS licence", "https://www.nlm.nih.gov/research/umls", 0.4
)
NAMES_FILE = r"MRCONSO\.RRF"

_SEMANTIC_TYPES: dict[ConceptType, str] = {
    "symptom": "T184 T033",
    "disease": "T019 T020 T037 T046 T047 T048 T190 T191",
    "drug": "T121 T195",
    "procedure": "T061",
    "test": "T059 T060",
    "anatomy": "T022 T023 T024 T029 T030 T031",
    "device": "T074",
}
_TYPES = {number: kind for kind, numbers in _SEMANTIC_TYPES.items() for number in numbers.split()}
_CODE_SYSTEMS = {"SNOMEDCT_US": "snomed", "MSH": "mesh", "HPO": "hpo", "ICD10CM": "icd10", "ICD10": "icd10"}
_CLINICAL = {"SNOMEDCT_US", "HPO", "MEDLINEPLUS", "CHV"}  # a concept in none of these is left out
_DEFINERS = ("MEDLINEPLUS", "NCI", "MSH", "HPO")  # plainest first
_LANGUAGES = {"ENG": "en", "GER": "de", "DUT": "nl", "HEB": "he", "SPA": "es", "FRE": "fr"}
_MOST_NAMES = 12  # a language


class _Atom(NamedTuple):
    is_variant: bool
    lang: str
    vocabulary: str
    code: str
    text: str


def read(files: list[Member], key: str) -> Iterator[Record]:
    if not matching(files, r"MRSTY\.RRF"):
        raise LaytermError("MRSTY.RRF must lie beside MRCONSO.RRF. Name the folder that holds both.")
    types = {cui: _TYPES[number] for cui, number in _rows(files, r"MRSTY\.RRF", 2) if number in _TYPES}
    definitions: dict[str, dict[str, str]] = defaultdict(dict)
    for cui, *_, vocabulary, text, suppressed in _rows(files, r"MRDEF\.RRF", 7):
        if cui in types and vocabulary in _DEFINERS and suppressed == "N":
            definitions[cui][vocabulary] = text
    last = ""
    for cui, rows in groupby(_rows(files, NAMES_FILE, 17), lambda row: row[0]):
        if cui < last:
            raise LaytermError("MRCONSO.RRF is not sorted by concept, as a release is. Sort it.")
        last = cui
        atoms = [_atom(row) for row in rows if row[16] == "N"] if cui in types else []
        if any(atom.vocabulary in _CLINICAL for atom in atoms):
            record = Record(f"UMLS:{cui}", key, types[cui], _names(atoms), codes=_codes(cui, atoms))
            if text := next(filter(None, map(definitions.pop(cui, {}).get, _DEFINERS)), ""):
                record.passages.append(Passage(plain_text(text), key, record.term))
            yield record


def _rows(files: list[Member], pattern: str, count: int) -> Iterator[list[str]]:
    return (row for file in matching(files, pattern) for row in fields(file, "|", count))


def _atom(row: list[str]) -> _Atom:
    is_preferred = (row[2], row[4], row[6]) == ("P", "PF", "Y")
    return _Atom(not is_preferred, _LANGUAGES.get(row[1], ""), row[11], row[13], row[14])


def _names(atoms: list[_Atom]) -> list[Name]:
    names = []
    for lang in languages():
        own = sorted((atom for atom in atoms if atom.lang == lang), key=lambda atom: atom.is_variant)
        texts = [uncapitalized(atom.text) if lang == "en" else atom.text for atom in own]
        plain = [text for text in texts if not {",", "(", "[", ";"} & set(text)] or texts[:1]
        for place, text in enumerate(list(dict.fromkeys(plain))[:_MOST_NAMES]):
            names.append(synonym(text, lang) if place else Name(text, "term", lang))
    return names


def _codes(cui: str, atoms: list[_Atom]) -> dict[str, list[str]]:
    codes = {"umls": [cui]}
    for atom in atoms:
        if (system := _CODE_SYSTEMS.get(atom.vocabulary)) and atom.code not in codes.setdefault(system, []):
            codes[system].append(atom.code)
    return codes
