"""The view of an uploaded document."""

import unicodedata

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

LETTER = unicodedata.normalize(
    "NFD",
    "😟😟 Dear Dr Müller,\r\n\r\nKnown tinnitus and allergic\r\nrhinitis. No psoriasis.\r\n"
    "<img src=x onerror=alert(1)> <5 mm.\r\n\r\n\tTinnitus again.",
)
NOT_FOUND = "Your text says this was not found"
SCANNED = "This text was read from a picture."
HEADINGS = ["tinnitus", "allergic rhinitis", "psoriasis"]


@pytest.fixture
def reader(visit):
    """reader(messages, ...) -> a Visitor who has uploaded the letter. Its reply gains a scan's note."""

    def start(messages=(), **options):
        def amend(reply):
            reply["notes"].append(SCANNED)
            reply["messages"][:0] = messages

        visitor = visit(before="window.print = () => {}", **options).open_chat()
        visitor.rewrite("document", amend)
        return visitor.upload(LETTER, "Müller & co.txt")

    return start


def test_the_text_is_unchanged_and_its_jargon_is_marked_and_explained_once(reader):
    visitor = reader()
    sheet = visitor.page.get_by_role("dialog", name="Müller & co.txt")
    assert "".join(sheet.locator(".original").all_text_contents()) == LETTER
    expect(sheet.locator("layterm-word")).to_have_text([*HEADINGS, "Tinnitus"])
    expect(sheet.locator(".glosses li > b")).to_have_text(HEADINGS)
    expect(sheet.locator(".glosses li").last).to_contain_text(NOT_FOUND)
    expect(sheet.get_by_text(SCANNED)).to_be_in_viewport()
    expect(sheet.locator("img")).to_have_count(0)
    assert "Dear Dr" not in visitor.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_it_meets_wcag_22_aa_and_escape_closes_one_thing_at_a_time(reader, viewport, scheme):
    visitor = reader(viewport=viewport | {"height": 2400}, color_scheme=scheme)
    page = visitor.page
    assert (visitor.violations(), visitor.overflows()) == ([], False)
    page.locator("layterm-word", has_text="psoriasis").click()
    expect(page.get_by_role("dialog", name="psoriasis")).to_contain_text(NOT_FOUND)
    for closing, staying in ((".tip", ".sheet"), (".sheet", ".panel")):
        page.keyboard.press("Escape")
        expect(page.locator(closing)).to_be_hidden()
        expect(page.locator(staying)).to_be_visible()
    assert visitor.focused() == "You: Müller & co.txt"


def test_the_word_list_and_the_text_print_with_their_notes_and_sources(reader):
    visitor = reader()
    words, text = (visitor.press(name).printed() for name in ("Print the word list", "Print the explained"))
    for paper in (words, text):
        assert all(part in paper for part in (SCANNED, NOT_FOUND, "Source: "))
    group = visitor.page.locator(".sheet .group").nth(1).inner_text()
    assert (group in words, "Dear Dr" in words, "Dear Dr" in text) == (True, False, True)


def test_an_emergency_in_the_document_is_not_covered_by_it(reader):
    custom = {"kind": "urgent", "lang": "en", "reason": "emergency", "numbers": []}
    visitor = reader([{"text": "Please call now.", "buttons": [], "custom": custom}])
    expect(visitor.reply.get_by_role("alert")).to_be_in_viewport()
    expect(visitor.page.locator(".sheet")).to_be_hidden()
    expect(visitor.press("Open the explained text").page.locator(".sheet")).to_contain_text(
        "Please call now."
    )


def test_a_file_that_cannot_be_read_shows_the_servers_reason(visit):
    visitor = visit().open_chat()
    with visitor.page.expect_response("**/widget/document?*") as refusal:
        alert = visitor.upload("%PDF-1.7 cut off", "letter.pdf").reply.get_by_role("alert")
    expect(alert).to_contain_text("I couldn't read that file")
    expect(alert).to_contain_text(refusal.value.json()["error"])
