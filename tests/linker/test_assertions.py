import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index.tables import languages
from linker.assertions import Target, assertions
from linker.text import Text

MARKED = re.compile(r"\[([^]/]+)(?:/(\w+))?(?:/(\w+))?\]")  # [words/assertion/type]

CASES = {
    "en": [
        "[Oedema/absent]: none",
        "[Oedema/absent]\tNo\n[Fever]\tYes",
        "[Pneumonia]: no [effusion/absent].",
        "No evidence of [malignancy/absent].[Hepatomegaly] is seen.",
        "No evidence was found of [malignancy/absent].",
        "No evidence that the lump is [malignant/unclear].",
        "No [fever/absent], mild [cough].",
        "No [fever/absent], [cough/unclear].",
        "no [fever/absent]\n[cough]",
        "No, I have [asthma].",
        "Denies [fever/absent], [chills/absent], [nausea/absent].",
        "She denies [fever/absent], endorses [chills].",
        "The [tumor] was cut free. It was teased free of [adhesions]. He is [pain/absent] free.",
        "There was no difficulty passing the [stricture/unclear].",
        "No [hepatitis B/absent]. [Asthma] since childhood.",
        "No significant change in the [aneurysm].",
        "No [bleeding/absent] from the [ulcer/unclear].",
        "No [fracture/absent] of the [femur/present/anatomy].",
        "No [mass/absent] to suggest [cancer/absent].",
        "No [pain/unclear] relief.",
        "The [tumour/unclear] margin is not seen.",
        "The [nodule] was not seen on the prior study.",
        "[Metastases/absent] in the [liver/present/anatomy] are not seen.",
        "She has [asthma] and [pneumonia/absent] was ruled out.",
        "[Sepsis/absent] [ruled out/unclear].",
        "The [biopsy/present/test] was [negative/unclear]. [HIV/absent] negative.",
        "Non-[small cell lung cancer/unclear]. Triple negative [breast cancer/unclear].",
        "[Breast cancer/unclear] [HER2/present/test] negative",
        "[Carcinoma] with [perineural invasion/absent] not identified.",
        "No resolution of [pneumonia/unclear]. No shrinkage of [tumour/unclear].",
        "No episodes of [syncope/absent].",
        "Without [chemotherapy/absent/drug] the [cancer/unclear] spreads.",
        "Denies [fever/absent] and [cough/unclear] is better.",
        "[Appendectomy/past/procedure] in 2004. [Asthma] since 2004.",
        "There is probably no [fracture/unclear].",
        "Possible [pneumonia/possible], [diabetes]. ?[HTN/possible]",
        "[Stranding], which may represent an [abscess/possible].",
        "A 2-day history of [fever]. History of [stroke/past] and [gout/past].",
        "FAMILY HISTORY: [Diabetes/other_person]. [Gout/other_person].EXAM: [Rash].",
        "My mother has [diabetes/other_person] and I have [asthma].",
        "His mother reports [fever].",
        "This may cause [nausea/hypothetical], [rash/hypothetical] or [fever/hypothetical].",
        "Tell your doctor if you have:\n- [asthma/hypothetical]\n- [gout/hypothetical]\n\nYou have [acne].",
        "4. Possible side effects\n\nSee below.\n\n[Gout/hypothetical]\n\n5. How to store it\n\n[Acne]",
        "I [can't sleep] and have a [headache].",
        "I have [no appetite] and [nausea].",
        "I am not [dizzy/absent]. I don't think it is [cancer/unclear].",
    ],
    "de": [
        "[Ödeme/absent]: keine",
        "[Ödeme]: keine Zunahme",
        "Z. n. [Appendektomie/past]. V. a. [Pneumonie/possible]. Z.n. [Apoplex/past]",
        "Nicht [kleinzelliges Karzinom/unclear]. Mir ist nicht [übel/absent].",
        "Beschwerden, v. a. [Husten].",
        "Kein Nachweis von\n[Metastasen/absent], aber [Aszites].",
        "Ein [Erguss/absent] ist nicht nachweisbar. Eine [Sepsis/possible] kann nicht ausgeschlossen werden.",
        "Eine [Embolie/absent] konnte ausgeschlossen werden.",
        "Weder [Fieber/absent] noch [Husten/absent]. Evtl. [Gicht/possible].",
        "Meine Mutter hat [Diabetes/other_person]. Es kann [Übelkeit/hypothetical] verursachen.",
        "Risiken sind [Blutung/hypothetical], aber auch [Sepsis/hypothetical], und er hat [Gicht].",
        "Die Risiken wurden erklärt. Dazu zählen [Blutung/hypothetical] und die [Sepsis/hypothetical].",
        "Gebrauchsinformation: Information für Patienten\n\n[Gicht/hypothetical].\n\nIch habe [Fieber].",
        "Gelegentlich\n\n• [Gicht/hypothetical]\n\n• [Akne/hypothetical]\n\nEr hat [Fieber].",
        "[Narbe/possible] vs. [Tumor/possible]. Im Jahr 2004 erlitt er einen [Apoplex/past].",
    ],
    "nl": [
        "Als ik opsta ben ik [duizelig]. Mijn oom heeft [ALS/other_person].",
        "Geen aanwijzingen voor [maligniteit/absent], wel [oedeem].",
        "Wsch. [pneumonie/possible]. St. na [appendectomie/past]. [Koorts/absent]: nee",
        "[Sepsis/possible] kan niet worden uitgesloten. [Embolie/absent] is uitgesloten.",
        "De risico's zijn besproken. Dit zijn [bloeding/hypothetical] en de [sepsis/hypothetical].",
        "Bijsluiter: informatie voor de patiënt\n\n[Jicht/hypothetical].\n\nIk heb [koorts].",
        "Neem contact op bij:\n\n- [koorts/hypothetical]\n\n- [pijn/hypothetical]\n\nU heeft [jicht].",
        "[Litteken/possible] versus [tumor/possible]. In 2004 kreeg hij een [beroerte/past].",
    ],
    "he": [
        "אין עדות [לממאירות/absent], אך יש [בצקת].",
        "[שיעול] וללא [חום/absent] או [בחילה/absent].",
        "לא ניתן לשלול [אלח דם/possible]. חשד [לדלקת ריאות/possible].",
        "[בצקת/absent]: אין",
        "אין [דימום/absent] [בגידול/unclear].",
        "לאמא שלי יש [סוכרת/other_person]. התרופה עלולה לגרום [לבחילה/hypothetical].",
        "הוסברו הסיכונים. אלה כוללים [דימום/hypothetical], אך גם [זיהום/hypothetical].",
        "עלון לצרכן\n\n[בחילה/hypothetical].\n\nאני עם [חום].",
        "בשנת 2004 עבר [שבץ/past]. יש [בצקת].",
    ],
}
CASES["en"] += (Path(__file__).parent / "assertion_passages.txt").read_text("utf-8").split("\n====\n")[1:]


