"""Where Layterm leans on the insides of Rasa 3.6.21, besides `without_tensorflow`."""

import os
import shutil
from functools import lru_cache
from graphlib import TopologicalSorter
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from rasa import model_training, telemetry
from rasa.core import processor
from rasa.core.actions.action import ActionExecutionRejection, RemoteAction
from rasa.core.agent import Agent
from rasa.core.tracker_store import TrackerStore
from rasa.engine.runner.dask import DaskGraphRunner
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


class PlannedRunner(DaskGraphRunner):
    """Rasa's has Dask plan the same small graphs three times a turn."""

    def run(self, inputs: dict[str, Any] | None = None, targets: list[str] | None = None) -> dict[str, Any]:
        targets = targets or self._graph_schema.target_names
        outputs = {name: (name, value) for name, value in (inputs or {}).items()}
        for name, needs in _plan(self, tuple(targets)):
            outputs[name] = self._instantiated_nodes[name](*(outputs[need] for need in needs))
        return dict(outputs[target] for target in targets)


@lru_cache(maxsize=8)
def _plan(runner: PlannedRunner, targets: tuple[str, ...]) -> list[tuple[str, list[str]]]:
    nodes = runner._graph_schema.minimal_graph_schema(list(targets)).nodes
    needs = {name: list(node.needs.values()) for name, node in nodes.items()}
    return [(name, needs[name]) for name in TopologicalSorter(needs).static_order() if name in needs]


def load_agent(model: Path, tracker_store: TrackerStore) -> Agent:
    # Checking our own actions' results against a JSON schema would be most of a turn.
    RemoteAction._validate_action_result = lambda *_: True
    processor.copy = SimpleNamespace(deepcopy=lambda value: value)  # it copies only for a debug log
    agent = StrictAgent(tracker_store=tracker_store, action_endpoint=InProcessEndpoint())
    agent.load_model(model)
    agent.processor.graph_runner.__class__ = PlannedRunner
    return agent


def train(domain: Path, config: Path, examples: list[Path], folder: Path) -> Path:
    """Writes only in `folder`. Rasa would add a cache where it runs, and consent to telemetry for good."""
    os.environ["RASA_MAX_CACHE_SIZE"] = "0"
    telemetry.initialize_telemetry = lambda: False
    copy = shutil.copy(config, folder)  # Rasa writes its defaults into the file
    return Path(model_training.train(str(domain), copy, list(map(str, examples)), str(folder)).model)
