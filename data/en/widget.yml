# The web widget's own wording. Model-written. Short and plain; keep each {placeholder}.
widget:
  direction: ltr
  title: Medical words
  disclaimer: I explain words. I'm not a doctor.
  open: Ask about a word
  close: Close
  conversation: Conversation
  you: "You: "
  message: Your message
  placeholder: Type here…
  send: Send
  try: Tap an example, or type your own
  examples:
    - my mouth is always dry since the new tablets
    - What is a biopsy?
    - What does benign mean?
  say_it: Say it
  read_aloud: Read aloud
  word_parts: Parts of the word
  wikipedia: Read on Wikipedia
  written: “{phrase}”
  question: Question {number} of {total}
  type_answer: Type the word below. The spelling need not be perfect.
  count_words: Words
  count_mastered: Mastered
  count_due: To review
  no_score: None yet
  print: Print
  download: Download (CSV)
  urgent: Get help now
  crisis: Help is there for you
  call: Call {number}
  upload: Upload a letter
  reading: Reading your file…
  open_document: Open the explained text
  your_text: Your text, with its hard words explained
  document_limit: I explain only the words, and I may miss some or get one wrong. Your doctor can tell you what the text means for you.
  print_words: Print the word list
  print_text: Print the explained text
  unreachable: Sorry, I couldn't connect. Please check your internet and try again.
  unreadable: Sorry, I couldn't read that file.
  too_large: That is too large for me. Please send a smaller part.
  too_fast: That was too much at once. Please wait a minute and try again.
  retry: Try again

demo:
  language: English
  languages: Language
  headline: Medical words, made plain
  introduction: Say what you feel in your own words, ask about a word your doctor used, or upload a letter. Layterm explains the words and helps you remember them. It gives no diagnosis and no advice.
  sources: Sources and licences
  glossary_note: Each explanation names its source. Layterm's own glossary is model-written, and an entry has no clinical review unless its label says so.
  needs_script: Please turn on JavaScript to use the chat.
