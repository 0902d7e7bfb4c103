"""What is particular to one platform."""

import json
import re

import pytest

from tests.channels.mocks.twilio import OPT_OUT
from tests.channels.person import Person
from tutor.wording import chat_languages, language_file, say


def test_telegram_is_told_the_webhook_and_its_secret_at_start(channel_server, platforms):
    telegram = platforms["telegram"]
    [call] = Person(channel_server, telegram, "setWebhook").wait_for(any)
    given = telegram.credentials()
    assert (call["url"], call["secret_token"]) == (given["webhook_url"], given["secret_token"])


def test_telegram_commands_are_read_as_words(new_person):
    person = new_person("telegram")
    assert person.say("/start from-a-poster").text.startswith("Hello!")
    assert "no words yet" in person.say("/my_words").text


@pytest.mark.parametrize(("code", "lang"), [("de-AT", "de"), ("pt-br", "en")])
def test_telegram_greets_in_the_language_of_the_app(new_person, code, lang):
    person = new_person("telegram")
    message = person.platform.content(person.user, text="/start")
    message["from"]["language_code"] = code
    assert say(lang, "chat.greeting") in person.send(person.platform.signed({"message": message})).text


def test_a_telegram_tap_stops_spinning(new_person):
    person = new_person("telegram")
    tap = person.platform.tap(person.user, "#start")
    query = json.loads(tap.body)["callback_query"]["id"]
    assert person.post(tap).json() == {"method": "answerCallbackQuery", "callback_query_id": query}
    assert "Hello!" in person.send().text


def test_a_signed_request_that_is_no_event_gets_a_clear_error(new_person):
    person = new_person("telegram")
    answer = person.post(person.platform.signed({"message": {"text": "hello"}}))
    assert (answer.status_code, answer.json()["error"]) == (400, "This is not an event that telegram sends.")


def test_slack_gets_its_challenge_back_unless_the_request_is_old(new_person):
    person = new_person("slack")
    body = json.dumps({"type": "url_verification", "challenge": "abc"})
    assert person.post(person.platform.signed(body)).json() == {"challenge": "abc"}
    assert person.post(person.platform.signed(body, age=600)).status_code == 403


def test_slack_markup_is_undone_on_the_way_in_and_stays_text_on_the_way_out(new_person):
    person = new_person("slack")
    event = person.platform.event(person.user, text="<@UBOT> what is <tel:1|zorva>&amp;tinib&lt;5x?")
    assert "zorva&tinib<5x" in person.send(event).text


@pytest.mark.parametrize(
    ("app", "shown"), [("whatsapp", "zor∼va∼tinib"), ("messenger", "zor∼va∼tinib"), ("sms", "zor~va~tinib")]
)
def test_quoted_words_are_not_taken_for_markup(new_person, app, shown):
    assert shown in new_person(app).say("what is zor~va~tinib?").text


def test_an_english_lesson_by_sms_needs_no_unicode(new_person):
    [message] = new_person("sms").say("I have a dry mouth").messages
    assert message.text.isascii()


def test_stop_by_sms_ends_the_quiz_in_silence_and_start_greets(new_person):
    person = new_person("sms")
    person.choose(person.say("I have a dry mouth"), "Quiz me")
    [greeting] = person.send(person.message("Stop"), person.message("START")).messages
    assert greeting.text.startswith("Hello") and "What is the medical word?" not in greeting.text


def test_stop_on_whatsapp_is_answered(new_person):
    person = new_person("whatsapp")
    person.choose(person.say("I have a dry mouth"), "Quiz me")
    assert "no more questions" in person.say("stop").text


@pytest.mark.parametrize("lang", chat_languages())
def test_no_wording_suggests_a_word_that_unsubscribes(lang):
    replies, keywords = language_file(lang, "replies"), "|".join(OPT_OUT)
    assert not {title.upper() for title in replies["button"].values()} & set(OPT_OUT)
    assert not re.search(rf"\b({keywords})\b|[“„\"](?i:{keywords})[.!]?[”“\"]", str(replies))


def test_twilio_is_told_of_a_number_that_is_not_listed(new_person):
    person = new_person("sms")
    answer = person.post(person.platform.signed(person.user, Body="hello", To="+15005550009"))
    assert answer.status_code == 400 and "`twilio_number`" in answer.json()["error"]


def test_messenger_subscribes_only_with_the_verify_token(channel_server):
    def subscribe(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "1158"}
        return channel_server.http.get("/webhooks/facebook/webhook", params=query)

    assert subscribe("chosen-words").text == "1158"
    assert subscribe("other-wörds").status_code == 403


def test_every_event_of_a_messenger_batch_is_answered_in_order(new_person):
    person = new_person("messenger")
    events = [{"postback": {"payload": "GET_STARTED"}}, person.platform.content(text="thank you")]
    first, *_, last = person.send(person.platform.signed(person.user, *events)).messages
    assert first.text.startswith("Hello!") and last.text.startswith("You're welcome")
