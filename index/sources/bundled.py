"""The sources that every index has, in the order that gives a concept its id."""

from collections.abc import Callable, Iterator
from pathlib import Path

from rich.progress import Progress

from index.archives import ARCHIVES
from index.concepts import Source
from index.home import Home
from index.records import Record
from index.sources import abbreviations, cellxgene, drugs, hpo, mesh, wordnet

READERS: dict[Source, Callable[[Path], Iterator[Record]]] = {
    cellxgene.MONDO: cellxgene.read_mondo,
    hpo.SOURCE: hpo.read,
    cellxgene.UBERON: cellxgene.read_uberon,
    drugs.SOURCE: drugs.read,
    wordnet.SOURCE: wordnet.read,
    mesh.SOURCE: mesh.read,
    abbreviations.SOURCE: abbreviations.read,
}


def fetch_archives(home: Home, progress: Progress) -> Path:
    """The folder that the readers take."""
    downloads = home.folder("downloads")
    for archive in ARCHIVES:
        archive.fetch(downloads, progress)
    return downloads
