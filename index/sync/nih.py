"""MedlinePlus and the NCI dictionary, each fetched whole."""

import re
import zipfile
from collections.abc import Iterable

from index.errors import LaytermError
from index.imports import medlineplus, nci
from index.imports.attach import attach
from index.imports.members import matching, members
from index.imports.resolver import Resolver
from index.records import Record
from index.sync.service import Service

_NCI_TERMS = "webapis.cancer.gov/glossary/v1/Terms/Cancer.gov/Patient/en"
_NCI_PAGE = 200


async def fetch_medlineplus(service: Service, resolver: Resolver) -> Iterable[Record]:
    task = service.progress.add_task("Downloading MedlinePlus", total=1)
    page = await service.fetch("medlineplus.gov/xml.html")
    names = re.findall(rb"mplus_topics_compressed_[\d-]+\.zip", page.read_bytes())  # only dated files exist
    if not names:
        page.unlink()
        raise LaytermError("medlineplus.gov/xml.html lists no topic file. Use `layterm source add` with one.")
    archive = await service.fetch(f"medlineplus.gov/xml/{max(names).decode()}")
    if not zipfile.is_zipfile(archive):
        archive.unlink()
        raise LaytermError("MedlinePlus sent a damaged archive. Try again later.")
    service.progress.advance(task)
    return attach(medlineplus.read(matching(members(archive), r".*\.xml"), medlineplus.SOURCE.key), resolver)


async def fetch_nci(service: Service, resolver: Resolver) -> Iterable[Record]:
    task = service.progress.add_task("Reading the NCI dictionary", total=None)
    terms: list[dict] = []
    while True:
        reply = await service.fetch_json(f"{_NCI_TERMS}?size={_NCI_PAGE}&from={len(terms)}")
        terms += reply["results"]
        service.progress.update(task, completed=len(terms), total=reply["meta"]["totalResults"])
        if len(terms) >= reply["meta"]["totalResults"]:
            break
        if not reply["results"]:
            raise LaytermError("The NCI dictionary ended early. Nothing was changed.")
    entries = (
        nci.entry(nci.SOURCE.key, str(term["termId"]), term["termName"], text.strip())
        for term in terms
        if (text := (term.get("definition") or {}).get("text"))
    )
    return attach(entries, resolver)
