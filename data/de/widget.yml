# The web widget's own wording. Model-written. Short and plain; keep each {placeholder}.
widget:
  direction: ltr
  title: Fachwörter
  disclaimer: Erklärt Wörter. Ist kein Arzt.
  open: Wort erklären lassen
  close: Schließen
  conversation: Gespräch
  you: "Sie: "
  message: Ihre Nachricht
  placeholder: Hier schreiben…
  send: Senden
  try: Tippen Sie auf ein Beispiel oder schreiben Sie selbst
  examples:
    - Ich habe immer einen trockenen Mund
    - Was ist eine Biopsie?
    - Was bedeutet benigne?
  say_it: Anhören
  read_aloud: Vorlesen
  word_parts: Teile des Wortes
  wikipedia: Bei Wikipedia lesen
  written: „{phrase}“
  question: Frage {number} von {total}
  type_answer: Schreiben Sie das Wort unten. Kleine Schreibfehler machen nichts.
  count_words: Wörter
  count_mastered: Gelernt
  count_due: Zum Üben
  no_score: Noch offen
  print: Drucken
  download: Herunterladen (CSV)
  urgent: Holen Sie jetzt Hilfe
  crisis: Es gibt Hilfe für Sie
  call: "{number} anrufen"
  upload: Brief hochladen
  reading: Ich lese Ihre Datei…
  open_document: Erklärten Text öffnen
  your_text: Ihr Text, mit Erklärung der schweren Wörter
  document_limit: Ich erkläre nur die Wörter und kann eines übersehen oder mich irren. Was der Text für Sie bedeutet, sagt Ihnen Ihre Ärztin oder Ihr Arzt.
  print_words: Wortliste drucken
  print_text: Erklärten Text drucken
  unreachable: Leider gibt es keine Verbindung. Bitte prüfen Sie Ihr Internet und versuchen Sie es noch einmal.
  unreadable: Leider konnte ich diese Datei nicht lesen.
  too_large: Das ist zu groß für mich. Bitte senden Sie einen kleineren Teil.
  too_fast: Das war zu viel auf einmal. Bitte warten Sie eine Minute und versuchen Sie es noch einmal.
  retry: Noch einmal versuchen

demo:
  language: Deutsch
  languages: Sprache
  headline: Medizinische Wörter, einfach erklärt
  introduction: Beschreiben Sie in eigenen Worten, was Sie spüren, fragen Sie nach einem Fachwort oder laden Sie einen Arztbrief hoch. Layterm erklärt die Wörter und hilft beim Merken. Es stellt keine Diagnose und gibt keinen Rat.
  sources: Quellen und Lizenzen
  glossary_note: Jede Erklärung nennt ihre Quelle. Das Glossar von Layterm hat ein Sprachmodell geschrieben. Ein Eintrag ist nur dann ärztlich geprüft, wenn es dabeisteht.
  needs_script: Bitte schalten Sie JavaScript ein, um den Chat zu nutzen.
