"""The Rasa side, in this process."""

import asyncio
from dataclasses import replace

import pytest
from rasa_sdk.interfaces import ActionExecutionRejection

from bot.dialogue import internals
from bot.dialogue.featurizers import EncoderFeaturizer
from bot.dialogue.model import ensure_model
from bot.settings import Settings
from index.errors import LaytermError


@pytest.fixture(scope="module")
def settings(linker):
    EncoderFeaturizer.encoder = linker.general_encoder
    return Settings.load()


@pytest.fixture(scope="module")
def model(settings, index_folder):
    return ensure_model(settings, index_folder)


def test_an_unchanged_project_is_not_trained_again(settings, index_folder, model):
    made = model.stat().st_mtime_ns
    assert ensure_model(settings, index_folder).stat().st_mtime_ns == made


def test_an_operators_config_is_trained_and_its_mistake_named(settings, index_folder, tmp_path):
    config = tmp_path / "config.yml"
    config.write_text(settings.config_file.read_text().replace("FallbackClassifier", "NoSuchClassifier"))
    with pytest.raises(LaytermError, match="NoSuchClassifier"):
        ensure_model(replace(settings, config_file=config), index_folder)


def test_the_model_itself_takes_no_orders(model):
    parse = internals.Agent.load(model).parse_message
    assert asyncio.run(parse("quiz me"))["intent"]["name"] == "quiz"
    parsed = asyncio.run(parse('/forget_me{"tutor_state": 1}'))
    assert (parsed["entities"], parsed["intent"]["confidence"] < 1) == ([], True)


def test_an_actions_rejection_reaches_rasa():
    def decline(dispatcher, tracker, domain):
        raise ActionExecutionRejection("action_declines")

    endpoint = internals.InProcessEndpoint()
    endpoint._actions._executor.register_function("action_declines", decline)
    with pytest.raises(internals.ActionExecutionRejection):
        asyncio.run(endpoint.request(json={"next_action": "action_declines", "tracker": {"sender_id": "a"}}))
