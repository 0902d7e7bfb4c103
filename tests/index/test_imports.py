import csv
import shutil
import sqlite3
from contextlib import closing

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index.added import AddedSources
from index.concepts import Name, Passage
from index.errors import LaytermError
from index.home import Home
from index.imports import nci
from index.imports.attach import attach
from index.imports.formats import Options, read_source
from index.imports.install import install
from index.imports.resolver import Resolver
from index.merge import Merger
from index.records import Record
from index.spreadsheets import read_spreadsheet
from index.store import STORE_FILE
from index.sync import german_wiktionary
from index.writer import StoreWriter
from tests import releases
from tests.releases import write


@pytest.fixture
def read(index_folder):
    return lambda path, **options: list(read_source([path], index_folder, Options(**options))[1])


@pytest.fixture(scope="module")
def resolver(index_folder):
    return Resolver(index_folder, "test")


def names(record):
    return [(name.text, name.kind, name.lang) for name in record.names]


@pytest.mark.parametrize("is_zipped", [False, True])
def test_snomed_gives_active_clinical_concepts_under_their_preferred_term(read, tmp_path, is_zipped):
    folder = releases.snomed(tmp_path)
    if is_zipped:
        shutil.make_archive(folder, "zip", folder)
    own, known = read(folder.with_suffix(".zip") if is_zipped else folder)
    assert (own.type, own.codes, own.broader) == ("disease", {"snomed": ["1"]}, [known.id])
    assert names(own) == [
        ("quornitis", "term", "en"),
        ('quorn "fire', "synonym", "en"),
        ("quornklierontsteking", "term", "nl"),
        ("inflammation of quorn gland", "synonym", "en"),
    ]


def test_umls_gives_clinical_concepts_with_codes_and_translations(read, tmp_path):
    (record,) = read(releases.umls(tmp_path))
    assert names(record) == [
        ("glimmeralgia", "term", "en"),
        ("glimmer pain", "synonym", "en"),
        ("Glimmerschmerz", "term", "de"),
    ]
    assert record.codes == {"umls": ["C9000001"], "mesh": ["D900"], "snomed": ["901"]}
    assert (record.type, record.passages[0].text) == ("symptom", "Pain of the glimmer.")


def test_mesh_gives_only_the_preferred_concept(read, tmp_path):
    (record,) = read(releases.mesh(tmp_path))
    assert [name.text for name in record.names] == ["plimsoll fever", "plimsollosis"]
    assert [passage.text for passage in record.passages] == ["A fever from shoes."]


def test_nci_gives_the_definition_for_patients(read, tmp_path):
    (record,) = read(releases.nci(tmp_path))
    assert record.same_as == ["lt:biopsy"]
    assert record.passages[0].text == "Taking out a small piece of tissue to look at it."


def test_an_unknown_ontology_needs_a_type(read, tmp_path):
    with pytest.raises(LaytermError, match="--type"):
        read(releases.obo(tmp_path))
    (record,) = read(releases.obo(tmp_path), concept_type="disease")
    assert (record.term, record.passages[0].text) == ("wobble syndrome", "It has symptom wobbling.")


def test_a_machine_translation_never_becomes_the_term(read, tmp_path):
    by_expert, by_machine = read(releases.babelon(tmp_path))
    assert [name.text for name in by_expert.names] == ["Elf Rippenpaare", "Rippenmangel", "Zu wenige Rippen"]
    assert (by_expert.names[0].kind, by_expert.passages[0].lang) == ("term", "de")
    assert names(by_machine) == [("Fingersyndaktylie", "synonym", "de")]


def test_a_clinics_rows_join_known_concepts_or_become_new_ones(read, tmp_path):
    known, new, german = read(releases.glossary(tmp_path))
    assert (known.same_as, known.names) == (["lt:xerostomia"], [])  # the concept keeps its own wording
    assert (new.same_as, new.term) == ([], "Meadow Suite")
    assert (german.same_as, german.passages[0].lang) == (["lt:tinnitus"], "de")


def test_a_clinics_abbreviation_does_not_redefine_a_disease(read, tmp_path):
    (record,) = read(write(tmp_path / "g.csv", "term,definition", "MS,The Meadow Suite."))
    assert record.same_as == []


