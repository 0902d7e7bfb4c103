"""Tell which format an operator's files are in, and read them as one source."""

import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from pathlib import Path

from index.concepts import ConceptType, Source
from index.errors import LaytermError
from index.imports import babelon, clinic, medlineplus, mesh_xml, nci, ontology, snomed, umls
from index.imports.attach import attach
from index.imports.members import Member, matching, members, root_of
from index.imports.resolver import Resolver
from index.records import Record

_XML_ROOTS = {
    "health-topics": medlineplus.SOURCE,
    "definition-page": medlineplus.SOURCE,
    "GlossaryTerm": nci.SOURCE,
    "DescriptorRecordSet": mesh_xml.SOURCE,
    "SupplementalRecordSet": mesh_xml.SOURCE,
}

Reader = Callable[[str], Iterator[Record]]  # given the source's key


@dataclass(frozen=True)
class Options:
    name: str = ""
    title: str = ""
    lang: str = "en"  # of a clinic's glossary
    concept_type: ConceptType | None = None  # of an ontology's terms


def read_source(paths: list[Path], index_folder: Path, options: Options) -> tuple[Source, Iterator[Record]]:
    try:
        files = [member for path in paths for member in members(path)]
    except zipfile.BadZipFile:
        raise LaytermError("The zip archive is damaged or cut short. Download it again.") from None
    source, read = _format(files, index_folder, options)
    key = options.name or source.key
    version = source.version or f"added {date.today()}"
    return replace(source, key=key, title=options.title or source.title, version=version), _checked(read(key))


def _format(files: list[Member], folder: Path, options: Options) -> tuple[Source, Reader]:
    if matching(files, snomed.CONCEPT_FILE):
        return replace(snomed.SOURCE, version=snomed.version(files)), lambda key: snomed.read(files, key)
    if matching(files, umls.NAMES_FILE):
        return umls.SOURCE, lambda key: umls.read(files, key)
    if obo := matching(files, r".*\.obo"):
        return ontology.describe(obo[0]), lambda key: chain.from_iterable(
            ontology.read(file, key, options.concept_type) for file in obo
        )
    if xml := matching(files, r".*\.xml"):
        return _xml_format(xml, folder)
    if tables := _unpacked(matching(files, babelon.FILE)):
        codes = sorted({code for file in tables for code in re.findall(r"^hp-([a-z]+)\.", file.name)})
        source = replace(babelon.SOURCE, key="-".join([babelon.SOURCE.key, *codes]))
        return source, lambda key: babelon.read(tables, key)
    if sheets := _unpacked(matching(files, r"[^~].*\.(csv|tsv|xlsx?|ods|numbers)")):
        return clinic.SOURCE, lambda key: clinic.read(sheets, key, options.lang, Resolver(folder, key))
    raise LaytermError(
        "Found no file that Layterm reads: a glossary (.csv, .xlsx), MedlinePlus, NCI or MeSH (.xml), an "
        "ontology (.obo), HPO translations (.babelon.tsv), or the folder of a SNOMED CT Snapshot or of UMLS."
    )


def _xml_format(files: list[Member], folder: Path) -> tuple[Source, Reader]:
    sources = {_XML_ROOTS.get(root_of(file).tag) for file in files}
    if sources == {mesh_xml.SOURCE}:
        return mesh_xml.SOURCE, lambda key: mesh_xml.read(files, key)
    if sources == {nci.SOURCE}:
        return nci.SOURCE, lambda key: attach(nci.read(files, key), Resolver(folder, key))
    if sources == {medlineplus.SOURCE}:
        return medlineplus.SOURCE, lambda key: attach(medlineplus.read(files, key), Resolver(folder, key))
    raise LaytermError("The XML files must all be MedlinePlus's, all NCI's or all MeSH's.")


def _unpacked(files: list[Member]) -> list[Path]:
    paths = [file for file in files if isinstance(file, Path)]
    if paths != files:
        raise LaytermError(f"Unpack {files[0].name} from its zip archive first.")
    return paths


def _checked(records: Iterator[Record]) -> Iterator[Record]:
    try:
        yield from records
    except zipfile.BadZipFile as error:
        raise LaytermError(f"The zip archive is damaged: {error}.") from None
