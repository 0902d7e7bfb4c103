import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linker.language import detect_language


def found(linker, text, lang):
    return [(m.text, m.concept.names[0]) for m in linker.link(text, lang).mentions]


def only(linker, text, lang):
    (mention,) = linker.link(text, lang).mentions
    return mention


@pytest.mark.parametrize(
    ("lang", "written", "english"),
    [
        ("de", "Oedem", "edema"),
        ("de", "Ödemen", "edema"),
        ("de", "Cholecystektomie", "cholecystectomy"),
        ("de", "Pyelonephritiden", "pyelonephritis"),
        ("de", "M. Crohn", "Crohn disease"),
        ("de", "Morbus Whipple", "Whipple disease"),
        ("de", "A. carotis interna", "internal carotid artery"),
        ("de", "Akromegalie", "acromegaly"),
        ("de", "Leberabszeß", "liver abscess"),
        ("de", "heart failure", "heart failure"),
        ("nl", "adenomen", "adenoma"),
        ("nl", "poliepjes", "polyp"),
        ("nl", "rectumpoliepje", "polyp of rectum"),
        ("nl", "buik pijn", "abdominal pain"),
        ("nl", "ziekte van Whipple", "Whipple disease"),
        ("nl", "feochromocytoom", "pheochromocytoma"),
        ("he", "סוּכֶּרֶת", "diabetes mellitus"),
        ("he", "והבחילות", "nausea"),
        ("he", "אקרומגליה", "acromegaly"),
        ("he", "נטליזומאב", "natalizumab"),
        ("he", "בנאטאליזומב", "natalizumab"),
        ("he", "דה-מיאלינציה", "demyelination"),
        ("he", "HbA1c", "hemoglobin A1c"),
    ],
)
def test_a_name_is_found_and_looked_up_in_any_form(linker, lang, written, english):
    assert found(linker, f"({written})", lang) == [(written, english)]
    assert linker.lookup(written, lang).concept.names[0] == english


@pytest.mark.parametrize(
    ("lang", "text", "english"),
    [
        ("de", "abends sind meine Knöchel ganz dick", "peripheral edema"),
        ("de", "beim Pinkeln brennt es wie Feuer", "dysuria"),
        ("nl", "mijn mond is de hele tijd kurkdroog", "xerostomia"),
        ("nl", "na het avondeten brandt het achter mijn borstbeen", "pyrosis"),
        ("he", "אני קם שלוש פעמים בלילה לשירותים", "nocturia"),
    ],
)
def test_a_description_finds_its_symptom(linker, lang, text, english):
    mention = only(linker, text, lang)
    assert (mention.concept.names[0], mention.match, mention.certainty) == (english, "described", "sure")
    assert mention.concept.lang == mention.explanation.lang == lang


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("de", "Das Gift im Garten ist nichts für ein Kind"),
        ("de", "Die Wirtschaftskrise und der Vormund"),
        ("de", "Ich habe gut geschlafen"),
        ("de", "Ich nehme jetzt Zorvatinib"),
        ("de", "Mein Chef geht mir auf die Nerven"),
        ("de", "Mein Handy ist kaputt"),
        ("nl", "Dat is gelukkig achter de rug"),
        ("nl", "Dat is een slim plan voor de room"),
        ("he", "הלכתי היום לסופר עם אחותי וקנינו עגבניות"),
        ("he", "הרופא טס לאוקראינה עם הצרפתים"),
    ],
)
def test_everyday_and_invented_words_are_left_alone(linker, lang, text):
    assert found(linker, text, lang) == []


def test_an_everyday_word_needs_a_medical_context(linker):
    assert found(linker, "Das Gefäß steht im Schrank", "de") == []
    assert ("Gefäß", "blood vessel") in found(linker, "Ein Thrombus verschließt das Gefäß", "de")


def test_als_is_a_dutch_word_and_in_capitals_a_disease(linker):
    assert found(linker, "Als ik opsta ben ik duizelig.", "nl") == [("duizelig", "dizziness")]
    assert found(linker, "Mijn oom heeft ALS.", "nl") == [("ALS", "amyotrophic lateral sclerosis")]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_offsets_hold_in_either_normal_form(linker, form):
    text = unicodedata.normalize(form, "😟😟 Große Übelkeit,\r\nund Ödem")
    quoted = [text[m.start : m.end] for m in linker.link(text, "de").mentions]
    assert [unicodedata.normalize("NFC", words) for words in quoted] == ["Übelkeit", "Ödem"]


def test_a_compound_with_only_its_head_known_is_marked_broader(linker):
    mention = only(linker, "Nasenflügelabszess", "de")
    assert (mention.concept.names[0], mention.certainty) == ("abscess", "broader")


def test_a_prefix_that_reverses_the_meaning_stops_the_head(linker):
    assert found(linker, "Pseudoappendizitis", "de") == []


def test_compounds_that_share_a_head_are_each_found(linker):
    assert [name for _, name in found(linker, "Laryngo- oder Bronchospasmus", "de")] == [
        "laryngospasm",
        "bronchospasm",
    ]


@pytest.mark.parametrize(
    ("lang", "text", "assertion"),
    [
        ("de", "Ödeme: keine", "absent"),
        ("de", "Thromboserisiko", "hypothetical"),
        ("de", "tumorfrei", "absent"),
        ("nl", "ik heb geen bloed in mijn plas", "absent"),
        ("nl", "ik heb geen trek meer in eten", "present"),
    ],
)
def test_what_is_denied_or_only_feared_is_not_present(linker, lang, text, assertion):
    assert only(linker, text, lang).assertion == assertion


@pytest.mark.parametrize(("lang", "written"), [("de", "Hypokaliämie"), ("he", "היפוקאלמיה")])
def test_near_twins_stay_apart(linker, lang, written):
    assert found(linker, written, lang) == [(written, "hypokalemia")]


def test_a_misspelling_shows_its_correction(linker):
    assert only(linker, "Obstipaton", "de").correction == "Obstipation"


@settings(max_examples=60)
@given(
    st.sampled_from(["de", "nl", "he"]),
    st.lists(
        st.sampled_from(
            [*"-., \n/'ßו😟\u0308", "M", "Ödem", "kein", "ik", "pijn", "כאב", "לי", "Nerven", "7"]
        )
    ),
)
def test_mentions_quote_the_text_and_never_overlap(linker, lang, pieces):
    text, end = "".join(pieces), 0
    for mention in linker.link(text, lang).mentions:
        assert end <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        end = mention.end


@pytest.mark.parametrize(
    ("text", "default", "lang"),
    [
        ("Was ist ein Ödem?", "en", "de"),
        ("wat is dyspneu", "de", "nl"),
        ("what is anemia", "he", "en"),
        ("מה זה deep vein thrombosis", "en", "he"),
        ("Bonjour, je voudrais savoir ce que veut dire ce mot", "en", "fr"),
        ("me duele la cabeza", "nl", "es"),
        ("у меня болит голова", "he", "ru"),
        ("عندي صداع", "en", "ar"),
    ],
)
def test_a_sentence_shows_its_language(text, default, lang):
    assert detect_language(text, default) == lang


@pytest.mark.parametrize("default", ["en", "de", "nl", "he"])
@pytest.mark.parametrize(
    "text",
    ["", "2", "ok", "HbA1c", "shortness of breath", "torsades de pointes", "petit mal", "TNF α", "c/o SOB"],
)
def test_short_turns_and_bare_terms_keep_the_language(text, default):
    assert detect_language(text, default) == default
