"""One action for each request that the tutor serves. data/rules.yml says which intent runs which."""

import asyncio
from abc import ABC, abstractmethod
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.runtime import current_tutor
from tutor import Turn
from tutor.routing import REQUESTS

STATE_SLOT = "tutor_state"


class TutorAction(Action, ABC):
    @property
    @abstractmethod
    def request(self) -> str: ...

    def name(self) -> str:
        return f"action_{self.request}"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        turn, state = self._turn(tracker), tracker.get_slot(STATE_SLOT)
        reply = await asyncio.to_thread(lambda: current_tutor().respond(turn, state))
        for message in reply.messages:
            dispatcher.utter_message(text=message.text, buttons=message.buttons, json_message=message.custom)
        return [SlotSet(STATE_SLOT, reply.state)]

    def _turn(self, tracker: Tracker) -> Turn:
        metadata = (tracker.get_last_event_for("user") or {}).get("metadata") or {}
        return Turn(
            learner=tracker.sender_id,
            text=tracker.latest_message.get("text") or "",
            request=self.request,
            confidence=tracker.latest_message.get("intent", {}).get("confidence") or 0.0,
            lang=str(metadata.get("lang") or ""),
            group=bool(metadata.get("group")),
            attachment=bool(metadata.get("attachment")),
            document=bool(metadata.get("document")),
        )


# The action server finds actions as subclasses.
ACTIONS = [
    type(request, (TutorAction,), {"request": request, "__module__": __name__}) for request in REQUESTS
]
