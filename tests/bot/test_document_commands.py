import docx
import pytest
from typer.testing import CliRunner

from bot.cli import app
from index.errors import LaytermError
from linker import Linker
from tests.files import REPORT, word


@pytest.fixture
def layterm(linker, monkeypatch):
    """Runs a command in this process, on the linker that is already open."""
    monkeypatch.setattr(Linker, "open", lambda *settings: linker)

    def run(*arguments, lines=None):
        return CliRunner().invoke(app, list(map(str, arguments)), lines, catch_exceptions=False).stdout

    return run


def test_explain_prints_a_word_list_and_writes_a_page(layterm, tmp_path):
    report, page = tmp_path / "report.docx", tmp_path / "page.html"
    report.write_bytes(word(REPORT))
    assert "not found" in layterm("explain", report, "--html", page)
    assert "hepatomegaly</mark>" in page.read_text(encoding="utf-8")
    with pytest.raises(LaytermError, match="is the original"):
        layterm("explain", page, "--html", page)


def test_simplify_writes_a_commented_copy_and_overwrites_nothing(layterm, tmp_path):
    leaflet, original = tmp_path / "leaflet.docx", word("It can cause pruritus.")
    leaflet.write_bytes(original)
    assert "pruritus" in layterm("simplify", leaflet)
    [comment] = docx.Document(tmp_path / "leaflet.layterm.docx").comments
    assert "itch" in comment.text
    assert leaflet.read_bytes() == original
    with pytest.raises(LaytermError, match="exists"):
        layterm("simplify", leaflet)


def test_normalize_answers_line_for_line(layterm):
    assert layterm("normalize", lines="diarhea\n\nparking\n") == "diarrhea\n\nparking\n"
