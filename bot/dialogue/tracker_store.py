"""A tracker store that keeps a conversation's slots and none of its turns."""

import asyncio

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME, SESSION_START_METADATA_SLOT
from rasa.shared.core.events import ActionExecuted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from bot.database import ServerDatabase


class FoldingTrackerStore(TrackerStore):
    """A rule spans one user turn, so slots are all that the next turn needs.

    Turn 1,000 therefore costs what turn 2 does, and no message is ever stored.
    """

    def __init__(self, database: ServerDatabase, minutes: int) -> None:
        super().__init__(domain=None)
        self._database = database
        self._seconds = 60 * minutes

    async def retrieve(self, sender_id: str) -> DialogueStateTracker:
        """A new or expired conversation is an empty tracker, for which Rasa starts a session."""
        tracker = self.init_tracker(sender_id)
        if slots := await asyncio.to_thread(self._database.load, sender_id):
            for name, value in slots.items():
                tracker.update(SlotSet(name, value))
            tracker.update(ActionExecuted(ACTION_LISTEN_NAME))
        return tracker

    async def save(self, tracker: DialogueStateTracker) -> None:
        slots = {
            name: slot.value
            for name, slot in tracker.slots.items()
            if slot.value != slot.initial_value and name != SESSION_START_METADATA_SLOT
        }
        if slots:
            await asyncio.to_thread(self._database.save, tracker.sender_id, slots, self._seconds)
        else:
            await asyncio.to_thread(self._database.delete, tracker.sender_id)
