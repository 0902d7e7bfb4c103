# Rasa's NLU pipeline and policies. One model serves every language.
recipe: default.v1
assistant_id: layterm
language: en

pipeline:
  - name: bot.dialogue.featurizers.EncoderFeaturizer
  - name: bot.dialogue.featurizers.NgramFeaturizer
    ngram_range: [1, 4]
  - name: bot.dialogue.classifier.LinearIntentClassifier
    C: 20
  - name: FallbackClassifier
    threshold: 0.3
    ambiguity_threshold: 0

policies:
  - name: RulePolicy
    core_fallback_action_name: action_unclear
