# What Layterm says about whole documents. Model-written. Keep each {placeholder}.

language:
  tesseract: nld
  direction: ltr

unreadable:
  too_large: Dit bestand is groter dan {limit} MB. Stuur een kleiner bestand of plak de tekst.
  too_long: Deze tekst is langer dan {limit} tekens. Stuur hem in delen.
  too_many_pages: Dit bestand heeft meer dan {limit} pagina's. Stuur alleen de pagina's die u nodig hebt.
  too_many_scans: Deze scan heeft meer dan {limit} pagina's. Stuur alleen de pagina's die u nodig hebt.
  too_many_pixels: Deze foto heeft meer dan {limit} megapixels. Stuur een kleinere foto.
  bomb: Dit bestand is uitgepakt groter dan {limit} MB, dus ik heb het niet geopend. U kunt de tekst wel plakken.
  too_complex: Dit bestand kost te veel tijd of geheugen, dus ik ben gestopt. U kunt de tekst wel plakken.
  encrypted: Dit bestand is beveiligd met een wachtwoord. Sla een kopie op zonder wachtwoord of plak de tekst.
  damaged: Dit bestand is beschadigd of is iets anders dan de naam zegt. Sla het opnieuw op of plak de tekst.
  unsupported: Dit soort bestand kan ik niet lezen. Sla het op als PDF, docx, HTML, txt, JPEG of PNG.
  not_utf8: Dit is geen tekstbestand in UTF-8. Sla het op als UTF-8, PDF of docx, of plak de tekst.
  empty: Ik vond geen tekst in dit bestand. Staat er een foto of scan in? Stuur dan die afbeelding zelf.
  blank_scan: Ik kon op deze foto geen tekst lezen. Maak hem opnieuw, recht van boven en bij goed licht, of typ de woorden over.
  no_ocr: Deze foto of scan kan ik hier niet lezen. Typ of plak de woorden. (Voor afbeeldingen moet Tesseract op de server staan.)

note:
  limit: Dit is alleen uitleg van woorden. Wat de tekst voor u betekent, kan ik niet zeggen; uw arts of apotheker wel. Dat een woord hier staat, betekent nog niet dat het voor u geldt.
  scanned: Ik heb deze tekst van een afbeelding gelezen en kan woorden verkeerd gelezen of gemist hebben. Vergelijk hem met het origineel, vooral getallen, namen van medicijnen en woorden als “geen”.
  scan_language: Deze server heeft geen tekstherkenning voor het Nederlands, dus de kans op fouten is groter.
  pages_skipped: Sommige pagina's zijn afbeeldingen die ik niet kon lezen. Die tekst ontbreekt hier.
  other_language: Deze tekst lijkt geschreven in een taal die ik niet ken. Ik kan woorden missen of verkeerd begrijpen.
  unknown: "Onder meer deze woorden kan ik niet uitleggen: {words}. Vraag het aan degene die de tekst schreef."
  no_terms: Ik vond in deze tekst geen moeilijke medische woorden die ik ken. Is een woord onduidelijk? Vraag er dan apart naar.

term:
  mixed: Uw tekst zegt hier niet overal hetzelfde over. Lees de zinnen zelf na.
  other_meanings: "Het kan ook betekenen: {terms}. Vraag het aan wie het schreef."
  broader: Dit is een ruimer woord; een precies woord ken ik niet.
  misspelt: Ik las “{written}” als “{correction}”.
  name_only: Ik ken deze naam, maar ik heb er geen uitleg bij.
  technical: Een definitie voor vakmensen.
  source: "Bron: {source}"

group:
  problems: Woorden voor klachten en ziektes
  tests: Onderzoeken
  treatments: Behandelingen
  other: Andere woorden

page:
  text: Uw tekst
  words: Woordenlijst

kind:
  replace: Beter vervangen
  abbreviation: Afkortingen
  substance: Stoffen en merknamen (laten staan)
  known: Algemeen bekend

review:
  intro: Dit zijn voorstellen; er is niets veranderd. Kijk of elk voorstel in de zin past.
  plain: "Voorstel: “{plain}”."
  gloss: "Leg het uit: {gloss}"
  none: Ik heb geen zeker voorstel. Leg het uit in uw eigen woorden.
  explained: De tekst lijkt het al uit te leggen tussen haakjes.
  sensitive: "Deel van een dosering of waarschuwing: laat een apotheker of arts elke wijziging goedkeuren."

level:
  intro: "Nu → met de voorstellen, zonder doseringen en waarschuwingen te wijzigen (lager is makkelijker):"
  hard_terms: "Moeilijke termen zonder uitleg: {before} → {after}"
  grade: "Flesch-Kincaid-niveau: {before} → {after}"
  lix: "LIX: {before} → {after}"
