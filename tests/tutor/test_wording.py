"""Every language's files match the English ones in shape."""

import re
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.cues import cues_for
from tutor.routing import REQUESTS
from tutor.sentences import opening, sentence_around, sentences
from tutor.wording import chat_languages, language_file

every_language = pytest.mark.parametrize("lang", chat_languages())


def placeholders(lang):
    return {
        f"{section}.{name}": {
            part[1]
            for part in Formatter().parse(
                text["other"] if "other" in text and not isinstance(text, str) else text
            )
        }
        - {None}
        for section, texts in language_file(lang, "replies").items()
        for name, text in texts.items()
    }


@every_language
def test_replies_have_the_same_keys_and_placeholders(lang):
    assert placeholders(lang) == placeholders("en")


@every_language
def test_buttons_fit_every_channel_and_never_unsubscribe(lang):
    for title in language_file(lang, "replies")["button"].values():
        assert len(title) <= 20
        assert title.upper() not in {"STOP", "END", "QUIT", "CANCEL"}


@every_language
def test_cues_are_complete(lang):
    cues, english = language_file(lang, "cues"), language_file("en", "cues")
    assert cues.keys() == english.keys()
    assert cues["commands"].keys() == english["commands"].keys()
    assert all({"first", "second"} <= re.compile(pattern).groupindex.keys() for pattern in cues["pair"])
    assert all("words" in re.compile(pattern).groupindex for pattern in (*cues["meaning"], *cues["naming"]))


@every_language
def test_every_request_has_examples(lang):
    assert {each["intent"] for each in language_file(lang, "nlu")["nlu"]} == set(REQUESTS) - {"unclear"}


@pytest.mark.parametrize(
    ("text", "position"),
    [("a", 0), ("one", 0), ("B)", 1), ("the second one", 1), ("the last one", 2), ("I think it's a", 0)]
    + [(text, None) for text in ("4", "0", "1 or 2", "a cough", "2 tablets", "²²²", "", "no")],
)
def test_positions(text, position):
    assert cues_for("en").position(text, 3) == position


@given(st.text("ab .?\n“😟", max_size=300), st.text("ab .?\n", max_size=300))
def test_cutting_loses_nothing_and_a_quote_holds_its_term(before, after):
    text = f"{before}edema{after}"
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
    assert "edema" in sentence_around(text, len(before), len(before) + 5)
    assert " ".join(sentences(text)).startswith(opening(text, 10))
