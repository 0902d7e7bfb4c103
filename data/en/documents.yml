# What Layterm says about whole documents. Model-written. Keep each {placeholder}.

language:
  tesseract: eng
  direction: ltr

unreadable:
  too_large: This file is larger than {limit} MB. Please send a smaller one, or paste the text.
  too_long: This text is longer than {limit:,} characters. Please send it in parts.
  too_many_pages: This file has more than {limit} pages. Please send only the pages that you need.
  too_many_scans: This scan has more than {limit} pages. Please send only the pages that you need.
  too_many_pixels: This picture has more than {limit} megapixels. Please send a smaller one.
  bomb: This file would unpack to more than {limit} MB, so I did not open it. Please paste the text.
  too_complex: This file takes too much time or memory to read, so I stopped. Please paste the text.
  encrypted: This file is locked with a password. Please save a copy without one, or paste the text.
  damaged: This file is damaged, or is not what its name says. Please save it again, or paste the text.
  unsupported: I can't read this kind of file. Please save it as PDF, docx, HTML, txt, JPEG or PNG.
  not_utf8: This is not a UTF-8 text file. Please save it as UTF-8, PDF or docx, or paste the text.
  empty: I found no text in this file. If it shows a photo or a scan, please send that picture itself.
  blank_scan: I could not read any text in this picture. Please take it again, straight on and in good light, or type the words.
  no_ocr: I can't read this photo or scan here. Please type or paste the words. (Pictures need Tesseract installed beside Layterm.)

note:
  limit: This only explains words. I can't tell what the text means for you; your doctor or pharmacist can. Being listed here does not mean that a word applies to you.
  scanned: I read this text from a picture and may have misread or missed words. Please check it against the original, above all numbers, medicine names and words like “no”.
  scan_language: This server has no reading aid for pictures in your language, so mistakes are more likely.
  pages_skipped: Some pages are pictures that I could not read. Their words are missing here.
  other_language: This text seems to be in a language that I don't know, so I may miss or misread its words.
  unknown: "Among the words that I can't explain are: {words}. Ask whoever wrote the text."
  no_terms: I found no hard medical words that I know in this text. If a word puzzles you, ask about it on its own.

term:
  mixed: Your text does not say the same about this in every place. Please read each sentence.
  other_meanings: "It can also mean: {terms}. Ask whoever wrote it."
  broader: This is a broader word; I know no exact one.
  misspelt: I read “{written}” as “{correction}”.
  name_only: I know this name, but I have no explanation of it.
  technical: A technical definition, written for professionals.
  source: "Source: {source}"

group:
  problems: Words for health problems
  tests: Tests
  treatments: Treatments
  other: Other words

page:
  text: Your text
  words: Word list

kind:
  replace: Needs replacing
  abbreviation: Abbreviations
  substance: Substances and brand names (keep as written)
  known: Widely known

review:
  intro: These are proposals; nothing has been changed. Check that each one fits its sentence.
  plain: Try “{plain}”.
  gloss: "Explain it: {gloss}"
  none: I have no sure proposal. Please explain it in your own words.
  explained: The text seems to explain it in brackets.
  sensitive: "Part of a dose or a warning: have a pharmacist or doctor approve any change."

level:
  intro: "Now → with the proposed words, leaving doses and warnings as they are (lower is easier):"
  hard_terms: "Unexplained hard terms: {before} → {after}"
  grade: "Flesch-Kincaid grade: {before} → {after}"
  lix: "LIX: {before} → {after}"
