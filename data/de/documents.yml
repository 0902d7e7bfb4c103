# What Layterm says about whole documents. Model-written. Keep each {placeholder}.

language:
  tesseract: deu
  direction: ltr

unreadable:
  too_large: Diese Datei ist größer als {limit} MB. Bitte senden Sie eine kleinere oder fügen Sie den Text ein.
  too_long: Dieser Text hat mehr als {limit} Zeichen. Bitte senden Sie ihn in Teilen.
  too_many_pages: Diese Datei hat mehr als {limit} Seiten. Bitte senden Sie nur die Seiten, die Sie brauchen.
  too_many_scans: Dieser Scan hat mehr als {limit} Seiten. Bitte senden Sie nur die Seiten, die Sie brauchen.
  too_many_pixels: Dieses Bild hat mehr als {limit} Megapixel. Bitte senden Sie ein kleineres.
  bomb: Diese Datei wäre entpackt größer als {limit} MB, deshalb habe ich sie nicht geöffnet. Bitte fügen Sie den Text ein.
  too_complex: Diese Datei braucht zu viel Zeit oder Speicher, deshalb habe ich abgebrochen. Bitte fügen Sie den Text ein.
  encrypted: Diese Datei ist mit einem Passwort geschützt. Bitte speichern Sie eine Kopie ohne Passwort oder fügen Sie den Text ein.
  damaged: Diese Datei ist beschädigt oder passt nicht zu ihrer Endung. Bitte speichern Sie sie neu oder fügen Sie den Text ein.
  unsupported: Diese Art von Datei kann ich nicht lesen. Bitte speichern Sie sie als PDF, docx, HTML, txt, JPEG oder PNG.
  not_utf8: Das ist keine Textdatei in UTF-8. Bitte speichern Sie sie als UTF-8, PDF oder docx oder fügen Sie den Text ein.
  empty: In dieser Datei habe ich keinen Text gefunden. Wenn sie ein Foto oder einen Scan enthält, senden Sie bitte das Bild selbst.
  blank_scan: Auf diesem Bild konnte ich keinen Text lesen. Bitte fotografieren Sie noch einmal gerade von oben und bei gutem Licht, oder tippen Sie die Wörter ab.
  no_ocr: Dieses Foto oder diesen Scan kann ich hier nicht lesen. Bitte tippen Sie die Wörter ab oder fügen Sie sie ein. (Für Bilder muss auf dem Server Tesseract installiert sein.)

note:
  limit: Hier werden nur Wörter erklärt. Was der Text für Sie bedeutet, kann ich nicht sagen; fragen Sie dazu in Ihrer Arztpraxis oder Apotheke. Dass ein Wort hier steht, heißt nicht, dass es auf Sie zutrifft.
  scanned: Ich habe diesen Text aus einem Bild gelesen und dabei vielleicht Wörter falsch erkannt oder übersehen. Bitte vergleichen Sie ihn mit dem Original, vor allem Zahlen, Namen von Medikamenten und Wörter wie „kein“.
  scan_language: Auf diesem Server fehlt die Texterkennung für Deutsch, deshalb sind Fehler wahrscheinlicher.
  pages_skipped: Einige Seiten sind Bilder, die ich nicht lesen konnte. Ihr Text fehlt hier.
  other_language: Dieser Text ist wohl in einer Sprache geschrieben, die ich nicht kenne. Ich kann Wörter übersehen oder falsch verstehen.
  unknown: "Diese Wörter kann ich unter anderem nicht erklären: {words}. Fragen Sie die Person, die den Text geschrieben hat."
  no_terms: In diesem Text habe ich keine schwierigen Fachwörter gefunden, die ich kenne. Wenn Ihnen ein Wort unklar ist, fragen Sie einzeln danach.

term:
  mixed: Ihr Text sagt dazu nicht an jeder Stelle dasselbe. Bitte lesen Sie die einzelnen Sätze.
  other_meanings: "Es kann auch bedeuten: {terms}. Fragen Sie die Person, die es geschrieben hat."
  broader: Das ist ein Oberbegriff; ein genaues Wort kenne ich nicht.
  misspelt: Ich habe „{written}“ als „{correction}“ gelesen.
  name_only: Ich kenne diesen Namen, habe aber keine Erklärung dazu.
  technical: Eine Definition für Fachleute.
  source: "Quelle: {source}"

group:
  problems: Wörter für Beschwerden und Krankheiten
  tests: Untersuchungen
  treatments: Behandlungen
  other: Weitere Wörter

page:
  text: Ihr Text
  words: Wortliste

kind:
  replace: Sollte ersetzt werden
  abbreviation: Abkürzungen
  substance: Stoffe und Markennamen (unverändert lassen)
  known: Allgemein bekannt

review:
  intro: Das sind Vorschläge; geändert wurde nichts. Prüfen Sie, ob jeder in seinen Satz passt.
  plain: "Vorschlag: „{plain}“."
  gloss: "Erklären Sie es: {gloss}"
  none: Ich habe keinen sicheren Vorschlag. Bitte erklären Sie es mit eigenen Worten.
  explained: Der Text erklärt es offenbar schon in Klammern.
  sensitive: "Teil einer Dosierung oder Warnung: Lassen Sie jede Änderung ärztlich oder pharmazeutisch freigeben."

level:
  intro: "Jetzt → mit den Vorschlägen, Dosierungen und Warnungen unverändert (niedriger ist leichter):"
  hard_terms: "Nicht erklärte Fachwörter: {before} → {after}"
  grade: "Flesch-Kincaid-Stufe: {before} → {after}"
  lix: "LIX: {before} → {after}"
