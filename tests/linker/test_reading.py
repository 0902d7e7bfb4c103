import shutil
from io import BytesIO
from itertools import pairwise
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfWriter

from linker import MAX_TEXT_LENGTH
from linker.documents import reader
from linker.documents.comments import Comment, with_comments
from linker.documents.formats.limits import MAX_PAGES, Unreadable
from linker.documents.formats.word import pieces
from tests.files import REPORT, hebrew_pdf, pdf, picture, saved, word

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")


def read(data, name=""):
    return reader.read_document(data, name, ["eng"])


def reason(data, name=""):
    with pytest.raises(Unreadable) as refused:
        read(data, name)
    return refused.value.args[0]


def archive(name, megabytes):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr(name, bytes(megabytes * 10**6))
    return file.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        lambda: REPORT.encode("utf-8-sig"),
        lambda: pdf(REPORT, password=""),
        lambda: word(REPORT),
        lambda: f"<!DOCTYPE html><title>x</title><script>y</script><!-- z --><p>{REPORT}</p>".encode(),
    ],
)
def test_each_format_gives_its_text_whatever_its_name(make):
    assert read(make(), "report.txt").text == REPORT


def test_a_word_split_over_two_lines_is_one_word():
    assert read(pdf("Mild hyper-\ntension")).text == "Mild hyper\u00adtension"


def test_lists_and_tables_keep_their_lines():
    expected = "If you have:\n\n• gout\n• acne\n\nOedema\tnone\nFever\tyes"
    page = (
        "<p>If you\n have:</p><ul><li>g<b>out</b><li><p>acne</ul>"
        "<table><tr><td><p>Oedema</p><td>none<tr><td>Fever<td>yes</table>"
    )
    assert read(page.encode(), "a.HTML").text == expected
    document = docx.Document(BytesIO(word("If you have:")))
    for item in ("gout", "acne"):
        document.add_paragraph(item, "List Bullet")
    cells = [cell for row in document.add_table(2, 2).rows for cell in row.cells]
    for cell, text in zip(cells, ("Oedema", "none", "Fever", "yes"), strict=True):
        cell.text = text
    assert read(saved(document.save)).text == expected.replace(":\n\n", ":\n")


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda: pdf(REPORT, password="secret"), "encrypted"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: pdf(REPORT)[:200], "damaged"),
        (lambda: word(REPORT)[:2000], "damaged"),
        (lambda: pdf(*["x"] * (MAX_PAGES + 1)), "too_many_pages"),
        (lambda: archive("word/document.xml", 101), "bomb"),
        (lambda: archive("xl/workbook.xml", 0), "unsupported"),
        (lambda: rb"{\rtf1 text}", "unsupported"),
        (lambda: saved(Image.new("1", (9000, 9000)).save, "PNG"), "too_many_pixels"),
        (lambda: REPORT.encode("utf-16"), "not_utf8"),
        (lambda: b" \n", "empty"),
        (lambda: b"a" * (MAX_TEXT_LENGTH + 1), "too_long"),
        (lambda: bytes(reader.MAX_BYTES + 1), "too_large"),
    ],
)
def test_a_refusal_names_its_cause(make, expected):
    assert reason(make()) == expected


def test_a_parser_that_overruns_is_stopped(monkeypatch):
    monkeypatch.setattr(reader, "MAX_SECONDS", 0.001)  # less than any parser needs to start
    assert reason(pdf("x", drawing="q Q " * 5_000_000)) == "too_complex"


def test_hebrew_words_keep_their_order():
    assert read(hebrew_pdf("אין עדות לממאירות")).text == "אין עדות לממאירות"


def test_control_characters_cannot_reach_a_terminal():
    assert read(b"\x1b[32mNo gout\x1b[2J").text == "No gout [2J"


@needs_tesseract
@pytest.mark.parametrize("kind", ["JPEG", "PDF"])
def test_a_scan_is_read_with_a_caution(kind):
    document = read(saved(picture(REPORT).save, kind))
    assert "hepatomegaly" in document.text
    assert document.notes == ("scanned",)


def test_without_tesseract_no_page_is_dropped_silently(monkeypatch):
    monkeypatch.setenv("PATH", "")
    scan, mixed = saved(picture(REPORT).save, "PDF"), PdfWriter(BytesIO(pdf(REPORT)))
    mixed.append(BytesIO(scan))
    assert reason(scan) == "no_ocr"
    assert read(saved(mixed.write)).notes == ("pages_skipped",)


def test_notes_headers_and_footers_follow_the_body_and_their_comments_are_kept():
    document = docx.Document(BytesIO(word("Gout")))
    section = document.sections[0]
    section.header.paragraphs[0].text = section.first_page_header.paragraphs[0].text = "Oncology"
    section.footer.paragraphs[0].text = "Pruritus"
    notes = "".join(
        f"<w:footnote><w:p><w:r><w:t>{t}</w:t></w:r></w:p></w:footnote>" for t in ("Acne", "Rash")
    )
    xml = f"<w:footnotes {nsdecls('w')}>{notes}</w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    file = saved(document.save)
    text = read(file).text
    assert text == "Gout\n\nAcne\n\nRash\n\nOncology\n\nPruritus"
    comments = [Comment(0, 4, "body"), Comment(text.index("Pruritus"), len(text), "footer")]
    copy = with_comments(file, comments)
    assert {comment.text for comment in docx.Document(BytesIO(copy)).comments} == {"body", "footer"}
    assert read(copy).text == text


@settings(max_examples=15)
@given(st.lists(st.text("ab😟", min_size=1, max_size=4), min_size=1, max_size=4), st.data())
def test_comments_mark_their_words_and_change_nothing_else(runs, data):
    document = docx.Document()
    paragraph = document.add_paragraph()
    for at, text in enumerate(runs):
        paragraph.add_run(text).bold = at % 2 == 0
    whole = "".join(runs)
    cuts = sorted(data.draw(st.sets(st.integers(0, len(whole)), min_size=2)))
    comments = [Comment(start, end, whole[start:end]) for start, end in pairwise(cuts)]
    copy = docx.Document(BytesIO(with_comments(saved(document.save), comments)))

    def letters(each):
        return [(letter, run.bold) for run in each.paragraphs[0].runs for letter in run.text]

    assert letters(copy) == letters(document)
    assert len(copy.comments) == len(comments)
    for comment in copy.comments:
        marked = copy.element.xpath(
            f"//w:commentRangeStart[@w:id={comment.comment_id}]/following-sibling::w:r"
            f"[following-sibling::w:commentRangeEnd[@w:id={comment.comment_id}]]"
        )
        assert "".join(text for run in marked for text, _ in pieces(run)) == comment.text
