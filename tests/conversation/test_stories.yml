# For `rasa test`.
version: "3.1"

stories:
  - story: teach, then quiz
    steps:
      - user: "my ankles are always puffy"
        intent: describe
      - action: action_describe
      - user: "can you quiz me"
        intent: quiz
      - action: action_quiz
      - user: "the second one"
        intent: choose
      - action: action_choose

  - story: a word question interrupts a quiz
    steps:
      - user: "quiz me"
        intent: quiz
      - action: action_quiz
      - user: "hang on, what is a stent?"
        intent: ask_meaning
      - action: action_ask_meaning
      - user: "1"
        intent: choose
      - action: action_choose

  - story: a question for a doctor interrupts a quiz
    steps:
      - user: "quiz me"
        intent: quiz
      - action: action_quiz
      - user: "should I stop taking my statin?"
        intent: ask_advice
      - action: action_ask_advice

  - story: a hint, then giving up
    steps:
      - user: "quiz me"
        intent: quiz
      - action: action_quiz
      - user: "can I have a clue"
        intent: hint
      - action: action_hint
      - user: "sorry, no idea"
        intent: dont_know
      - action: action_dont_know

  - story: leaving a quiz
    steps:
      - user: "quiz me"
        intent: quiz
      - action: action_quiz
      - user: "no more"
        intent: stop
      - action: action_stop

  - story: follow-ups
    steps:
      - user: "what does sepsis mean"
        intent: ask_meaning
      - action: action_ask_meaning
      - user: "say it more simply"
        intent: simpler
      - action: action_simpler
      - user: "how is that pronounced"
        intent: pronounce
      - action: action_pronounce
      - user: "what causes it"
        intent: ask_about
      - action: action_ask_about

  - story: erasing
    steps:
      - user: "please delete all my data"
        intent: forget_me
      - action: action_forget_me
      - user: "yes"
        intent: affirm
      - action: action_affirm
