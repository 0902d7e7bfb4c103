import csv
from datetime import date

import openpyxl
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import Settings
from index.errors import LaytermError
from index.home import Home
from index.review import Review
from index.sources import glossary
from linker.ed.explainer import Explainer
from tutor.review.decisions import read_decisions
from tutor.store.database import default_url, open_database
from tutor.store.learners import LearnerStore
from tutor.urgent import urgent_message

FORMULA = '=HYPERLINK("https://example.org")\x07'
TODAY = date(2027, 1, 2)


@pytest.fixture
def home(tmp_path, monkeypatch, index_folder):
    monkeypatch.setenv("LAYTERM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LAYTERM_INDEX", str(index_folder))
    return Home.default()


def layterm(*arguments):
    return CliRunner().invoke(app, ["review", *map(str, arguments)], catch_exceptions=False).output


def sheet(folder, *rows, columns=("id", "lang", "decision", "text")):
    path = folder / "review.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([columns, *rows])
    return path


def report(home):
    learners = LearnerStore(open_database(default_url(home)))
    learners.enrol("someone", True, 0)
    learners.report("someone", "unknown", "de", FORMULA)


def test_an_exported_sheet_comes_back_as_a_label(home, tmp_path, linker):
    path = tmp_path / "review.xlsx"
    report(home)
    layterm("export", path, "--lang", "de")
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["How to review", "Review"]  # no reports unless they are turned on
    rows = list(book["Review"].iter_rows(min_row=2))
    ids = [row[0].value for row in rows]
    ranks = {record.id: record.rank for record in glossary.read()}
    assert ids[0].startswith("urgent.")
    assert [ranks[i] for i in ids if i in ranks] == sorted(ranks[i] for i in ids if i in ranks)
    row = rows[ids.index("lt:xerostomia")]
    assert "|" in row[6].value and "hpo: " in row[7].value
    row[3].value = "approve"
    book.save(path)

    assert layterm("import", path, "--reviewer", "Dr Lee").splitlines() == [
        "1 approved",
        "Restart a running server to use this.",
    ]
    explainer = Explainer(linker.folder, linker.store, linker.encoder, Review.load(home))
    assert "Dr Lee" in explainer.best(linker.store.concept("lt:xerostomia", "de"), "de", "", "").source
    with pytest.raises(LaytermError, match="exists"):
        layterm("export", path)


def test_reports_are_exported_as_text_where_they_are_turned_on(home, tmp_path):
    report(home)
    (home.root / "endpoints.yml").write_text("layterm:\n  collect_reports: true\n")
    layterm("export", tmp_path / "review.xlsx", "--lang", "de")
    cell = openpyxl.load_workbook(tmp_path / "review.xlsx", read_only=True)["Patients' reports"]["C2"]
    assert (cell.value.strip(), cell.data_type, cell.number_format) == (FORMULA[:-1], "s", "@")


def test_corrected_safety_wording_is_what_patients_read(home, tmp_path):
    layterm(
        "import",
        sheet(tmp_path, ("urgent.emergency", "en", "Approve", "Ring {number} at once.")),
        "--reviewer",
        "A",
    )
    assert urgent_message("emergency", "en", Settings.load().tutor).text.startswith(
        "Ring your local emergency"
    )
    assert not Review.load(home).glossary_facts()
    layterm("import", sheet(tmp_path, ("urgent.emergency", "en", "reset", "")), "--reviewer", "A")
    assert not Settings.load().tutor.wording


def test_corrections_reach_the_glossary_in_their_language_only(tmp_path):
    path = sheet(
        tmp_path,
        ("lt:xerostomia", "en", "approve", "Too little\nspit.", "parched mouth", "no spit|desert mouth"),
        ("lt:edema", "en", "", "An edit that nobody approved.", "", ""),
        columns=("id", "lang", "decision", "text", "everyday", "phrases"),
    )
    outcome = read_decisions(path, Review(), "Dr Lee", TODAY)
    assert outcome.undecided == [3]
    (record,) = outcome.review.corrected(r for r in glossary.read() if r.id == "lt:xerostomia")
    assert [p.lang for p in record.passages if p.text == "Too little spit."] == ["en"]
    lay = [n.text for n in record.names if n.lang == "en" and n.kind in ("everyday", "phrase")]
    assert lay == ["parched mouth", "no spit", "desert mouth"]
    assert any(name.kind == "phrase" and name.lang == "de" for name in record.names)
    assert outcome.review.standing(("lt:xerostomia", "en"), "xerostomia", "Too little spit.")
    assert outcome.review.glossary_facts()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("lt:edema", "en", "maybe", "Swelling."), "none of approve"),
        (("lt:nonsense", "en", "approve", "Swelling."), "no entry"),
        (("lt:edema", "en", "approve", "#NAME?"), "shows an error"),
        (("lt:edema", "en", "approve", "Swelling. Take 40 mg a day."), "no sentence on dose"),
        (("urgent.emergency", "en", "approve", "Ring {number.real}."), "exactly: {number}"),
        (("urgent.emergency", "en", "reject", ""), "always shown"),
        (("lt:gout", "en", "approve", "A sore joint."), "otherwise further up"),
    ],
)
def test_a_faulty_row_is_named_and_nothing_is_imported(home, tmp_path, row, message):
    with pytest.raises(LaytermError) as error:
        layterm("import", sheet(tmp_path, ("lt:gout", "en", "reject", ""), row), "--reviewer", "A")
    assert "row 3" in str(error.value) and message in str(error.value)
    assert not Review.load(home).decisions


def test_a_damaged_review_file_is_an_error_and_never_an_empty_review(home):
    (home.folder(".") / "review.json").write_text("[]")
    with pytest.raises(LaytermError, match="damaged"):
        Review.load(home)
