"""The peer: a stock Rasa bot with DIET, TED, an action server and one empty action."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks.speed.servers import Server, free_port, running
from data import DATA

_ENVIRONMENT = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
_INTENTS = 12
_ACTION = """
from rasa_sdk import Action

class Empty(Action):
    def name(self):
        return "action_empty"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="ok")
        return []
"""
# Few epochs, since they change how long training takes but not how long a turn does.
_CONFIG = {
    "recipe": "default.v1",
    "assistant_id": "stock",
    "language": "en",
    "pipeline": [
        {"name": "WhitespaceTokenizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {"name": "DIETClassifier", "epochs": 2},
    ],
    "policies": [{"name": "RulePolicy"}, {"name": "TEDPolicy", "max_history": 5, "epochs": 2}],
}


@contextmanager
def stock_bot(environment: Path) -> Iterator[tuple[Server, Server]]:
    """The bot and its action server. `environment` is one that .ci/stock-env made."""
    rasa, port, action_port = environment / "bin" / "rasa", free_port(), free_port()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _write_project(folder, action_port)
        subprocess.run([rasa, "train"], cwd=folder, env=_ENVIRONMENT, check=True, capture_output=True)
        serve = [rasa, "run", "--interface", "127.0.0.1", "--port", port]
        with (
            running(
                [rasa, "run", "actions", "--port", action_port],
                action_port,
                "/health",
                folder,
                **_ENVIRONMENT,
            ) as actions,
            running(serve, port, "/", folder, **_ENVIRONMENT) as bot,
        ):
            yield bot, actions


def _write_project(folder: Path, action_port: int) -> None:
    nlu = YAML(typ="safe").load(DATA / "en" / "nlu.yml")["nlu"][:_INTENTS]
    intents = [entry["intent"] for entry in nlu]
    steps = {intent: [{"intent": intent}, {"action": "action_empty"}] for intent in intents}
    files = {
        "config.yml": _CONFIG,
        "domain.yml": {"version": "3.1", "intents": intents, "actions": ["action_empty"]},
        "credentials.yml": {"rest": None},
        "endpoints.yml": {"action_endpoint": {"url": f"http://127.0.0.1:{action_port}/webhook"}},
        "data/nlu.yml": {"version": "3.1", "nlu": nlu},
        "data/rules.yml": {"version": "3.1", "rules": [{"rule": i, "steps": steps[i]} for i in intents]},
        "data/stories.yml": {
            "version": "3.1",
            "stories": [{"story": i, "steps": steps[i] * 2} for i in intents],
        },
    }
    (folder / "data").mkdir()
    (folder / "actions.py").write_text(_ACTION)
    for name, content in files.items():
        YAML().dump(content, folder / name)
