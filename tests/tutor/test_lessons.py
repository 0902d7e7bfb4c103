import pytest

from tutor.routing import REQUESTS

REPORT = (
    "CT chest. No evidence of malignancy. Mild cardiomegaly with a small pleural effusion. "
    "There is atelectasis at both bases. No pneumothorax. Hepatomegaly and splenomegaly are noted."
)


def test_teaches_the_term_behind_the_patients_words(chat):
    card = chat.say("my mouth is always dry since the new tablets", "describe").payload("explanation")
    assert chat.taught == ["xerostomia"]
    assert f"“{card['phrase']}”" in card["lead"]
    assert card["concept"]["pronunciation"] in card["lead"]
    assert [part["meaning"] for part in card["parts"]][:2] == ["dry", "mouth"]
    assert "can't tell the cause" in card["note"]
    assert card["explanation"]["source"] in chat.text
    assert list(chat.buttons) == ["Quiz me", "Tell me more", "Not what I meant"]


@pytest.mark.parametrize(
    "question",
    [
        "what is edema?",
        "What does oedema mean",
        "define edema please",
        "edema",
        "what's the word edema mean?",
    ],
)
def test_explains_a_word_without_a_disclaimer(chat, question):
    assert chat.say(question, "ask_meaning").taught == ["edema"]
    assert "limit" not in chat.kinds
    assert len(chat.payload("explanation")["explanation"]["text"].split()) <= 50


@pytest.mark.parametrize("request_", REQUESTS)
def test_an_unsure_intent_does_not_stop_the_lesson(chat, request_):
    assert chat.say("they found cardiomegaly", request_, confidence=0.45).taught == ["cardiomegaly"]


@pytest.mark.parametrize("request_", ["greet", "thanks", "out_of_scope", "deny", "stop", "privacy"])
def test_a_confidently_wrong_intent_does_not_either(chat, request_):
    assert chat.say("they found cardiomegaly", request_).taught == ["cardiomegaly"]


@pytest.mark.parametrize(
    ("text", "request_"),
    [("erase my words", "forget_me"), ("dumb it down", "simpler"), ("I forget", "dont_know")],
)
def test_the_wording_of_a_request_is_not_a_symptom(chat, text, request_):
    assert chat.say(text, request_).kinds == ["notice"]


def test_a_symptom_beside_a_request_is_still_taught(chat):
    assert chat.say("thanks, and my mouth is always dry", "thanks").taught == ["xerostomia"]


def test_shows_a_correction(chat):
    chat.say("diarhea after ibuprofin", "describe")
    assert chat.taught == ["diarrhea", "ibuprofen"]
    assert "“diarhea” as “diarr" in chat.text


def test_offers_the_senses_and_keeps_only_the_one_picked(chat):
    options = chat.say("What is MS?", "ask_meaning").payload("choice")["options"]
    assert len(options) > 1
    assert chat.words() == {}
    chat.say("the second one", "choose")
    assert options[1]["label"].lower().startswith(chat.taught[0].lower())
    assert list(chat.words()) == chat.taught


@pytest.mark.parametrize("text", ["They put me on zorvatinib.", "what is zorvatinib"])
def test_says_that_it_does_not_know_a_word(chat, text):
    assert chat.say(text, "describe").topics == ["unknown_word"]
    assert "zorvatinib" in chat.text


def test_marks_a_reading_from_word_parts(chat):
    chat.say("what is xeroglossitis", "ask_meaning")
    assert chat.kinds == ["notice"]
    assert "tongue" in chat.text
    assert "may be wrong" in chat.text


def test_a_report_comes_a_few_terms_at_a_time(chat):
    chat.say(REPORT, "describe")
    first, cards = chat.taught, chat.all("explanation")
    assert len(first) == 3
    while "More words" in chat.buttons:
        cards += chat.say("more", "more").all("explanation")
    by_term = {card["concept"]["term"]: card for card in cards}
    assert len(by_term) == len(cards) >= 7
    assert "pneumothorax" not in first
    assert "not found" in by_term["pneumothorax"]["note"]
    assert "“No pneumothorax.”" in by_term["pneumothorax"]["note"]
    assert by_term["cardiomegaly"]["note"] == ""


def test_a_denied_finding_is_worded_as_such_and_not_kept_as_a_quote(chat):
    card = chat.say("No evidence of malignancy.", "describe").payload("explanation")
    assert "Your text says this was not found. It says: “No evidence of malignancy.”" in card["note"]
    assert "evidence" not in str(chat.state)


@pytest.mark.parametrize(
    ("question", "request_"),
    [
        ("How many pills of ibuprofen can I take?", "ask_advice"),
        ("Does bronchitis turn into pneumonia?", "ask_about"),
        ("Is lipase related to pancreatitis or cholecystitis or cystic fibrosis.", "describe"),
        ("Is prednisone a steroid", "ask_meaning"),
        ("What is the best hypertension treatment for diabetics?", "ask_meaning"),
        ("What is warfarin? Can I have it with aspirin?", "ask_meaning"),
    ],
)
def test_declines_a_question_before_explaining_its_words(chat, question, request_):
    chat.say(question, request_)
    assert chat.kinds[0] == "limit"
    assert "not an answer" in chat.messages[0].text
    assert chat.taught


def test_jargon_in_an_explanation_can_be_tapped(chat):
    chat.say("what is cirrhosis", "ask_meaning")
    while not chat.payload("explanation")["terms"]:
        chat.press("Tell me more")
    card = chat.payload("explanation")
    term = card["terms"][0]
    assert card["explanation"]["text"][term["start"] : term["end"]] == term["text"]
    assert chat.say(term["payload"]).payload("explanation")["concept"]["id"] != card["concept"]["id"]


def test_senses_of_one_word_are_told_apart(chat):
    options = [line[3:] for line in chat.say("what is a capsule").text.splitlines() if line[1:3] == ". "]
    assert len(set(options)) == len(options) > 1
