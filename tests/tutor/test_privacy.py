import csv

import pytest

from tutor.my_words import anki_csv
from tutor.store.learners import LearnerStore


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_says_once_what_is_kept(open_chat):
    chat = open_chat(retention_days=30)
    assert "first_use" in chat.say("what is edema").topics
    assert "30 days" in chat.text
    assert "first_use" not in open_chat().say("what is asthma").topics


def test_keeps_the_phrase_but_not_the_message_or_the_sender(open_chat, tmp_path):
    chat = open_chat("+15550100").say("Since Aunt Wilma's party I have a dry mouth", "describe")
    assert b"dry mouth" in stored_bytes(tmp_path)
    for secret in ("Wilma", "15550100"):
        assert secret.encode() not in stored_bytes(tmp_path)
        assert secret not in str(chat.state)
    assert {path.stat().st_mode & 0o077 for path in tmp_path.glob("learners.db*") if path.stat().st_size} == {
        0
    }


def test_forget_me_confirms_then_leaves_no_bytes(quiz, open_chat, tmp_path):
    other = open_chat("bea").say("what is asthma")
    quiz.answer().say("forget me").say("no")
    assert quiz.words()
    quiz.say("forget me").say("yes")
    assert quiz.state is None
    assert b"dry mouth" not in stored_bytes(tmp_path)
    assert b"xerostomia" not in stored_bytes(tmp_path)
    assert list(other.words()) == ["asthma"]


def test_only_the_next_message_can_confirm_erasing(chat):
    button = chat.say("what is edema").say("forget me").buttons["Yes, erase it all"]
    chat.say("what is asthma").say("yes", "affirm")
    assert chat.say(button).topics == ["confirm"]
    assert len(chat.words()) == 2


def test_dont_remember_me_lasts_and_still_allows_a_quiz(open_chat, tmp_path):
    open_chat().say("don't remember me")
    chat = open_chat(collect_reports=True).say("I have a dry mouth", "describe").say("what is zorvatinib")
    assert chat.say("quiz me").answer().payload("feedback")["level"] == 1
    assert "dry mouth" not in str(chat.state)
    assert b"xerostomia" not in stored_bytes(tmp_path)
    assert b"zorvatinib" not in stored_bytes(tmp_path)
    assert list(chat.say("remember me").say("what is edema").words()) == ["edema"]


def test_a_group_keeps_and_shows_nothing(chat):
    chat.say("what is edema")
    chat.state = None
    chat.say("what is asthma", group=True)
    for request in ("my_words", "my_progress", "export_words"):
        assert chat.say("show me", request, group=True).topics == ["group"]
    assert list(chat.words()) == ["edema"]


def test_idle_learners_are_erased(open_chat):
    idle, active = open_chat("ada").say("what is edema"), open_chat("bea").say("what is edema")
    active.wait(days=100)
    active.say("hello", "greet")
    active.tutor.erase_idle(idle.time.timestamp() + 181 * 86_400)
    assert (len(idle.words()), len(active.words())) == (0, 1)


@pytest.mark.parametrize("collect", [False, True])
def test_reports_are_kept_only_where_the_operator_asks(open_chat, collect):
    chat = (
        open_chat(collect_reports=collect)
        .say("what is zorvatinib")
        .say("dry mouth")
        .press("Not what I meant")
    )
    store = LearnerStore(chat.tutor.engine)
    expected = [("not_meant", "dry mouth"), ("unknown", "zorvatinib")] if collect else []
    assert [(report.kind, report.words) for report in store.reports()] == expected
    chat.say("forget me").say("yes")
    assert store.reports() == []


def test_a_button_works_only_where_it_was_offered(open_chat):
    payload = open_chat("ada").say("what is edema").buttons["Tell me more"]
    assert open_chat("bea").say("what is edema").say(payload).topics == ["stale"]


def test_progress_and_export(quiz):
    progress = quiz.answer().say("my progress", "my_progress").payload("progress")
    assert [score["value"] for score in progress["scores"]] == [25, 100, 100, None]
    content = quiz.say("export", "export_words").payload("words")["file"]["content"]
    [(front, back)] = csv.reader(line for line in content.splitlines() if not line.startswith("#"))
    assert front == "xerostomia"
    assert back.startswith("dry mouth: ")


def test_exported_cells_are_never_formulas():
    content = anki_csv([{"term": "=1+1", "everyday": '@x, "y"', "explanation": None}])
    assert next(csv.reader(content.splitlines()[-1:])) == ["'=1+1", '\'@x, "y"']
