# Everything the tutor says. Model-written. Short, warm and plain; never reassuring about a symptom.
# Keep each {placeholder}. A sentence with `one` and `other` forms goes by {count}.
# Never suggest typing STOP, END, QUIT or CANCEL: on SMS they unsubscribe the patient.

language:
  name: English
  set: I will write in English from now on.
  which: Which language would you like? These are the ones I know.

# At most 20 characters each.
button:
  quiz: Quiz me
  more: Tell me more
  not_meant: Not what I meant
  more_words: More words
  explain_words: Explain the words
  none: None of these
  dont_know: I don't know
  hint: Hint
  done: No more questions
  review: Review now
  topics: Pick a topic
  help: What can you do?
  my_words: My words
  my_progress: My progress
  export_words: Export my words
  forget_me: Forget me
  dont_remember: Don't remember me
  erase: Yes, erase it all
  keep: No, keep it

urgent:
  local_number: your local emergency number
  pointer: In an emergency, call {number} now.
  emergency: This could be an emergency. Please call {number} now, or ask someone near you to call. Do not wait to see if it passes.
  doubtful: "I can't tell how urgent this is. If it is sudden, severe or getting worse, or anyone may be poisoned or in danger, please call {number} now."
  poison: This could be dangerous, even if the person seems well. Please call {number} now, and keep the packet or bottle with you.
  poison_line: "The poison helpline is {number}."
  crisis: I'm so sorry that things are this hard. If you or someone with you may be in danger, please call {number} now. If you can, be with someone you trust.
  crisis_line: You can also talk to someone at the crisis line, on {number}.
  any_crisis_line: You can also talk to someone at a crisis line. There is a list by country at findahelpline.com.
  violence: Your safety comes first. If anyone is in danger or hurt, get to a safe place if you can and call {number} now.
  unread: I am a computer program. Nobody reads this chat, and I can't send help.

care:
  warning: Please contact a doctor today about this. If it is severe or getting worse, call {number} now.
  distress: I'm sorry, that sounds hard. You don't have to face it alone. Your doctor or nurse, or someone you trust, can talk it through with you.

refusal:
  too_long: That is too long for me. Please send it in parts of up to {limit} characters.
  too_fast: That is more messages than I can keep up with. Please wait a minute and send it again.
  empty: Your message was empty. Type a medical word, or tell me what you feel in your own words.
  not_text: I can only read text here, not photos, voice notes or stickers. Please type or paste the words.
  unavailable: Sorry, something went wrong on my side. Please try again in a moment.
  language: "Sorry, I can't read that language. I know: {languages}."

limit:
  diagnosis: I can't tell what is causing this, what you have or whether it is serious. A doctor or nurse can, so please ask them.
  dose: I can't tell you how much to take, when, or for how long. Please ask your pharmacist or doctor.
  interaction: I can't tell you what is safe to take, or to take together. Please ask your pharmacist or doctor first.
  outlook: I can't tell how this will go or how long it will take. Your doctor knows your case, so please ask them.
  treatment: I can't tell you what to take or do for this. Please ask your doctor or pharmacist.
  question: I can't answer that question. I only explain words, so please ask your doctor or pharmacist.
  compare: I can show you what each word means. I can't tell you which one fits your case; your doctor or pharmacist can.
  nothing: I have nothing on that for {term}. Your doctor or pharmacist can tell you.
  only_words: Below is only what the words mean, not an answer.

