import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from bot.web.script import WEB
from bot.web.wording import widget_languages
from tests.browser.visitor import PHONE
from tutor.wording import chat_languages, language_file

LOUD_STYLES = """
html { font-size: 62.5%; }
body { font: italic 30px/3 cursive; letter-spacing: 4px; text-align: center; direction: rtl; }
*, button, textarea, layterm-widget {
    color: red !important; background: lime !important; --accent: red !important; overflow-wrap: anywhere;
    text-transform: uppercase !important; border: 5px dashed blue !important; padding: 9px !important;
}
"""
LOOKS = """all => all.map((each) => {
    const style = getComputedStyle(each);
    const { width, height } = each.getBoundingClientRect();
    return [width, height, ...[...style].map((name) => `${name}: ${style.getPropertyValue(name)}`)].join();
})"""


def test_the_script_is_under_30_kb_gzipped(server):
    assert server.http.get("/widget.js").num_bytes_downloaded < 30_000


def test_no_two_modules_share_a_top_level_name():
    """They are joined into one scope, where a second function would silently replace the first."""
    sources = "".join(path.read_text() for path in (WEB / "widget").glob("*.js"))
    names = Counter(
        re.findall(r"^(?:export )?(?:async )?(?:function\*?|const|let|class) (\w+)", sources, re.M)
    )
    assert names.most_common(1)[0][1] == 1, names.most_common(3)


def test_a_closed_widget_makes_one_request_and_an_open_one_none_to_third_parties(visit, server, clinic):
    visitor = visit()
    expect(visitor.page.get_by_role("button", name="Ask about a word")).to_be_visible()
    assert [request.url for request in visitor.requests] == [f"{clinic}/", f"{server.url}/widget.js"]
    assert visitor.page.evaluate("localStorage.length + sessionStorage.length") == 0
    visitor.open_chat().start_quiz()
    assert all(request.url.startswith(server.url) for request in visitor.requests[1:])
    assert visitor.page.context.cookies() == []


def test_on_a_phone_the_closed_widget_leaves_the_pages_links_working(visit):
    lines = "".join(f'<p><a href="#{number}">Link {number}</a></p>' for number in range(16))
    visitor = visit(lines, viewport=PHONE, has_touch=True)
    visitor.open_chat().press("Close")
    for number in (0, 8, 15):
        visitor.page.get_by_role("link", name=f"Link {number}", exact=True).tap()
        assert visitor.page.url.endswith(f"#{number}")


def test_the_pages_styles_do_not_change_the_widget(visit):
    visitor = visit(viewport=PHONE).open_chat().start_quiz()
    before = visitor.page.locator(".root, .root *").evaluate_all(LOOKS)
    visitor.page.evaluate(
        "async css => document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(css))", LOUD_STYLES
    )
    expect(visitor.page.locator("h1")).to_have_css("color", "rgb(255, 0, 0)")
    assert visitor.page.locator(".root, .root *").evaluate_all(LOOKS) == before


def test_typing_does_not_reach_the_pages_shortcuts(visit):
    visitor = visit(before='addEventListener("keydown", (event) => event.preventDefault())').open_chat()
    visitor.box.press_sequentially("s/")
    expect(visitor.box).to_have_value("s/")


def test_attributes_set_the_title_colour_theme_side_and_storage(visit):
    attributes = 'data-title="Ask Riverside" data-color="navy" data-theme="light" data-position="left"'
    visitor = visit(attributes=f'{attributes} data-remember="tab"', color_scheme="dark").open_chat()
    panel = visitor.page.get_by_role("dialog", name="Ask Riverside")
    expect(panel.get_by_role("button", name="Send")).to_have_css("background-color", "rgb(0, 0, 128)")
    assert panel.bounding_box()["x"] < 50
    assert visitor.page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("lang", widget_languages())
def test_every_language_has_the_same_wording_and_placeholders(lang):
    def shape(code):
        sections = language_file(code, "widget").values()
        return [
            {key: sorted(re.findall(r"{\w+}", str(text))) for key, text in each.items()} for each in sections
        ]

    assert shape(lang) == shape("en")


@pytest.mark.parametrize("lang", chat_languages())
def test_in_every_language_the_examples_teach_and_the_tools_are_understood(visit, lang):
    wording = language_file(lang, "widget")["widget"]
    visitor = visit(lang=lang, viewport=PHONE).open_chat()
    expect(visitor.box).to_have_accessible_name(wording["message"])
    expect(visitor.log).to_have_css("direction", wording["direction"])
    for example in wording["examples"]:
        expect(visitor.say(example).reply.locator(f".card[lang={lang}]").first).to_be_visible()
    for position, kind in ((1, "words"), (2, "progress")):
        visitor.page.locator(".tool").nth(position).click()
        expect(visitor.wait().reply.locator(f"[data-kind={kind}]")).to_be_visible()
    assert not visitor.overflows()
