from datetime import datetime, timedelta, timezone
from json import dumps, loads

import pytest

from tutor import Turn, Tutor
from tutor.settings import TutorSettings


class Chat:
    """One learner talking to a real tutor. The tests stand in for the NLU model by naming the request."""

    def __init__(self, tutor, learner="ada"):
        self.tutor, self.learner = tutor, learner
        self.state, self.time = None, datetime.now(timezone.utc)

    def say(self, text, request="unclear", **details):
        self.time += timedelta(seconds=5)
        reply = self.tutor.respond(Turn(self.learner, text, request, time=self.time, **details), self.state)
        self.state = loads(dumps(reply.state))
        self.messages = reply.messages
        self.text = "\n".join(message.text for message in reply.messages)
        self.kinds = [message.custom["kind"] for message in reply.messages]
        self.topics = [message.custom.get("topic") for message in reply.messages]
        self.buttons = {b["title"]: b["payload"] for message in reply.messages for b in message.buttons}
        self.taught = [card["concept"]["term"] for card in self.all("explanation")]
        return self

    def all(self, kind):
        return [message.custom for message in self.messages if message.custom["kind"] == kind]

    def payload(self, kind):
        assert kind in self.kinds, self.text
        return self.all(kind)[0]

    def press(self, title):
        return self.say(self.buttons[title])

    def wait(self, **time):
        self.time += timedelta(**time)

    def words(self):
        """The word list by term, read in another conversation."""
        other = Chat(self.tutor, self.learner).say("my words", "my_words")
        return {word["term"]: word for payload in other.all("words") for word in payload["words"]}

    def answer(self, right=True):
        question = self.state["round"]["question"]
        if "options" not in question:
            return self.say(self.tutor._linker.store.concept(question["concept"]).term if right else "banana")
        picks = [option["command"]["concept"] == question["concept"] for option in question["options"]]
        return self.say(str(picks.index(right) + 1), "choose")


@pytest.fixture
def open_chat(linker, tmp_path):
    """open_chat(learner, **settings): each call starts a tutor anew, on the same database."""
    tutors = []

    def start(learner="ada", **settings):
        settings.setdefault("database_url", f"sqlite:///{tmp_path / 'learners.db'}")
        tutors.append(Tutor(linker, TutorSettings(**settings)))
        return Chat(tutors[-1], learner)

    yield start
    for tutor in tutors:
        tutor.engine.dispose()


@pytest.fixture
def chat(open_chat):
    return open_chat()


@pytest.fixture
def quiz(chat):
    """A chat with a question on xerostomia open."""
    return chat.say("I have a dry mouth", "describe").say("quiz me", "quiz")
