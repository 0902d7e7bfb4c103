"""The widget's text module, run alone in the browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.web.script import WEB

TEXTS = st.text("😟aZ1%é\u0308אב ()[].?<\r\n", max_size=30)
QUICK = settings(max_examples=60)


@pytest.fixture(scope="module")
def call(chromium):
    with chromium.new_page() as page:
        page.route(
            "**/*", lambda route: route.fulfill(path=WEB / "widget" / route.request.url.split("/")[-1])
        )
        page.goto("http://localhost/text.js")
        module = page.evaluate_handle("import('/text.js')")
        yield module.evaluate


@QUICK
@given(before=TEXTS, word=TEXTS, after=TEXTS)
def test_a_code_point_span_covers_the_same_text_in_utf_16(call, before, word, after):
    span = {"start": len(before), "end": len(before + word)}
    cut = (
        "({ inUnits, withSpans }, [text, span]) => withSpans(text, inUnits(text, [span]), (inside) => inside)"
    )
    assert call(cut, [before + word + after, span]) == [before, word, after]


@QUICK
@given(text=TEXTS)
def test_isolating_latin_runs_keeps_every_character_and_encloses_no_hebrew(call, text):
    shown, runs = call(
        """({ isolated }, text) => {
            const line = document.createElement("p");
            line.append(...isolated(text, "rtl"));
            return [line.textContent, [...line.children].map((run) => run.textContent)];
        }""",
        text,
    )
    assert shown == text
    assert not set("אב") & set("".join(runs))
