import pytest
from hypothesis import given
from hypothesis import strategies as st

from index.keys import abbreviation_key, is_abbreviation, name_key, words_in


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("oedema", "Edema"),
        ("diarrhoea", "diarrhea"),
        ("haemorrhages", "hemorrhage"),
        ("tumours", "tumor"),
        ("Crohn’s disease", "crohn disease"),
        ("headaches", "headache"),
        ("sinuses", "sinus"),
        ("Ménière", "Me\u0301nie\u0300re"),
        ("catheterisation", "catheterization"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("ileum", "ilium"), ("spine", "spin"), ("pain", "painting")])
def test_different_words_keep_apart(one, other):
    assert name_key(one) != name_key(other)


def test_abbreviations_are_told_from_words():
    assert all(map(is_abbreviation, ["SOB", "eGFR", "b.i.d.", "c/o", "Hb", "T2DM"]))
    assert not any(map(is_abbreviation, ["cough", "Crohn", "vitamin D", "Toprol-XL"]))
    assert abbreviation_key("b.i.d.") == abbreviation_key("BID") != name_key("bid")


@given(st.text())
def test_words_are_ordered_slices_of_the_text(text):
    end = 0
    for word in words_in(text):
        assert end <= word.start < word.end
        assert text[word.start : word.end] == word.text
        end = word.end
