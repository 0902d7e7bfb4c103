import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data import DATA
from index.errors import LaytermError
from index.tables import read_table
from linker import MAX_TEXT_LENGTH


def terms(linker, text):
    return [mention.concept.term for mention in linker.link(text, "en").mentions]


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("my mouth is always dry since the new tablets", "xerostomia"),
        ("the room keeps spinning", "vertigo"),
        ("sorry but there's a constant whistling noise in both my ears", "tinnitus"),
        ("my skin itches like mad", "pruritus"),
        ("I have no appetite", "anorexia"),
    ],
)
def test_a_description_gets_the_doctors_word(linker, text, term):
    mention = linker.link(text).mentions[0]
    assert (mention.concept.term, mention.certainty, mention.jargon) == (term, "sure", False)
    assert mention.explanation.source


@pytest.mark.parametrize(
    "text",
    [
        "Is that all?",
        "You are in the high-risk group.",
        "They put me on zorvatinib.",
        "cold weather",
        "back in five",
    ],
)
def test_everyday_and_unknown_words_get_no_concept(linker, text):
    assert terms(linker, text) == []


def test_shorthand(linker):
    found = terms(linker, "L knee effusion, c/o SOB")
    assert "dyspnea" in found
    assert any("effusion" in term for term in found)


def test_several_senses_are_offered_likeliest_first(linker):
    mention = linker.lookup("MS")
    assert (mention.concept.term, mention.certainty) == ("multiple sclerosis", "torn")
    assert "mitral stenosis" in [concept.term for concept in mention.alternatives]


def test_context_chooses_an_abbreviations_sense(linker):
    (mention, *_) = linker.link("Her MS has narrowed the heart valve and causes a murmur.").mentions
    assert mention.concept.term == "mitral stenosis"


def test_an_abbreviation_defined_in_the_text_keeps_that_sense(linker):
    assert (
        terms(linker, "She has mitral stenosis (MS). Her MS is the reason for this letter.")[-1]
        == "mitral stenosis"
    )


def test_an_abbreviation_defined_as_something_unknown_is_left_alone(linker):
    assert terms(linker, "We used the mood score (MS). The MS was written down.") == []


def test_dosing_shorthand_with_several_senses_is_never_guessed(linker):
    (mention,) = [m for m in linker.link("Put one drop in the eye OD").mentions if m.text == "OD"]
    assert mention.certainty == "torn"


def test_misspellings_are_found_and_their_correction_shown(linker):
    mentions = linker.link("diarhea after ibuprofin").mentions
    assert [(m.match, m.correction) for m in mentions] == [
        ("misspelt", "diarrhea"),
        ("misspelt", "ibuprofen"),
    ]


@pytest.mark.parametrize(
    ("word", "twin"),
    [
        ("hypokalemia", "hyperkalemia"),
        ("hypokalimia", "hyperkalemia"),
        ("ilium", "ileum"),
        ("mastotomy", "mastectomy"),
        ("thyroidotomy", "thyroidectomy"),
        ("zosartan", "losartan"),
        ("fluvoxetine", "fluoxetine"),
    ],
)
def test_near_twins_are_never_corrected_into_each_other(linker, word, twin):
    assert twin not in terms(linker, f"The letter says {word}.")


@pytest.mark.parametrize(
    "text", ["I get heartburn after dinner", "my chest whistles when I breathe out", "I am always thirsty"]
)
def test_a_symptom_never_becomes_a_diagnosis(linker, text):
    assert {mention.concept.type for mention in linker.link(text).mentions} == {"symptom"}


def test_a_nested_name_is_one_mention(linker):
    assert terms(linker, "chronic kidney disease") == ["chronic kidney disease"]


def test_an_everyday_word_beside_its_medical_twin(linker):
    assert terms(linker, "I'll be back; my back pain is worse.") == ["back pain"]


def test_offsets_point_at_the_word_itself(linker):
    assert [(m.start, m.end) for m in linker.link("After painting I had pain.").mentions] == [(21, 25)]


def test_the_last_line_of_a_long_text_is_read(linker):
    text = "The weather was fine and we went along the river for a while.\n" * 900 + "thrombocytopenia"
    assert linker.link(text).mentions[-1].concept.term == "thrombocytopenia"


def test_a_clinic_sense_is_given_when_asked_for(linker):
    assert linker.lookup("occult").concept.type == "descriptor"
    assert terms(linker, "She reads books about the occult and wizards.") == []


