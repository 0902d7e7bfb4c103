import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.texts import excerpt, id_field, json_object, lang_field, text_field, well_formed
from index.errors import LaytermError

any_text = st.text(st.characters(exclude_categories=()))
any_json = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | any_text,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)
quick = settings(max_examples=60)


@quick
@given(st.binary() | any_json.map(lambda value: json.dumps(value).encode()))
def test_any_body_is_an_object_or_a_clear_error(raw):
    with suppress(LaytermError):
        assert isinstance(json_object(raw), dict)


@quick
@given(any_json)
def test_any_field_is_encodable_text_or_a_clear_error(value):
    for read in (
        lambda: text_field(value, "text"),
        lambda: id_field(value, "id"),
        lambda: lang_field(value) or "",
    ):
        with suppress(LaytermError):
            assert isinstance(read().encode(), bytes)


@quick
@given(any_text)
def test_mending_keeps_offsets(text):
    assert all(a == b or 0xD800 <= ord(a) <= 0xDFFF for a, b in zip(text, well_formed(text), strict=True))


def test_an_excerpt_keeps_both_ends():
    assert excerpt("start" + "x" * 100 + "end?!", 10) == "start\nend?!"
