# The web widget's own wording. Model-written. Short and plain; keep each {placeholder}.
widget:
  direction: ltr
  title: Medische woorden
  disclaimer: Legt woorden uit. Is geen arts.
  open: Vraag naar een woord
  close: Sluiten
  conversation: Gesprek
  you: "U: "
  message: Uw bericht
  placeholder: Typ hier…
  send: Stuur
  try: Tik op een voorbeeld of typ zelf iets
  examples:
    - Ik heb altijd een droge mond
    - Wat is een biopsie?
    - Wat betekent benigne?
  say_it: Luister
  read_aloud: Lees voor
  word_parts: Delen van het woord
  wikipedia: Lees op Wikipedia
  written: “{phrase}”
  question: Vraag {number} van {total}
  type_answer: Typ het woord hieronder. Een spelfout is niet erg.
  count_words: Woorden
  count_mastered: Geleerd
  count_due: Te oefenen
  no_score: Nog niets
  print: Afdrukken
  download: Downloaden (CSV)
  urgent: Haal nu hulp
  crisis: Er is hulp voor u
  call: Bel {number}
  upload: Brief uploaden
  reading: Ik lees uw bestand…
  open_document: Open de tekst met uitleg
  your_text: Uw tekst, met uitleg van de moeilijke woorden
  document_limit: Ik leg alleen de woorden uit. Ik kan er een missen of me vergissen. Uw arts kan vertellen wat de tekst voor u betekent.
  print_words: Woordenlijst afdrukken
  print_text: Tekst met uitleg afdrukken
  unreachable: Sorry, ik kreeg geen verbinding. Controleer uw internet en probeer het opnieuw.
  unreadable: Sorry, ik kon dat bestand niet lezen.
  too_large: Dat is te groot voor mij. Stuur een kleiner deel.
  too_fast: Dat was te veel tegelijk. Wacht een minuut en probeer het opnieuw.
  retry: Probeer opnieuw

demo:
  language: Nederlands
  languages: Taal
  headline: Medische woorden in gewone taal
  introduction: Vertel in uw eigen woorden wat u voelt, vraag naar een woord van uw arts of upload een brief. Layterm legt de woorden uit en helpt u ze te onthouden. Het stelt geen diagnose en geeft geen advies.
  sources: Bronnen en licenties
  glossary_note: Bij elke uitleg staat de bron. De woordenlijst van Layterm is door een taalmodel geschreven. Een uitleg is alleen medisch gecontroleerd als dat erbij staat.
  needs_script: Zet JavaScript aan om de chat te gebruiken.
