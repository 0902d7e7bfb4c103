import pytest

from tests.channels.mocks.telegram import BOT_ID
from tests.channels.person import Person


def joins(person, group):
    return Person(person.server, person.platform, person.user, group)


@pytest.fixture(params=["telegram", "slack"])
def app(request):
    return request.param


@pytest.fixture
def member(new_person, app):
    person = new_person(app)
    return joins(person, person.platform.new_group())


def test_the_bot_speaks_only_when_addressed(member):
    assert not member.send(member.message("what is a biopsy?"), member.message("", photo=True)).messages
    seen = member.say("what is a biopsy?")
    assert "biopsy" in seen.text.lower() and all(message.thread for message in seen.messages)


def test_nothing_from_a_private_chat_shows_in_a_group(member):
    private = joins(member, None)
    private.choose(private.say("I have a dry mouth"), "Quiz me")
    for request in ("tell me more", "my words", "export my words", "my progress", "quiz me"):
        seen = member.say(request)
        assert seen.text and not seen.files
        assert not any(word in seen.text.lower() for word in ("xerostomia", "dry mouth", "mastered"))


def test_a_group_quiz_is_one_members_and_leaves_no_trace(member, new_person, app):
    question = member.choose(member.say("what is xerostomia?"), "Quiz me")
    other = joins(new_person(app), member.group)
    assert "no longer open" in other.choose(question, "I don't know").text
    feedback = member.say(question.number_of("xerostomia")).text
    assert "That's right!" in feedback and "level" not in feedback
    assert "no words yet" in joins(member, None).say("my words").text


def test_on_telegram_a_reply_or_a_named_command_addresses_the_bot(new_person):
    person = new_person("telegram")
    telegram, member = person.platform, joins(person, person.platform.new_group())

    def reply_to(author):
        quoted = {"from": {"id": author}}
        message = telegram.content(member.user, member.group, text="hello", reply_to_message=quoted)
        return telegram.signed({"message": message})

    others = [reply_to(7), member.message("/help@layterm_bot_2"), member.message("/help")]
    assert not member.send(*others).messages
    assert "Hello" in member.send(reply_to(BOT_ID)).text
    assert "biopsy" in member.send(member.message("/explain@layterm_bot biopsy")).text.lower()
