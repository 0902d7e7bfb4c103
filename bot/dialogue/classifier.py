"""Intents by logistic regression.

Rasa's own LogisticRegressionClassifier fixes the regularisation, which is far too strong for unit vectors.
"""

import re
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers import LABEL_RANKING_LENGTH
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.shared.nlu.constants import FEATURE_TYPE_SENTENCE, INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy import sparse
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

WEIGHTS_FILE = "weights.npz"


def without_command(text: str) -> str:
    """Rasa reads `/intent{"slot": …}` as an order. A look-alike slash makes it ordinary text."""
    return re.sub(r"^(\s*)/", "\\1\N{DIVISION SLASH}", text)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class LinearIntentClassifier(IntentClassifier, GraphComponent):
    @classmethod
    def required_components(cls) -> list[type]:
        return [Featurizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"C": 20, "max_iter": 60}

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, storage, resource
        self._model: dict[str, Any] = {}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "LinearIntentClassifier":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "LinearIntentClassifier":
        classifier = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder, np.load(folder / WEIGHTS_FILE) as arrays:
            classifier._model = dict(arrays)
        return classifier

    def train(self, training_data: TrainingData) -> Resource:
        examples = [example for example in training_data.intent_examples if example.get(TEXT)]
        fitted = LogisticRegression(
            C=self._config["C"], max_iter=self._config["max_iter"], class_weight="balanced"
        )
        fitted.fit(
            sparse.csr_matrix(np.stack([_row(e) for e in examples])), [e.get(INTENT) for e in examples]
        )
        with self._storage.write_to(self._resource) as folder:
            weights = fitted.coef_.astype(np.float32)
            np.savez(folder / WEIGHTS_FILE, intents=fitted.classes_, weights=weights, bias=fitted.intercept_)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = message.get(TEXT) or ""
            ranking = self._ranking(message) if text else [{"name": None, "confidence": 0.0}]
            message.set(INTENT, ranking[0], add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
            message.set(TEXT, without_command(text))  # Rasa's reader of orders runs after the pipeline
        return messages

    def _ranking(self, message: Message) -> list[dict[str, Any]]:
        row = _row(message)
        used = row.nonzero()[0]
        scores = softmax(self._model["weights"][:, used] @ row[used] + self._model["bias"])
        best = np.argsort(-scores)[:LABEL_RANKING_LENGTH]
        return [{"name": str(self._model["intents"][at]), "confidence": float(scores[at])} for at in best]


def _row(message: Message) -> np.ndarray:
    parts = [
        part.features.toarray() if part.is_sparse() else part.features
        for part in message.features
        if part.attribute == TEXT and part.type == FEATURE_TYPE_SENTENCE
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32)[0]