@pytest.mark.parametrize(
    ("lang", "marked"), [(lang, case) for lang in CASES for case in CASES[lang]], ids=lambda text: text[:40]
)
def test_cues_reach_the_right_mentions(lang, marked):
    targets, expected = [], []
    for mark in MARKED.finditer(marked):
        start = len(MARKED.sub(r"\1", marked[: mark.start()]))
        targets.append(Target(start, start + len(mark[1]), mark[3] or "disease"))
        expected.append(mark[2] or "present")
    assert assertions(Text(MARKED.sub(r"\1", marked), lang), targets) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I have asthma. I don't get migraines, reflux or palpitations.", ["present", *["absent"] * 3]),
        ("Oedema: none", ["absent"]),
        ("I have no appetite", ["present"]),
        ("I can't sleep", ["present"]),
        ("my mouth isn't dry", ["absent"]),
        ("my poo is not black", ["absent"]),
        ("my lips are not blue", ["unclear"]),
        ("I don't feel sick", ["absent"]),
    ],
)
def test_the_linker_sets_assertions(linker, text, expected):
    assert [mention.assertion for mention in linker.link(text, "en").mentions] == expected


def test_scope_and_false_cues(linker):
    mentions = linker.link("No cough but I am wheezing. Sepsis cannot be ruled out.", "en").mentions
    said = {mention.text: mention.assertion for mention in mentions}
    assert (said["cough"], said["wheezing"], said["Sepsis"]) == ("absent", "present", "possible")


PIECES = ["no", "not", "keine", "geen", "אין", "if", "or", "x", "Z. n.", ":", ",", "?", ".", "\n", "\t", " "]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES)), st.sampled_from(languages()))
def test_nothing_before_a_new_paragraph_denies_what_it_states(pieces, lang):
    before = " ".join(pieces) + " x.\n\n"
    target = Target(len(before), len(before) + 4, "disease")
    assert assertions(Text(before + "Gout.", lang), [target]) != ["absent"]


@pytest.mark.parametrize("text", ["my heart is not racing", "my legs are not swollen", "my poo is not dark"])
def test_a_denied_description_is_never_present(linker, text):
    problems = [m for m in linker.link(text, "en").mentions if m.concept.type in ("symptom", "disease")]
    assert "present" not in [mention.assertion for mention in problems]
