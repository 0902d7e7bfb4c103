"""Rasa featurizers that give a message one vector each. They need no tokenizer and no training."""

from abc import abstractmethod
from typing import Any, ClassVar

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.shared.nlu.constants import FEATURE_TYPE_SENTENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from sklearn.feature_extraction.text import HashingVectorizer

from bot.texts import excerpt
from index.build import ensure_index
from index.encoder import GENERAL, Encoder
from index.home import Home

EXCERPT_LENGTH = 240
featurizer = DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)


class SentenceFeaturizer(Featurizer, GraphComponent):
    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SentenceFeaturizer":
        return cls(execution_context.node_name or cls.__name__, config)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        pass

    @abstractmethod
    def vector(self, text: str) -> Any:
        """A matrix of one row."""

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if text := message.get(TEXT):
                vector = self.vector(excerpt(text, EXCERPT_LENGTH))
                message.add_features(Features(vector, FEATURE_TYPE_SENTENCE, TEXT, self._identifier))
        return messages

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.training_examples)
        return training_data


@featurizer
class EncoderFeaturizer(SentenceFeaturizer):
    """What a message means, by the index's sentence encoder."""

    encoder: ClassVar[Encoder | None] = None  # the linker's, when Layterm itself serves

    def vector(self, text: str) -> Any:
        if not EncoderFeaturizer.encoder:
            EncoderFeaturizer.encoder = Encoder(ensure_index(Home.default()) / GENERAL)
        return EncoderFeaturizer.encoder.encode([text])


@featurizer
class NgramFeaturizer(SentenceFeaturizer):
    """How a message is spelt, which carries typos and the languages that the encoder does not know."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {**Featurizer.get_default_config(), "ngram_range": [1, 4], "n_features": 2**14}

    def __init__(self, name: str, config: dict[str, Any]) -> None:
        super().__init__(name, config)
        self._hasher = HashingVectorizer(
            analyzer="char_wb",
            ngram_range=tuple(config["ngram_range"]),
            n_features=config["n_features"],
            strip_accents="unicode",
            binary=True,
        )

    def vector(self, text: str) -> Any:
        return self._hasher.transform([text]).tocoo()
