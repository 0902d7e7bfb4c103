import pytest

from index.errors import LaytermError
from linker.queries import MAX_QUERY_LENGTH, normalize_query


def test_misspellings_are_corrected_in_place(linker):
    assert normalize_query(linker, "diarhea after ibuprofin", "en").corrected == "diarrhea after ibuprofen"


def test_lay_words_become_the_term_or_gain_it(linker):
    query = normalize_query(linker, "😟 dry mouth at night", "en")
    assert query.normalized == "😟 xerostomia at night"
    assert query.expanded == "😟 dry mouth at night xerostomia"


@pytest.mark.parametrize("query", ["", "parking fees", "zorvatinib", "hypokalemia", "MS"])
def test_what_is_right_unknown_or_in_doubt_stays(linker, query):
    assert normalize_query(linker, query, "en").normalized == query


def test_a_long_query_is_refused(linker):
    with pytest.raises(LaytermError, match="at most"):
        normalize_query(linker, "a" * (MAX_QUERY_LENGTH + 1))
