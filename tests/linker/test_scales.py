import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from linker.ner.scales import ScaleFinder
from linker.text import Text


def found(linker, text, lang="en"):
    return {m.text: m.concept.id.removeprefix("lt:") for m in linker.link(text, lang).mentions}


@pytest.mark.parametrize(
    ("text", "written", "entry"),
    [
        ("The letter says T2N0M0.", "T2N0M0", "tnm-staging"),
        ("Stage: ypT1c pN1a cM0, margins clear", "ypT1c pN1a cM0", "tnm-staging"),
        ("Adenocarcinoma, pT3.", "pT3", "tnm-staging"),
        ("Assessment: BI-RADS 4", "BI-RADS 4", "bi-rads"),
        ("my scan came back birads4a", "birads4a", "bi-rads"),
        ("Biopsy shows Gleason 7.", "Gleason 7", "gleason-score"),
        ("Gleason score 3+4=7 on the left", "Gleason score 3+4=7", "gleason-score"),
        ("Glucose 5.2 mmol/L", "mmol/L", "mmol-per-l"),
        ("Glucose 5.2mmol/l", "5.2mmol/l", "mmol-per-l"),
        ("Potassium 5.9 mmol/L H", "H", "high-flag"),
        ("Sodium   131 L   135-145", "L", "low-flag"),
        ("Hb: 9.1 (L)", "L", "low-flag"),
        ("WBC 14.2 H x10^9/L", "H", "high-flag"),
        ("Metformin 500 mg 1-0-1", "1-0-1", "dose-pattern-1-0-1"),
        ("Bisoprolol 1-0-1/2", "1-0-1/2", "dose-pattern"),
        ("Bisoprolol 1-1-0-1", "1-1-0-1", "dose-pattern"),
        ("Bisoprolol 0.5-0-1", "0.5-0-1", "dose-pattern"),
        ("Paracetamol q4-6h", "q4-6h", "hourly-shorthand"),
        ("Vitals q4h", "q4h", "q4h"),
    ],
)
def test_a_notation_links_to_its_entry(linker, text, written, entry):
    assert found(linker, text).get(written) == entry


@pytest.mark.parametrize("lang", ["de", "nl", "he"])
def test_notations_are_the_same_in_every_language(linker, lang):
    assert found(linker, "pT2 N0 M0; 1-0-½", lang) == {"pT2 N0 M0": "tnm-staging", "1-0-½": "dose-pattern"}


@pytest.mark.parametrize(
    "text",
    [
        "Oxygen at 2 L by mask",
        "FVC 3.2 L",
        "Glucose 1 L over 8 H",
        "Vision 6/9 (L)",
        "Lidocaine 10 mg/mL L knee",
        "High signal on T2 at T1",
        "Seen on 1-1-2020, call 1-800-0-1-1",
        "G3 P2-0-1-2",
        "as easy as 1-2-3",
    ],
)
def test_lookalikes_are_no_notation(linker, text):
    assert not list(ScaleFinder(linker.store).find(Text(text, "en")))


def test_the_value_does_not_change_the_explanation(linker):
    for low, high in (("Gleason 6", "Gleason 10"), ("T1N0M0", "T4N3M1"), ("BI-RADS 1", "BI-RADS 5")):
        assert linker.lookup(low).explanation == linker.lookup(high).explanation is not None


def test_od_is_never_guessed(linker):
    (od,) = [m for m in linker.link("Put one drop OD in the eye", "en").mentions if m.text == "OD"]
    assert od.certainty == "torn"


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([*"10-½/., \n(_H\u0301", "L", "mmol/L", "pT2", "N0", "Hb", "😟"])).map("".join)
)
def test_spans_lie_within_the_text(linker, raw):
    text = Text(raw, "en")
    for span in ScaleFinder(linker.store).find(text):
        assert 0 <= span.words.start < span.words.stop <= len(text.words)


@pytest.mark.parametrize(
    ("text", "term"),
    [("swab -ve", "negative"), ("swab +ve", "positive"), ("narrow at L4-L5", "spinal level")],
)
def test_signs_and_spinal_levels(linker, text, term):
    assert linker.link(text, "en").mentions[-1].concept.term == term
