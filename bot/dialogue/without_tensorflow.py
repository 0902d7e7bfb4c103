"""Let Rasa import where TensorFlow is not installed. A rules-only bot never calls into it."""

import sys
from importlib.util import find_spec
from types import ModuleType

TENSORFLOW_ONLY = {
    "rasa.core.policies.ted_policy": ["TEDPolicy"],
    "rasa.core.policies.unexpected_intent_policy": ["UnexpecTEDIntentPolicy"],
    "rasa.nlu.classifiers.diet_classifier": ["DIETClassifier"],
    "rasa.nlu.featurizers.dense_featurizer.convert_featurizer": ["ConveRTFeaturizer"],
    "rasa.nlu.featurizers.dense_featurizer.lm_featurizer": ["LanguageModelFeaturizer"],
    "rasa.nlu.selectors.response_selector": ["ResponseSelector"],
    "rasa.utils.tensorflow.callback": ["RasaModelCheckpoint", "RasaTrainingLogger"],
    "rasa.utils.tensorflow.data_generator": ["RasaBatchDataGenerator"],
}


def stand_in_for_tensorflow() -> None:
    if find_spec("tensorflow"):
        return
    for name, classes in TENSORFLOW_ONLY.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update({class_name: type(class_name, (), {}) for class_name in classes})
