import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

# axe-core measures contrast only where it can see.
UNSCROLLED = "panel => panel.style.height = '5900px'"
LOOKS = {
    "phone, light, a pale brand colour": {"viewport": PHONE, "attributes": 'data-color="#ffe14d"'},
    "desktop, dark, a deep brand colour": {
        "viewport": DESKTOP,
        "attributes": 'data-color="#10104a"',
        "color_scheme": "dark",
    },
}


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_no_kind_of_message_breaks_wcag_22_aa(visit, look):
    visitor = visit(**look)
    assert visitor.violations() == []
    visitor.open_chat()
    assert visitor.violations() == []
    visitor.page.set_viewport_size(look["viewport"] | {"height": 6000})
    visitor.page.locator(".panel").evaluate(UNSCROLLED)
    visitor.start_quiz().press("Xerostomia").press("My words").press("My progress")
    visitor.say("how much ibuprofen should I take?").say("there is blood in my urine")
    visitor.say("I have crushing chest pain and I cannot breathe").say("quiz me")
    kinds = visitor.log.locator(".message").evaluate_all("all => all.map(each => each.dataset.kind)")
    assert set(kinds) >= {
        "explanation",
        "question",
        "feedback",
        "words",
        "progress",
        "limit",
        "warning",
        "urgent",
    }
    assert visitor.violations() == []
    visitor.page.context.set_offline(True)
    assert visitor.say("hello").violations() == []
    assert not visitor.overflows()


@pytest.mark.parametrize(
    ("lang", "viewport", "scheme"), [("en", DESKTOP, "light"), ("he", {"width": 320, "height": 600}, "dark")]
)
def test_the_demo_page_meets_wcag_22_aa_in_the_browsers_language(visit, server, lang, viewport, scheme):
    visitor = visit(url=server.url, locale=lang, viewport=viewport, color_scheme=scheme).wait()
    expect(visitor.page.locator("html")).to_have_attribute("lang", lang)
    visitor.page.locator("summary").click()
    assert visitor.violations() == []
    assert not visitor.overflows()


def test_a_quiz_can_be_finished_without_a_mouse(visit):
    visitor = visit()
    keyboard = visitor.page.keyboard
    visitor.tab_to("Ask about a word")
    keyboard.press("Enter")
    expect(visitor.wait().box).to_be_focused()
    keyboard.type("I have a dry mouth\n")
    expect(visitor.wait().box).to_be_focused()
    keyboard.type("quiz me\n")
    visitor.wait()
    visitor.tab_to("Xerostomia", "Shift+Tab")
    keyboard.press("Space")
    assert visitor.wait().focused() == "You: Xerostomia"
    expect(visitor.log).to_contain_text("That's right!")
    visitor.tab_to("My progress")
    keyboard.press("Enter")
    assert visitor.wait().focused() == "You: My progress"
    keyboard.press("Escape")
    expect(visitor.page.get_by_role("button", name="Ask about a word")).to_be_focused()


def test_a_turn_adds_only_itself_to_the_live_region(visit):
    """A screen reader announces what is added to a log, so nothing earlier may be drawn again."""
    visitor = visit().open_chat().say("what is a biopsy?")
    expect(visitor.log).to_have_accessible_name("Conversation")
    visitor.log.evaluate(
        """log => {
            window.added = "";
            new MutationObserver((changes) => {
                for (const node of changes.flatMap((each) => [...each.addedNodes])) added += node.textContent;
            }).observe(log, { childList: true, subtree: true });
        }"""
    )
    announced = visitor.say("what is xerostomia?").page.evaluate("added")
    assert announced.count("zeer-oh-STOH-mee-uh") == 1
    assert "biopsy" not in announced
