"""Someone who writes to the bot through a mock platform."""

import re

from tutor.wording import chat_languages, say

WAIT_SECONDS = 120
_EMPTY_NOTICES = tuple(say(lang, "refusal.empty")[:20] for lang in chat_languages())


class Seen:
    def __init__(self, messages):
        self.messages = messages
        self.text = "\n".join(message.text for message in messages)
        self.buttons = messages[-1].buttons if messages else {}
        self.files = [message.file for message in messages if message.file]

    def number_of(self, label):
        return re.search(rf"^(\d)\. {label}$", self.text, re.MULTILINE | re.IGNORECASE)[1]


class Person:
    def __init__(self, server, platform, user, group=None):
        self.server, self.platform, self.user, self.group = server, platform, user, group
        self.chat = group or platform.chat_of(user)

    def message(self, text, **options):
        return self.platform.message(self.user, text, group=self.group, **options)

    def post(self, event):
        path = f"/webhooks/{self.platform.name}/webhook"
        return self.server.http.post(path, content=event.body, headers=event.headers)

    def send(self, *events):
        """Everything that they bring. Replies keep their order, so that to a blank message marks the end."""
        for event in (*events, self.message(self.platform.mention if self.group else " ")):
            self.post(event).raise_for_status()
        shown = self.wait_for(lambda shown: shown[-1].text.startswith(_EMPTY_NOTICES))
        return Seen(shown[:-1])

    def wait_for(self, complete):
        chats = self.platform.chats
        with self.platform.changed:
            arrived = self.platform.changed.wait_for(
                lambda: chats[self.chat] and complete(chats[self.chat]), WAIT_SECONDS
            )
            assert arrived, (self.platform.broken, self.server.log())
            return chats.pop(self.chat)

    def say(self, text, **options):
        return self.send(self.message(f"{self.platform.mention} {text}" if self.group else text, **options))

    def choose(self, seen, title):
        """Taps the button or, on a platform without any, types the title that the text offers."""
        if hasattr(self.platform, "tap"):
            return self.send(self.platform.tap(self.user, seen.buttons[title], self.group))
        assert title in seen.text
        return self.say(title)
