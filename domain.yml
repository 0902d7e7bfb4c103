version: "3.1"

intents:
  - greet
  - goodbye
  - thanks
  - help
  - bot_challenge
  - privacy
  - sources
  - describe
  - ask_meaning
  - ask_advice
  - ask_about
  - simpler
  - more
  - example
  - pronounce
  - word_parts
  - compare
  - not_meant
  - choose
  - quiz
  - dont_know
  - hint
  - stop
  - my_words
  - my_progress
  - export_words
  - forget_me
  - dont_remember
  - set_language
  - affirm
  - deny
  - out_of_scope

slots:
  tutor_state:
    type: any
    influence_conversation: false
    mappings:
      - type: custom

# Every action checks the message for an emergency first. The wording is in data/LANG/replies.yml.
actions:
  - action_greet
  - action_goodbye
  - action_thanks
  - action_help
  - action_bot_challenge
  - action_privacy
  - action_sources
  - action_describe
  - action_ask_meaning
  - action_ask_advice
  - action_ask_about
  - action_simpler
  - action_more
  - action_example
  - action_pronounce
  - action_word_parts
  - action_compare
  - action_not_meant
  - action_choose
  - action_quiz
  - action_dont_know
  - action_hint
  - action_stop
  - action_my_words
  - action_my_progress
  - action_export_words
  - action_forget_me
  - action_dont_remember
  - action_set_language
  - action_affirm
  - action_deny
  - action_out_of_scope
  - action_unclear

# The tutor ends idle conversations itself (conversation_minutes in endpoints.yml).
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: true
