"""The document view, on the real linker's mentions. The test stands in for the upload route."""

import unicodedata

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

LETTER = unicodedata.normalize(
    "NFD",
    "😟😟 Dear Dr Müller,\r\n\r\nShe has cardiomegaly and atrial\r\nfibrillation. No pneumothorax.\r\n"
    "<img src=x onerror=alert(1)> <5 mm.\r\n\r\n\tThe cardiomegaly is stable.\r\n",
)
NOT_FOUND = "Your text says this was not found."
SCANNED = "This text was read from a picture."
CORS = {"Access-Control-Allow-Origin": "*"}
HEADINGS = ["cardiomegaly", "atrial fibrillation", "pneumothorax"]


@pytest.fixture
def reader(visit, server):
    """reader(messages, ...) -> a Visitor who has uploaded the letter."""

    def answer(route, messages):
        text = route.request.post_data_buffer.decode()
        linked = server.http.post("/api/link", json={"text": text, "lang": "en"}).json()
        mentions = [
            mention | {"note": NOT_FOUND if mention["text"] == "pneumothorax" else ""}
            for mention in linked["mentions"]
            if mention["concept"]["term"] in HEADINGS
        ]
        terms = [
            {"term": each["concept"]["term"], "written": each["text"], "pronunciation": ""}
            | {"explanation": each["explanation"], "note": each["note"]}
            for each in mentions[:3]
        ]
        reply = {"lang": "en", "text": text, "notes": [SCANNED], "messages": messages, "mentions": mentions}
        route.fulfill(json=reply | {"groups": [{"title": "Problems", "terms": terms}]}, headers=CORS)

    def start(messages=(), **options):
        visitor = visit(before="window.print = () => {}", **options).open_chat()
        visitor.page.route("**/widget/document?*", lambda route: answer(route, list(messages)))
        return visitor.upload(LETTER, "Müller & co.txt")

    return start


def test_the_text_is_unchanged_and_its_jargon_is_marked_and_explained_once(reader):
    visitor = reader()
    sheet = visitor.page.get_by_role("dialog", name="Müller & co.txt")
    assert "".join(sheet.locator(".original").all_text_contents()) == LETTER
    expect(sheet.locator("layterm-word")).to_have_text([*HEADINGS, "cardiomegaly"])
    expect(sheet.locator(".glosses li > b")).to_have_text(HEADINGS)
    expect(sheet.locator(".glosses li").last).to_contain_text(NOT_FOUND)
    expect(sheet.get_by_text(SCANNED)).to_be_in_viewport()
    expect(sheet.locator("img")).to_have_count(0)
    assert "fibrillation" not in visitor.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_it_meets_wcag_22_aa_and_escape_closes_one_thing_at_a_time(reader, viewport, scheme):
    visitor = reader(viewport=viewport | {"height": 2400}, color_scheme=scheme)
    page = visitor.page
    assert (visitor.violations(), visitor.overflows()) == ([], False)
    page.get_by_role("button", name="pneumothorax").click()
    expect(page.get_by_role("dialog", name="pneumothorax")).to_contain_text(NOT_FOUND)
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
    assert ("Problems" in words, "Dear Dr" in words, "Dear Dr" in text) == (True, False, True)


def test_an_emergency_in_the_document_is_not_covered_by_it(reader):
    custom = {"kind": "urgent", "lang": "en", "reason": "emergency", "numbers": []}
    visitor = reader([{"text": "Please call now.", "buttons": [], "custom": custom}])
    expect(visitor.reply.get_by_role("alert")).to_be_in_viewport()
    expect(visitor.page.locator(".sheet")).to_be_hidden()
    expect(visitor.press("Open the explained text").page.locator(".sheet")).to_contain_text(
        "Please call now."
    )


def test_a_refused_file_shows_the_servers_reason(visit):
    visitor = visit().open_chat()
    refusal = {"status": 400, "json": {"error": "This PDF needs a password."}, "headers": CORS}
    visitor.page.route("**/widget/document?*", lambda route: route.fulfill(**refusal))
    expect(visitor.upload("%PDF", "locked.pdf").reply.get_by_role("alert")).to_contain_text(
        "needs a password"
    )
