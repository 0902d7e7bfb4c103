"""Where Layterm leans on the insides of Rasa 3.6.21, besides `without_tensorflow`."""

from pathlib import Path
from typing import Any

from jsonschema.validators import validator_for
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
    _compile_result_schema_once()
    agent = StrictAgent(tracker_store=tracker_store, action_endpoint=InProcessEndpoint())
    agent.load_model(model)
    return agent


def _compile_result_schema_once() -> None:
    """Rasa checks the schema itself after every action, which is most of a turn."""
    schema = RemoteAction.action_response_format_spec()
    validator = validator_for(schema)(schema)
    RemoteAction._validate_action_result = lambda _, result: validator.validate(result)  # type: ignore
