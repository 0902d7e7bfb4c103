version: "3.1"

rules:
  - rule: greet
    steps: [intent: greet, action: action_greet]
  - rule: goodbye
    steps: [intent: goodbye, action: action_goodbye]
  - rule: thanks
    steps: [intent: thanks, action: action_thanks]
  - rule: help
    steps: [intent: help, action: action_help]
  - rule: bot challenge
    steps: [intent: bot_challenge, action: action_bot_challenge]
  - rule: privacy
    steps: [intent: privacy, action: action_privacy]
  - rule: sources
    steps: [intent: sources, action: action_sources]
  - rule: describe
    steps: [intent: describe, action: action_describe]
  - rule: ask meaning
    steps: [intent: ask_meaning, action: action_ask_meaning]
  - rule: ask advice
    steps: [intent: ask_advice, action: action_ask_advice]
  - rule: ask about
    steps: [intent: ask_about, action: action_ask_about]
  - rule: simpler
    steps: [intent: simpler, action: action_simpler]
  - rule: more
    steps: [intent: more, action: action_more]
  - rule: example
    steps: [intent: example, action: action_example]
  - rule: pronounce
    steps: [intent: pronounce, action: action_pronounce]
  - rule: word parts
    steps: [intent: word_parts, action: action_word_parts]
  - rule: compare
    steps: [intent: compare, action: action_compare]
  - rule: not meant
    steps: [intent: not_meant, action: action_not_meant]
  - rule: choose
    steps: [intent: choose, action: action_choose]
  - rule: quiz
    steps: [intent: quiz, action: action_quiz]
  - rule: dont know
    steps: [intent: dont_know, action: action_dont_know]
  - rule: hint
    steps: [intent: hint, action: action_hint]
  - rule: stop
    steps: [intent: stop, action: action_stop]
  - rule: my words
    steps: [intent: my_words, action: action_my_words]
  - rule: my progress
    steps: [intent: my_progress, action: action_my_progress]
  - rule: export words
    steps: [intent: export_words, action: action_export_words]
  - rule: forget me
    steps: [intent: forget_me, action: action_forget_me]
  - rule: dont remember
    steps: [intent: dont_remember, action: action_dont_remember]
  - rule: set language
    steps: [intent: set_language, action: action_set_language]
  - rule: affirm
    steps: [intent: affirm, action: action_affirm]
  - rule: deny
    steps: [intent: deny, action: action_deny]
  - rule: out of scope
    steps: [intent: out_of_scope, action: action_out_of_scope]
  - rule: nlu fallback
    steps: [intent: nlu_fallback, action: action_unclear]
