from collections import Counter

import pytest

from index import lint
from index.errors import LaytermError
from index.home import Home
from index.sources import glossary
from index.tables import read_table

HEADER = "id\ttype\trank\tterm\teveryday\tsynonyms\tdefinition\tbroader\tflags\tlink"
ROW = (
    "pruritus\tsymptom\t1\tpruritus\titching\titch; itchy skin\tYour skin makes you want to scratch."
    "\t\t\tHP:1"
)


def table(folder, *lines):
    path = folder / "en" / "glossary" / "skin.tsv"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines))
    return path


def test_the_glossary_has_no_faults():
    assert lint.faults(lint.bundled_ids(Home.default())) == []


@pytest.mark.parametrize(
    ("lang", "entries", "phrased"),
    [("en", 3000, 1000), ("de", 1200, 300), ("nl", 1200, 300), ("he", 1200, 300)],
)
def test_the_glossary_is_of_full_size(lang, entries, phrased):
    kinds = Counter(
        kind for record in glossary.read() for kind in {n.kind for n in record.names if n.lang == lang}
    )
    assert kinds["term"] >= entries
    assert kinds["phrase"] >= phrased


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ([ROW, ROW], "duplicate id"),
        ([ROW, ROW.replace("pruritus", "itch", 1)], "duplicate (en)"),
        ([ROW.replace("Your skin", "Pruritus")], "circular"),
        ([ROW.replace("HP:1", "HP:2")], "dangling link"),
        ([ROW.replace("\t\t\t", "\tnothing\t\t")], "dangling broader"),
        ([ROW.replace("Your skin", "Dermatological hypersensitivity")], "reading grade"),
    ],
)
def test_lint_names_the_fault(tmp_path, rows, fault):
    table(tmp_path, HEADER, *rows)
    assert any(fault in found for found in lint.faults({"HP:1"}, tmp_path))


def test_a_table_as_a_spreadsheet_saves_it_reads_the_same(tmp_path):
    clean = read_table(table(tmp_path, HEADER, ROW), "id", "term")
    quoted = ";".join(f'"{cell}"' for cell in ROW.split("\t"))
    saved = table(
        tmp_path, "\ufeffSkin words\r", "\r", HEADER.title().replace("\t", ";") + "\r", ";;;\r", quoted
    )
    assert read_table(saved, "id", "term") == clean


def test_a_wrong_type_names_its_entry(tmp_path):
    table(tmp_path, HEADER, ROW.replace("symptom", "feeling"))
    with pytest.raises(LaytermError, match="pruritus needs"):
        glossary.read(tmp_path)


def test_a_line_break_in_a_cell_is_named(tmp_path):
    path = table(tmp_path, HEADER, ROW.replace("itching", '"itching\nall over"'))
    with pytest.raises(LaytermError, match="line 2: a cell has a line break"):
        read_table(path, "id")