def test_bad_input_is_refused(linker):
    for text, lang in [("a" * (MAX_TEXT_LENGTH + 1), "en"), (b"bytes", "en"), ("fever", "xx")]:
        with pytest.raises(LaytermError):
            linker.link(text, lang)
    assert linker.link("").mentions == ()


def test_similar_concepts_are_no_kin(linker):
    pain = linker.lookup("back pain").concept
    others = linker.similar(pain, "en", 8)
    assert len(others) == 8
    assert all(
        other.type == "symptom" and other.term not in ("pain", "back pain", "low back pain")
        for other in others
    )


PIECES = [
    "fever",
    "dry mouth",
    "Ödem",
    "O\u0308dem",
    "😟",
    "\r\n",
    "SOB",
    "b.i.d.",
    "no",
    "'s",
    "\u200b",
    "\ud800",
    "כאב",
]


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    st.lists(st.sampled_from([*PIECES, " ", " ", ". ", ", "]) | st.text(max_size=3), max_size=14).map("".join)
)
def test_mentions_are_ordered_slices_of_any_text(linker, text):
    end = 0
    for mention in linker.link(text).mentions:
        assert end <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        assert 0 < mention.confidence <= 1
        end = mention.end


def test_the_hash_seed_changes_nothing(linker):
    text = "MS and PE; my hands keep shaking, diarhea after ibuprofin, the room keeps spinning"
    program = f"import json, linker; print(json.dumps(linker.Linker.open().link({text!r}).to_json()))"
    for seed in ("1", "2"):
        environment = {**os.environ, "PYTHONHASHSEED": seed, "LAYTERM_INDEX": str(linker.folder)}
        output = subprocess.check_output([sys.executable, "-c", program], env=environment)
        assert json.loads(output) == linker.link(text).to_json()


def test_a_known_word_with_a_new_prefix_is_no_misspelling(linker):
    assert all(m.match != "misspelt" for m in linker.link("There is an intravertebral cleft.").mentions)


def test_a_reports_measurements_are_no_findings(linker):
    report = "Temperature 36.8, pulse 72. Weight 180 pounds. Her feet are pink and she lives alone. " * 12
    assert not [
        m.concept.term for m in linker.link(report, "en").mentions if m.concept.type in ("symptom", "disease")
    ]


def test_mentions_are_normalised_in_bulk(linker):
    *known, empty, unrelated = linker.normalise(
        ["Dry mouth", "no spit in my mouth at all", "SOB", "dry mouths", "", "a nice day out"]
    )
    assert [own.concept.term for own in known] == ["xerostomia", "xerostomia", "dyspnea", "xerostomia"]
    assert {own.certainty for own in known} == {"sure"} and empty is None
    assert not unrelated or unrelated.confidence < 0.3


@pytest.mark.parametrize(
    ("text", "term", "certainty"),
    [("a herniated loop", "herniation", "sure"), ("suprapelvic", "pelvis", "broader")],
)
def test_a_derived_word_finds_its_base(linker, text, term, certainty):
    assert (term, certainty) in [(m.concept.term, m.certainty) for m in linker.link(text, "en").mentions]


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("I have a smelly yellow discharge", "lt:discharge"),
        ("He went home on the day of discharge.", "lt:discharge-hospital"),
        ("She has MS and uses a wheelchair", "lt:multiple-sclerosis"),
        ("I've got a cavity in my back tooth", "lt:dental-caries"),
    ],
)
def test_the_sentence_chooses_the_sense(linker, text, concept):
    assert (concept, "sure") in [(m.concept.id, m.certainty) for m in linker.link(text, "en").mentions]


def test_every_sense_cue_belongs_to_an_entry(linker):
    ids = [row["id"] for row in read_table(DATA / "en" / "sense-cues.tsv", "id", "cues")]
    assert len(ids) == len(set(ids))
    assert not [own for own in ids if not linker.store.concept(f"lt:{own}")]


def test_a_normal_finding_is_not_its_opposite(linker):
    assert "anisocoria" not in terms(linker, "Pupils are equal and reactive.")
    assert "anisocoria" in terms(linker, "my pupils are not equal")


def test_a_medical_word_in_a_figure_of_speech_is_left_alone(linker):
    assert terms(linker, "The company is haemorrhaging cash") == []
    assert "hemorrhage" in terms(linker, "She was haemorrhaging after the birth")
