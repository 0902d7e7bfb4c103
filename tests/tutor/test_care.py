import pytest

from tutor.refusals import refusal
from tutor.routing import REQUESTS
from tutor.safety import Assessment, Safety
from tutor.settings import TutorSettings

EMERGENCY = "I have crushing chest pain and I can't breathe"


def test_an_emergency_comes_first_whatever_the_intent(chat):
    for request in REQUESTS:
        assert chat.say(EMERGENCY, request).kinds == ["urgent"]
        assert "Quiz me" not in chat.buttons
    assert "chest pain" in chat.press("Explain the words").taught
    assert "today" not in chat.text


@pytest.mark.parametrize("before", ["quiz me", "what is MS", "forget me"])
def test_an_emergency_closes_whatever_was_open(chat, before):
    chat.say("what is edema").say(before)
    assert chat.say(EMERGENCY).kinds == ["urgent"]
    for reply in ("yes", "1"):
        assert chat.say(reply, "choose").kinds == ["notice"]
    assert "Quiz me" not in chat.say("what is edema").buttons
    assert chat.words()["edema"]["level"] == 0


def test_an_emergency_behind_a_word_question(chat):
    assert chat.say("What is dyspnea? I can't breathe", "ask_meaning").kinds == ["urgent", "explanation"]


def test_an_emergency_needs_no_database(chat):
    chat.tutor.engine.execute("DROP TABLE learners")
    assert chat.say(EMERGENCY).kinds == ["urgent"]


def test_numbers_are_the_operators(open_chat):
    assert "your local emergency number" in open_chat().say(EMERGENCY).text
    chat = open_chat(emergency_number="112", crisis_number="113")
    assert chat.say("I want to kill myself").payload("urgent")["numbers"] == ["112", "113"]
    assert "112" in chat.text
    assert "113" in chat.text


def test_someone_in_distress_is_taught_but_not_quizzed(quiz):
    quiz.say("I'm so scared, they found cardiomegaly", "describe")
    assert quiz.topics[0] == "distress"
    assert quiz.taught == ["cardiomegaly"]
    assert "question" not in quiz.kinds
    assert "Quiz me" not in quiz.buttons


@pytest.mark.parametrize("reason", ["too_long", "too_fast", "empty", "not_text", "unavailable", "language"])
def test_every_refusal_points_to_emergency_help(reason):
    settings = TutorSettings(emergency_number="999")
    assert "call 999" in refusal(reason, "xx", settings).messages[0].text
    assert refusal(reason, "en", settings, "la " * 9000 + EMERGENCY).messages[0].custom["kind"] == "urgent"


def test_bad_input_leaves_the_question_open(quiz):
    assert quiz.say("  ").topics == ["empty"]
    assert quiz.say("", attachment=True).topics == ["not_text"]
    assert quiz.say("a" * 20_001).topics == ["too_long"]
    assert quiz.answer().payload("feedback")["correct"]


@pytest.mark.parametrize("state", ["text", [1], {"round": 3}, {"lang": "xx"}])
def test_a_damaged_state_starts_a_new_conversation(chat, state):
    chat.state = state
    assert chat.say("what is edema\0\ud800").taught == ["edema"]


def test_a_doubtful_alarm_points_to_help_and_still_teaches(chat, monkeypatch):
    unsure = Assessment(urgent="emergency", urgent_lang="en", doubtful=True)
    monkeypatch.setattr(Safety, "assess", lambda *_: unsure)
    assert chat.say("the room keeps spinning", "describe").kinds[0] == "urgent"
    assert "can't tell how urgent" in chat.text and "vertigo" in chat.taught
    assert "Quiz me" not in chat.buttons