chat:
  greeting: |-
    Hello! I explain medical words. Tell me what you feel in your own words, ask about a word, or paste a report.
    I'm a computer program, not a doctor, and nobody reads this chat.
  hello_again: Hello again! Which word can I help with?
  help: |-
    Here is what I can do:
    • Give the medical word for what you feel: “my mouth is always dry”.
    • Explain a doctor's word: “what is a biopsy?”
    • Explain the hard words in a report that you paste.
    • Go on from there: “simpler”, “an example”, “how do I say it?”
    • Help you remember: “quiz me”, “my words”, “my progress”.
    I'm not a doctor. I can't tell what you have or what to take, and nobody reads this chat.
  bot_challenge: I'm a computer program, not a person or a doctor. Nobody reads this chat, and I can't pass on a message. For anything about your own health, please contact your doctor or pharmacist.
  goodbye: Goodbye, and take care.
  thanks: You're welcome. Ask me about another word any time.
  okay: All right. Send me a word whenever you like.
  out_of_scope: I can't help with that. I explain medical words, such as “what is a biopsy?” For other health questions, please ask your doctor or pharmacist.
  unclear: Sorry, I didn't find a medical word that I know in that. Try other words for it, or ask about one word, such as “what is a biopsy?”
  unmatched: I don't know a medical word for that, which says nothing about whether it matters. You could try other words. If it worries you, please ask a doctor or pharmacist.
  stale: That question or button is no longer open, so I didn't count it. Your progress is unchanged.
  sources: "I look words up in these sources, and name the source under each explanation. Layterm's own glossary is model-written; an entry has no clinical review unless its label says so."
  source: "• {title} {version} ({licence})"

lead:
  described: The medical word for “{phrase}” is {term}.
  synonym: “{phrase}” is another name for {term}.
  abbreviation: “{phrase}” is shorthand for {term}.
  form: “{phrase}” goes with the word {term}.
  misspelt: I read “{phrase}” as “{correction}”.
  broader: I don't know an exact word for “{phrase}”. A broader word is {term}.
  term: "{term}:"
  everyday: "{term}, in everyday words: {everyday}."

lesson:
  source: "Source: {source}"
  part: "{form} “{meaning}”"
  name_only: I know this name, but I have no explanation of it. Your doctor or pharmacist can explain it.
  technical: This is a technical definition, written for professionals.
  english: I only have this explanation in English.
  cause: I can't tell the cause or how serious it is; your doctor or pharmacist can.
  result: I can't tell what a result means for you; your doctor can.
  soon: Anyone who has this now should contact a doctor today.
  senses: “{phrase}” can mean more than one thing. Which do you mean? If you are not sure, ask whoever wrote or said it.
  torn: I'm not sure which word fits “{phrase}”. Which is closest?
  pick: Reply with a number.
  unknown: I don't know “{word}”, and I won't guess. Check the spelling, or ask your doctor or pharmacist.
  one_part: As part of a medical word, {form} means “{meaning}”.
  unknown_whole: I don't know “{word}” as a whole, only a part of it. The whole may mean something else.
  unknown_parts: "I don't know “{word}”. From its parts alone it would read: {parts}. That is only a reading of the parts and may be wrong, so please ask your doctor."
  document:
    one: I found one medical word to explain. I can't tell what the text means for you; your doctor can.
    other: I found {count} medical words to explain. The hardest and most important come first. I can't tell what the text means for you; your doctor can.
  plain_document: I found no hard medical words that I know in that text. If a word puzzles you, send it on its own.
  remaining:
    one: There is one more word. Say “more” to see it.
    other: There are {count} more words. Say “more” for the next ones.

# What a pasted text says of a term.
text_says:
  absent: Your text says this was not found.
  possible: Your text names this as possible, not as certain.
  past: Your text speaks of this as part of an earlier history.
  other_person: Your text says this about someone else.
  hypothetical: Your text names this as something that could happen. It does not say that it has.
  quote: "It says: “{quote}”"

# What the patient's own sentence says of a term.
you_say:
  absent: You wrote that this is not the case.
  possible: You wrote of this as possible, not as certain.
  past: You wrote of this as in the past.
  other_person: You wrote this about someone else.
  hypothetical: You wrote of this as something that could happen.
  quote: "Your words: “{quote}”"

