import re
from collections import Counter

import pytest

from tests.channels.mocks.base import HANG_UP, Event
from tutor.wording import say

DRY_MOUTH = "I have a dry mouth"
NOT_TEXT = "I can only read text here"


def open_question(person):
    return person.choose(person.say(DRY_MOUTH), "Quiz me")


def test_a_word_is_taught_quizzed_by_number_and_kept(person):
    lesson = person.say(DRY_MOUTH)
    assert "xerostomia" in lesson.text and "Source:" in lesson.text
    question = person.choose(lesson, "Quiz me")
    assert "What is the medical word?" in question.text
    feedback = person.say(question.number_of("xerostomia"))
    assert "That's right!" in feedback.text and "You got 1 of 1" in feedback.text
    assert "xerostomia" in person.choose(feedback, "My words").text


def test_an_answer_delivered_twice_is_graded_once(person):
    answer = person.message(open_question(person).number_of("xerostomia"))
    seen = person.send(answer, answer)
    assert seen.text.count("That's right!") == 1 and "You got 1 of 1" in seen.messages[-1].text
    assert not person.send(answer).messages


@pytest.mark.parametrize("app", ["telegram", "slack", "messenger"])
def test_a_tap_is_graded_once_and_an_old_button_not_at_all(new_person, app):
    person = new_person(app)
    question = open_question(person)
    payload = list(question.buttons.values())[int(question.number_of("xerostomia")) - 1]
    tap = person.platform.tap(person.user, payload)
    seen = person.send(tap, tap)
    assert seen.text.count("That's right!") == 1 and "no longer open" not in seen.text
    assert "no longer open" in person.send(person.platform.tap(person.user, payload)).text


def test_a_photo_gets_a_helpful_reply(person):
    seen = person.say("", photo=True)
    assert NOT_TEXT in seen.text and "In an emergency" in seen.text


def test_a_caption_is_answered_and_the_photo_is_said_to_be_unread(person):
    text = person.say("what is a biopsy?", photo=True).text
    assert text.startswith(NOT_TEXT) and "biopsy" in text.lower()


def test_an_emergency_in_a_caption_still_comes_first(new_person):
    text = new_person("telegram").say("I have crushing chest pain and can't breathe", photo=True).text
    assert text.startswith("This could be an emergency") and NOT_TEXT in text


def test_a_photo_is_refused_in_the_language_of_the_conversation(new_person):
    person = new_person("whatsapp")
    person.say("Was bedeutet das Wort Biopsie in meinem Befund?")
    assert say("de", "refusal.not_text") in person.say("", photo=True).text


def test_only_signed_requests_are_answered(person):
    signed = person.message("hello")
    unsigned = Event(signed.body, {"Content-Type": signed.headers["Content-Type"]})
    for event in (unsigned, person.message("hello", secret="another-clinics-secret")):
        assert person.post(event).status_code == 403
    assert person.send(signed).text.count("Hello!") == 1


def test_edits_echoes_and_receipts_get_no_reply(person):
    assert not person.send(*person.platform.not_messages(person.user)).messages


@pytest.mark.parametrize("fault", ["rate limit", (502, "<h1>Bad Gateway</h1>"), HANG_UP])
@pytest.mark.parametrize("app", ["telegram", "slack", "sms", "messenger"])
def test_a_failed_send_is_retried_before_the_next_reply(new_person, app, fault):
    person = new_person(app)
    person.platform.faults[person.chat] = [person.platform.rate_limit if fault == "rate limit" else fault]
    seen = person.send(person.message("hello"), person.message("thank you"))
    assert seen.text.startswith("Hello!") and seen.messages[-1].text.startswith("You're welcome")
    assert not person.platform.faults[person.chat]


def test_a_refused_send_ends_the_reply_and_is_logged_without_its_words(person):
    before = len(person.server.log())
    person.platform.faults[person.chat] = [person.platform.refusal]
    assert not person.say(DRY_MOUTH).messages
    log = person.server.log()[before:]
    assert f"A call to {person.platform.name} failed" in log
    assert not any(private in log for private in ("mouth", "xerostomia", person.user, "test-"))


@pytest.mark.parametrize("app", ["telegram", "slack", "messenger"])
def test_the_word_list_is_attached_only_when_asked_for(new_person, app):
    person = new_person(app)
    person.say(DRY_MOUTH)
    words = person.say("my words")
    [file] = person.choose(words, "Export my words").files
    assert not words.files and file.startswith("#separator:Comma\r\n") and '"xerostomia"' in file


@pytest.mark.parametrize("app", ["sms", "slack"])
def test_a_word_list_that_cannot_be_attached_comes_as_text(new_person, app):
    person = new_person(app)
    person.say(DRY_MOUTH)
    person.platform.faults[person.chat] = [person.platform.refusal] if app == "slack" else []
    seen = person.say("export my words")
    assert "xerostomia: dry mouth" in seen.text and "CSV" not in seen.text and not seen.files


def test_a_reply_too_long_for_one_sms_arrives_whole(new_person):
    person = new_person("sms")
    terms = ["cardiomegaly", "atelectasis", "splenomegaly", "thrombocytopenia", "osteopenia", "hepatomegaly"]
    when = "on the pictures that were taken this morning, which were compared with those from last spring"
    report = " ".join(f"There is no {term} {when}." for term in terms)
    whole, seen = person.server.say(person.user, report).text, person.say(report)
    assert [message.text[:3] for message in seen.messages] == ["(1/", "(2/"]
    assert Counter(re.findall(r"\w+", whole)) <= Counter(re.findall(r"\w+", seen.text))


def test_a_flood_is_told_once_but_an_emergency_in_it_is_answered(new_person):
    person = new_person("sms")
    flood = [person.message("thank you") for _ in range(24)]
    seen = person.send(*flood, person.message("I have crushing chest pain and can't breathe"))
    assert len(seen.messages) == 20 + 2 and "wait a minute" in seen.messages[-2].text
    assert seen.messages[-1].text.startswith("This could be an emergency")


def test_a_quiz_on_a_long_hebrew_term_has_short_payloads(new_person):
    person = new_person("telegram")
    lesson = person.say("מה זה תסמונת הרגליים חסרות המנוחה?")
    question = person.choose(lesson, say("he", "button.quiz"))
    assert say("he", "button.dont_know") in question.buttons
    assert all(len(payload.encode()) == 11 for payload in question.buttons.values())
    assert "תסמונת הרגליים חסרות המנוחה" in person.choose(question, say("he", "button.dont_know")).text
