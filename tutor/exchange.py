"""One turn in progress: what came in, what is known, and the reply so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from index.concepts import Concept
from linker import Linker
from tutor.conversation import Command, Conversation, Option
from tutor.cues import Cues, cues_for, plain
from tutor.framing import frames_request
from tutor.mastery import Word
from tutor.notebook import Notebook
from tutor.reading import Reading, read
from tutor.reply import Button, Message, lines
from tutor.safety import Assessment
from tutor.settings import TutorSettings
from tutor.turn import Turn
from tutor.wording import say

MAX_TITLE_LENGTH = 20


@dataclass(repr=False)
class Exchange:
    turn: Turn
    conversation: Conversation
    notebook: Notebook
    linker: Linker
    settings: TutorSettings
    text: str  # empty for a button
    text_lang: str
    assessment: Assessment = field(default_factory=Assessment)
    messages: list[Message] = field(default_factory=list)
    suggestions: list[Button] = field(default_factory=list)  # go under the last message

    @property
    def lang(self) -> str:
        return self.conversation.lang

    @property
    def cues(self) -> Cues:
        return cues_for(self.text_lang)

    @cached_property
    def reading(self) -> Reading:
        if not self.text:
            return Reading()
        reading = read(self.text, self.text_lang, self.linker, self.turn.document)
        for found in (reading.asked, reading.terms, reading.everyday):
            asked = found is reading.asked
            found[:] = [each for each in found if not frames_request(each, self.turn, self.text_lang, asked)]
        if self.assessment.distress:  # "I'm so scared" is met with kindness, not with a word for fear
            others = [each for each in reading.terms if each.jargon or each.concept.topic != "mental-health"]
            reading.terms = others or reading.terms
        return reading

    def concept(self, concept_id: str) -> Concept | None:
        """None once its source has been removed."""
        return self.linker.store.concept(concept_id, self.lang)

    def is_grave(self, concept: Concept) -> bool:
        """Flagged so itself, or a kind of something that is."""
        found, pending = {concept.id}, [concept]
        for each in pending:
            if "grave" in each.flags:
                return True
            pending += filter(None, map(self.concept, set(each.broader) - found))
            found.update(each.broader)
        return False

    def learned(self) -> list[tuple[Word, Concept]]:
        """The learner's words that the index still has, newest first."""
        words = self.notebook.words()
        merged = [(w, c.id) for w in words if (c := self.concept(w.concept)) and c.id != w.concept]
        for word, concept_id in merged:
            self.notebook.rename(word, concept_id)
        words = self.notebook.words() if merged else words
        return [(word, concept) for word in words if (concept := self.concept(word.concept))]

    def say(self, key: str, /, **values: object) -> str:
        return say(self.lang, key, self.settings, **values)

    def send(self, kind: str, text: str, buttons: Sequence[Button] = (), /, **fields: Any) -> None:
        self.messages.append(Message(text, list(buttons), {"kind": kind, "lang": self.lang, **fields}))

    def notice(self, key: str, /, **values: object) -> None:
        self.send("notice", self.say(key, **values), topic=key.partition(".")[2])

    def sent(self, *kinds: str) -> bool:
        return any(message.custom["kind"] in kinds for message in self.messages)

    def button(self, name: str, command: Command | None = None) -> Button:
        """The button of that name in the wording; it makes the request of that name unless given another."""
        title, payload = self.say(f"button.{name}"), self.conversation.offer(command or Command(request=name))
        self.conversation.titles[plain(title)] = payload
        return {"title": title, "payload": payload}

    def suggest(self, *names: str) -> None:
        self.suggestions = [self.button(name) for name in names]

    def send_options(
        self,
        kind: str,
        opening: str,
        options: Sequence[Option],
        closing: str,
        buttons: Sequence[Button] = (),
        /,
        **fields: Any,
    ) -> None:
        numbered: list[dict[str, Any]] = [
            {"number": number, "label": option.label, "payload": self.conversation.offer(option.command)}
            for number, option in enumerate(options, 1)
        ]
        labels_fit = all(len(option.label) <= MAX_TITLE_LENGTH for option in options)
        picks = [
            {"title": str(o["label" if labels_fit else "number"]), "payload": o["payload"]} for o in numbered
        ]
        text = lines(opening, *(f"{option['number']}. {option['label']}" for option in numbered), closing)
        self.send(kind, text, [*picks, *buttons], options=numbered, **fields)

    def offer_choice(self, prompt: str, options: Sequence[Option], buttons: Sequence[Button] = ()) -> None:
        self.conversation.options = list(options)
        self.send_options("choice", prompt, options, self.say("lesson.pick"), buttons, prompt=prompt)

    def reply(self) -> list[Message]:
        *earlier, last = self.messages
        return [*earlier, last if last.buttons else replace(last, buttons=self.suggestions)]
