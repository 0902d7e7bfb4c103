import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.channels.common.layout import Limits, lay_out, split, without_markup
from tests.channels.mocks.base import units
from tutor.wording import chat_languages, language_file

BUTTONS = [{"title": title, "payload": f"#{at}"} for at, title in enumerate(["1", "2", "Hint", "Help"])]
QUESTION = {
    "text": "Which word is it?\n1. Xerostomia\n2. Dysgeusia",
    "buttons": BUTTONS,
    "custom": {"lang": "en", "options": [{"payload": "#0"}, {"payload": "#1"}]},
}


@given(st.text("aש😟. \n", max_size=200), st.integers(2, 40))
def test_pieces_fit_and_only_white_space_is_lost(text, limit):
    pieces = list(split(text, limit))
    assert all(0 < units(piece) <= limit for piece in pieces)
    assert re.sub(r"\s", "", "".join(pieces)) == re.sub(r"\s", "", text)


def test_a_line_break_is_preferred_to_a_space():
    assert list(split("one two three\nfour five", 20)) == ["one two three", "four five"]


def test_buttons_go_under_the_last_piece_and_the_rest_are_named():
    *earlier, last = lay_out([QUESTION], Limits(characters=45, buttons=3))
    assert earlier and not any(part.buttons for part in earlier)
    assert last.buttons == BUTTONS[:3] and last.text.endswith("You can also reply: “Help”")


def test_without_buttons_the_options_are_not_named_twice():
    [part] = lay_out([QUESTION], Limits(characters=1600, buttons=0, keeps_order=False))
    assert part.text == f"{QUESTION['text']}\nYou can also reply: “Hint”, “Help”"


def test_parts_that_may_overtake_each_other_are_numbered():
    parts = lay_out([QUESTION] * 3, Limits(characters=200, buttons=0, keeps_order=False))
    assert [part.text[:6] for part in parts] == ["(1/2) ", "(2/2) "]
    assert all(units(part.text) <= 200 for part in parts)


def test_markup_signs_are_replaced_except_in_links():
    link = "https://en.wikipedia.org/wiki/Stroke_(medicine)_x"
    assert without_markup(f"*4* ~5~ {link}") == f"∗4∗ ∼5∼ {link}"


@pytest.mark.parametrize("lang", chat_languages())
def test_every_language_has_the_channel_wording(lang):
    def placeholders(code):
        return {key: re.findall(r"\{\w+\}", text) for key, text in language_file(code, "channels").items()}

    assert placeholders(lang) == placeholders("en")
