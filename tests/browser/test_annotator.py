import unicodedata

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

POSTS = """
<div class="post">
  <p>😟 Since May I have a dry <b>mouth</b>, and my doctor wrote
     dysphagia. See <a href="#more">this page on tinnitus</a>.</p>
  <p data-layterm-skip>Signed, an asthma nurse with psoriasis</p>
</div>
<p>Outside the posts: hypertension</p>
"""
ANNOTATE = 'data-annotate=".post" data-chat="off"'


def words(visitor):
    return visitor.page.locator("layterm-word")


def test_it_marks_jargon_and_lay_phrases_in_the_chosen_elements_and_changes_no_text(visit):
    untouched = visit(POSTS).page.locator("main").text_content()
    visitor = visit(POSTS, ANNOTATE)
    expect(words(visitor)).to_have_text(["dry ", "mouth", "dysphagia"])
    assert visitor.page.locator("main").text_content() == untouched
    expect(visitor.page.locator(".launcher")).to_have_count(0)
    sent = "".join(request.post_data or "" for request in visitor.requests)
    assert ("dysphagia" in sent, "psoriasis" in sent, "hypertension" in sent) == (True, False, False)


def test_a_tap_shows_the_card_and_a_tap_elsewhere_hides_it(visit):
    visitor = visit(POSTS, ANNOTATE, viewport=PHONE, has_touch=True)
    words(visitor).nth(1).tap()
    card = visitor.page.get_by_role("dialog", name="xerostomia")
    expect(card).to_contain_text("“dry mouth”")
    expect(card).to_be_in_viewport(ratio=1)
    assert visitor.violations() == []
    visitor.page.locator("h1").tap()
    expect(card).to_be_hidden()


def test_focus_shows_the_card_and_the_keyboard_leads_in_and_out_of_it(visit):
    visitor = visit(POSTS, ANNOTATE)
    keyboard, card = visitor.page.keyboard, visitor.page.get_by_role("dialog", name="dysphagia")
    expect(words(visitor)).to_have_count(3)
    visitor.tab_to("dysphagia")
    expect(card).to_be_visible()
    keyboard.press("Escape")
    expect(card).to_be_hidden()
    keyboard.press("Enter")
    expect(card).to_be_focused()
    visitor.tab_to("Close")
    keyboard.press("Tab")
    assert visitor.focused() == "this page on tinnitus"
    expect(card).to_be_hidden()


@pytest.mark.parametrize(("threshold", "marked"), [("0.5", ["dysphagia", "tinnitus"]), ("0.9", ["tinnitus"])])
def test_the_threshold_leaves_out_less_certain_mentions(visit, threshold, marked):
    visitor = visit('<p class="post"></p>', f'{ANNOTATE} data-threshold="{threshold}"')
    visitor.rewrite("link", lambda body: body["results"][0]["mentions"][0].update(confidence=0.6))
    visitor.page.locator(".post").evaluate("post => post.append('I have dysphagia and tinnitus')")
    expect(words(visitor)).to_have_text(marked)


def test_posts_added_later_are_marked_and_earlier_ones_are_not_sent_again(visit):
    visitor = visit('<p class="post">I have dysphagia</p>', ANNOTATE)
    expect(words(visitor)).to_have_count(1)
    more = "".join(f'<p class="post">Day {day} with tinnitus</p>' for day in range(210))
    visitor.page.locator("main").evaluate("(main, html) => main.insertAdjacentHTML('beforeend', html)", more)
    expect(words(visitor)).to_have_count(211)
    assert sum("dysphagia" in (request.post_data or "") for request in visitor.requests) == 1


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_code_point_offsets_mark_exactly_the_terms(visit, form):
    text = unicodedata.normalize(form, "😟😟 Große Übelkeit,\r\nund Ödem")
    visitor = visit('<pre class="post"></pre>', ANNOTATE, lang="de")
    post = visitor.page.locator(".post")
    post.evaluate("(post, text) => post.append(text)", text)
    expect(words(visitor)).to_have_text([unicodedata.normalize(form, word) for word in ("Übelkeit", "Ödem")])
    assert post.text_content() == text
