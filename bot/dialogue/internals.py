"""Where Layterm leans on the insides of Rasa 3.6.21, besides `without_tensorflow`."""

import os
import shutil
from pathlib import Path
from typing import Any

from rasa import model_training, telemetry
from rasa.core.actions.action import ActionExecutionRejection, RemoteAction
from rasa.core.agent import Agent
from rasa.core.tracker_store import TrackerStore
from rasa.utils.endpoints import EndpointConfig

from actions.in_process import InProcessActions


class InProcessEndpoint(EndpointConfig):
    """Stands where the action server's address would, so that no unauthenticated port is opened."""

    def __init__(self) -> None:
        super().__init__(url="in-process")
        self._actions = InProcessActions()

    async def request(self, *_: Any, **options: Any) -> Any:
        call = options["json"]
        result = await self._actions.run(call)
        if result is None:
            raise ActionExecutionRejection(call["next_action"])
        return result


class StrictAgent(Agent):
    """Raises when its store is down. Rasa's would go on with a blank tracker, and lose an open quiz."""

    @staticmethod
    def _create_tracker_store(store: Any, domain: Any) -> TrackerStore:
        return store


def load_agent(model: Path, tracker_store: TrackerStore) -> Agent:
    # Checking our own actions' results against a JSON schema would be most of a turn.
    RemoteAction._validate_action_result = lambda *_: True
    agent = StrictAgent(tracker_store=tracker_store, action_endpoint=InProcessEndpoint())
    agent.load_model(model)
    return agent


def train(domain: Path, config: Path, examples: list[Path], folder: Path) -> Path:
    """Writes only in `folder`. Rasa would add a cache where it runs, and consent to telemetry for good."""
    os.environ["RASA_MAX_CACHE_SIZE"] = "0"
    telemetry.initialize_telemetry = lambda: False
    copy = shutil.copy(config, folder)  # Rasa writes its defaults into the file
    return Path(model_training.train(str(domain), copy, list(map(str, examples)), str(folder)).model)