def test_a_workbook_reads_like_the_csv(read, tmp_path):
    path, book = releases.glossary(tmp_path), openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in [["Our words"], [], *csv.reader(path.read_text(encoding="utf-8").splitlines())]:
        sheet.append(row)
    book.save(tmp_path / "g.xlsx")
    assert read(tmp_path / "g.xlsx") == read(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.csv", b"term,definition\nbiopsy,\n", "row 2: the definition is missing"),
        ("g.csv", b"term,definition\nbiopsy,One\nBiopsy,Two\n", "row 3: Biopsy has another definition"),
        ("g.csv", b"term,definition\nbiopsy,A sample, taken\n", "line 2: more cells"),
        ("g.csv", b'term,definition\nbiopsy,"A sample\nrash,Spots\n', "row 2: a quotation mark"),
        ("g.csv", b"term,definition,lang\na,b,xx\n", "the language xx"),
        ("g.csv", b"term,definition,url\na,b,javascript:x\n", "the url"),
        ("g.csv", b"term,definition,concept\na,b,lt:nothing\n", "no concept has the id"),
        ("g.csv", "term,definition\nÖdem,b\n".encode("cp1252"), "not UTF-8"),
        ("g.csv", b"word,meaning\na,b\n", "no header row"),
        ("g.xlsx", b"text", "not an xlsx workbook"),
        ("g.zip", b"text", "damaged"),
        ("g.xml", b"<health-topics><health-topic>", "not well-formed"),
        ("g.xml", b"<html/>", "must all be"),
        ("g.pdf", b"", "Found no file"),
        ("MRCONSO.RRF", b"", "MRSTY"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(LaytermError, match=message):
        read(tmp_path / name)


def test_an_empty_file_does_not_replace_a_source(tmp_path, index_folder):
    home = Home(tmp_path / "home")
    install(home, *read_source([releases.glossary(tmp_path)], index_folder, Options()))
    with pytest.raises(LaytermError, match="no entry"):
        install(home, *read_source([write(tmp_path / "g.csv", "term,definition")], index_folder, Options()))
    assert len(list(AddedSources(home).records("clinic"))) == 3


CELLS = st.text('ab ,;\t"\nÖש', min_size=1).map(lambda text: f"x{text}x")


@settings(max_examples=60)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=4), st.sampled_from(",;\t"), st.booleans())
def test_any_csv_reads_back_as_written(tmp_path_factory, rows, separator, is_quoted):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        quoting = csv.QUOTE_ALL if is_quoted else csv.QUOTE_MINIMAL
        csv.writer(file, delimiter=separator, quoting=quoting).writerows([("Term", "Definition"), *rows])
    assert [tuple(row.values()) for row in read_spreadsheet(path, "term", "definition").values()] == rows


@pytest.mark.parametrize(
    ("title", "definition"),
    [
        ("OS", "The length of time that patients are still alive."),
        ("stroke", "A style of swimming, such as crawl or butterfly, in a pool."),
    ],
)
def test_a_namesake_is_not_attached(resolver, title, definition):
    entry = Record(
        "test:1", "test", "descriptor", [Name(title, "term")], [Passage(definition, "test", title)]
    )
    assert list(attach([entry], resolver)) == []


@pytest.mark.parametrize("term", ["bladder cancer", "benign bladder neoplasm"])
def test_a_verdict_does_not_join_a_growth_that_may_be_either(term):
    merger = Merger()
    merger.add([Record("a:1", "a", "disease", [Name("bladder neoplasm", "term"), Name(term)])])
    merger.add([Record("b:1", "b", "disease", [Name(term, "term")])])
    assert len(merger.groups) == 2


def test_german_wiktionary_gives_a_words_one_medical_sense(tmp_path):
    merger = Merger()
    for english, german in (("edema", "Ödem"), ("cyst", "Zyste")):
        merger.add(
            [Record(f"lt:{english}", "nci", "disease", [Name(english, "term"), Name(german, "term", "de")])]
        )
    with closing(sqlite3.connect(tmp_path / STORE_FILE)) as database:
        StoreWriter(database, merger, [nci.SOURCE]).write({})
    lines = [
        "Ödem\teine Landschaft ohne Bäume | Medizin: Schwellung durch Wasser im Gewebe",
        "Zyste\teine Geschwulst mit Hohlraum | eine ganz andere Krankheit der Haut",
        "Fahrrad\tein Fahrzeug, das die Muskeln stärkt",
    ]
    (record,) = german_wiktionary.read(lines, Resolver(tmp_path, "test"))
    assert (record.same_as, record.passages[0].text) == (["lt:edema"], "Schwellung durch Wasser im Gewebe.")