follow_up:
  which_word: Which word do you mean? Type it, and I'll explain it.
  more: "More on {term}:"
  no_more: That is all I have on {term}. Your doctor or pharmacist can tell you more.
  article: "You can read on at Wikipedia: {url}"
  simpler: "{term}, put more simply:"
  plainest: "This is the plainest wording I have for {term}. You can ask me about any word in it."
  example: "Here is a made-up sentence with {term}, as a doctor might write it: “{example}”"
  lay_example: Someone with {term} might say “{example}”.
  no_example: I have no example for {term}.
  pronounce: "You say {term} like this: {pronunciation}. Stress the part in capitals."
  no_pronunciation: I have no guide to saying {term}. It is fine to show your doctor the written word.
  parts: "{term} is built from these parts:"
  no_parts: I can't split {term} into parts that I know.
  general: "I can't speak about your own case, and this may not answer your question. In general, a source says this about {term}:"
  same: In my sources, “{first}” and “{second}” are names for the same thing.
  same_drug: In my sources, “{first}” and “{second}” are names for the same drug. The strength or form can differ, so ask your pharmacist before you swap or combine them.
  compare_which: Which two words shall I compare? Try “the difference between a sprain and a strain”.
  dropped: Sorry about that. {term} is not on your list now.
  instead: Did you mean one of these?
  which_wrong: Sorry about that. Which one was wrong?
  rephrase: Please try saying it in other words. If it worries you, ask a doctor or pharmacist.

quiz:
  own_phrase: You wrote “{phrase}”. What is the medical word?
  lay_phrase: Someone says “{phrase}”. What is the medical word?
  definition: Which word has this meaning? “{phrase}”
  meaning: What does {term} mean?
  pick: Reply with a number, or say “I don't know”.
  type: Type the word. The spelling need not be perfect.
  hint_start: "Hint: it starts with “{start}”."
  hint_part: "Hint: {form} means “{meaning}”."
  hint_not: "Hint: it is not number {number}."
  again: Back to the question.
  not_an_option: I couldn't match that to an answer, so I didn't count it.
  right: That's right!
  right_spelling: That's right! It is spelled {term}.
  wrong: Not quite. The answer is {term}.
  wrong_meaning: Not quite. That one is {other}. Here is {term}.
  shown: That's fine. The word is {term}.
  shown_meaning: That's fine. Here is {term}.
  level: "Your level for this word: {level} of {top}."
  finished: You got {right} of {count}. That is all for this round.
  stopped: All right, no more questions.
  none_open: There is no question open just now.
  not_this: I don't ask quiz questions on that word, but I'm glad to explain it again.
  pick_topic: Pick a topic, and I'll ask about a few of its common words.
  due:
    one: Welcome back. One of your words is ready to review, if you feel like it.
    other: Welcome back. {count} of your words are ready to review, if you feel like it.

words:
  title: My medical words
  line: "• {term}: {meaning}"
  older:
    one: There is one older word too. The exported list has them all.
    other: There are {count} older words too. The exported list has them all.
  empty: You have no words yet. Ask me about one, or pick a topic.
  export: Your list is ready as a CSV file. In Anki, choose File, then Import. In the web chat you can download or print it.
  group: I don't keep or show anyone's words in a group. Please message me directly.

progress:
  summary: "Words: {words}. Mastered: {mastered}. Ready to review: {due}."
  score: "{label}: {value}%"
  no_score: "{label}: no answers yet"
  familiarity: Familiarity (how far up the levels you are)
  answer_accuracy: Answer accuracy (naming the word)
  learning_rate: Learning rate (recent answers count most)
  concept_score: Concept score (knowing the meaning)

privacy:
  first_use: I keep the words you learn, your short phrase for each and your quiz results, never whole messages. They are erased after {days} days without a visit. Say “forget me” or “don't remember me” at any time.
  kept: |-
    Nobody reads this chat. I keep the words you learn, your short phrase for each and your quiz results, never whole messages.
    They are erased after {days} days without a visit. “Forget me” erases them now, and “don't remember me” stops me saving more.
    If you write through a messaging app, that app keeps its own copy.
  reports: Words that I don't know or got wrong go on a list for the people who run this service, without your name.
  confirm: Shall I erase all your words and quiz results? This can't be undone.
  forgotten: Done. I have erased everything I kept about you.
  not_erased: All right, I have erased nothing.
  not_remembering: All right. I will save no words or results from now on, only this choice. Say “forget me” to erase what I saved before, or “remember me” to switch back.
  remembering: All right. I will save your words and quiz results, so that you can review them later.

# Glossary tables that a new learner can pick, by file name.
topics:
  general: Common symptoms
  cardiology: Heart
  respiratory: Lungs and breathing
  gastroenterology: Stomach and gut
  musculoskeletal: Bones and joints
  dermatology: Skin
  neurology: Brain and nerves
  surgery: Operations
  clinic-words: Reports and letters
