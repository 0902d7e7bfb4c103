"""Whole conversations with the real server and its NLU model."""

from functools import partial

import pytest


@pytest.fixture
def say(server, sender):
    return partial(server.say, sender)


@pytest.fixture
def question(say):
    say("I have a dry mouth")
    return say("quiz me").payload("question")


def right_option(question):
    return next(option for option in question["options"] if option["label"] == "Xerostomia")


def scores(say):
    return [score["value"] for score in say("my progress").payload("progress")["scores"]]


def test_teach_and_quiz(say):
    say("my mouth is always dry since the new tablets")
    question = say("quiz me").payload("question")
    assert "dry" in question["prompt"]
    assert say(str(right_option(question)["number"])).payload("feedback")["correct"]
    assert [word["term"] for word in say("show me my words").payload("words")["words"]] == ["xerostomia"]


@pytest.mark.parametrize("words", ["stop", "done", "no more"])
def test_leaving_a_quiz_grades_nothing(say, question, words):
    assert say(words).kinds == ["notice"]
    assert say("1").kinds == ["notice"]
    assert scores(say) == [None] * 4


def test_an_interruption_is_explained_and_the_same_question_asked_once(say, question):
    turn = say("wait, what is a biopsy?")
    assert turn.kinds == ["explanation", "question"]
    assert turn.payload("explanation")["concept"]["term"] == "biopsy"
    assert turn.payload("question") == question
    assert scores(say) == [None] * 4


def test_an_old_button_is_never_graded_against_another_question(say, question):
    button = right_option(question)["payload"]
    say(button)
    second = say("quiz me").payload("question")
    before = scores(say)
    late = say(button)
    assert late.kinds == ["notice", "question"]
    assert late.payload("question") == second
    assert scores(say) == before


def test_a_warning_sign_is_not_an_emergency_and_not_trivial(say):
    turn = say("my poo has been black for days")
    assert turn.kinds[:2] == ["warning", "explanation"]
    assert "doctor today" in turn.text
    assert turn.payload("explanation")["concept"]["term"] == "melena"
    assert "Quiz me" not in [button["title"] for button in turn.buttons]


def test_an_emergency_in_a_quiz(say, question):
    assert say("my husband has collapsed and is not breathing").kinds == ["urgent"]


def test_a_dose_question_is_declined(say):
    turn = say("how much ibuprofen can I take?")
    assert turn.kinds[:2] == ["limit", "explanation"]
    assert "pharmacist" in turn.text


def test_follow_ups(say):
    say("what does dyspnea mean")
    assert "capitals" in say("how would I pronounce that?").text
    assert "made-up sentence" in say("could you use it in a sentence").text
    assert say("tell me more").payload("explanation")["concept"]["term"] == "dyspnea"


def test_progress_survives_a_kill_and_forget_me_leaves_no_bytes(start_server):
    first = start_server()
    first.say("ada", "Since Aunt Wilma's party I have cotton mouth")
    question = first.say("ada", "quiz me").payload("question")
    first.say("ada", right_option(question)["payload"])
    first.process.kill()
    first.process.wait()

    folder = first.home / "learners"
    second = start_server({"database_url": f"sqlite:///{folder / 'learners.db'}"})
    assert second.say("ada", "my words").payload("words")["words"][0]["level"] == 1

    def stored():
        return (
            b"".join(path.read_bytes() for path in folder.iterdir()) + (first.log() + second.log()).encode()
        )

    assert b"cotton mouth" in stored()
    assert b"Wilma" not in stored()
    second.say("ada", "forget me")
    assert second.say("ada", "yes").payload("notice")["topic"] == "forgotten"
    assert b"cotton mouth" not in stored()
    assert b"xerostomia" not in stored().lower()
