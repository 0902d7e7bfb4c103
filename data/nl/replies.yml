# Everything the tutor says in Dutch. Model-written. The rules are in data/en/replies.yml.
# A phrase that the patient is told to type must be a command in cues.yml or an example in nlu.yml.

language:
  name: Nederlands
  set: Vanaf nu schrijf ik in het Nederlands.
  which: Welke taal wilt u? Deze talen ken ik.

button:
  quiz: Overhoor mij
  more: Vertel meer
  not_meant: Dat bedoel ik niet
  more_words: Meer woorden
  explain_words: Leg de woorden uit
  none: Geen van deze
  dont_know: Ik weet het niet
  hint: Hint
  done: Geen vragen meer
  review: Nu oefenen
  topics: Kies een onderwerp
  help: Wat kunt u?
  my_words: Mijn woorden
  my_progress: Mijn voortgang
  export_words: Woorden exporteren
  forget_me: Vergeet mij
  dont_remember: Niets bewaren
  erase: Ja, wis alles
  keep: Nee, bewaar het

urgent:
  local_number: het plaatselijke alarmnummer
  pointer: Bel bij nood meteen {number}.
  emergency: Dit kan een noodgeval zijn. Bel nu meteen {number}, of vraag iemand in de buurt om te bellen. Wacht niet af of het overgaat.
  doubtful: "Ik kan niet beoordelen hoe dringend dit is. Is het plotseling, hevig of wordt het erger, of is iemand misschien vergiftigd of in gevaar? Bel dan nu {number}."
  poison: Dit kan gevaarlijk zijn, ook als het goed lijkt te gaan met de persoon. Bel nu meteen {number} en houd de verpakking of fles bij u.
  poison_line: Het nummer voor hulp bij vergiftiging is {number}.
  crisis: Wat erg dat het zo zwaar is. Als u of iemand bij u misschien in gevaar is, bel dan nu meteen {number}. Zorg als het kan dat u bij iemand bent die u vertrouwt.
  crisis_line: U kunt ook praten met iemand van de crisislijn, op {number}.
  any_crisis_line: U kunt ook praten met iemand van een crisislijn. Op findahelpline.com staat een lijst per land.
  violence: Uw veiligheid gaat voor. Als iemand in gevaar of gewond is, ga dan als het kan naar een veilige plek en bel nu meteen {number}.
  unread: Ik ben een computerprogramma. Niemand leest deze chat en ik kan geen hulp sturen.

care:
  warning: Neem hierover vandaag nog contact op met een arts. Is het hevig of wordt het erger? Bel dan meteen {number}.
  distress: Wat naar, dat klinkt zwaar. U hoeft dit niet alleen te dragen. Uw arts of verpleegkundige, of iemand die u vertrouwt, kan er met u over praten.

refusal:
  too_long: Dat is te lang voor mij. Stuur het in delen van hoogstens {limit} tekens.
  too_fast: Zoveel berichten kan ik niet bijhouden. Wacht een minuut en stuur het dan opnieuw.
  empty: Uw bericht was leeg. Typ een medisch woord, of vertel in uw eigen woorden wat u voelt.
  not_text: Ik kan hier alleen tekst lezen, geen foto's, spraakberichten of stickers. Wilt u de woorden typen of plakken?
  unavailable: Sorry, er ging bij mij iets mis. Probeer het zo nog eens.
  language: "Sorry, die taal kan ik niet lezen. Ik ken: {languages}."

limit:
  diagnosis: Ik kan niet zeggen waardoor dit komt, wat u heeft en of het ernstig is. Een arts of verpleegkundige kan dat wel, dus vraag het aan hen.
  dose: Ik kan u niet zeggen hoeveel u moet nemen, wanneer of hoe lang. Vraag het uw apotheker of arts.
  interaction: Ik kan u niet zeggen wat u veilig kunt nemen, of veilig samen kunt nemen. Vraag het eerst uw apotheker of arts.
  outlook: Ik kan niet zeggen hoe dit zal verlopen of hoe lang het duurt. Uw arts kent uw situatie, dus vraag het daar.
  treatment: Ik kan u niet zeggen wat u hiervoor moet nemen of doen. Vraag het uw arts of apotheker.
  question: Die vraag kan ik niet beantwoorden. Ik leg alleen woorden uit, dus vraag het uw arts of apotheker.
  compare: Ik kan laten zien wat elk woord betekent. Welk woord bij uw situatie past, kan ik niet zeggen. Uw arts of apotheker wel.
  nothing: Daarover heb ik niets bij {term}. Uw arts of apotheker kan het u vertellen.
  only_words: Hieronder staat alleen wat de woorden betekenen. Het is geen antwoord op uw vraag.

chat:
  greeting: |-
    Hallo! Ik leg medische woorden uit. Vertel in uw eigen woorden wat u voelt, vraag naar een woord of plak een verslag.
    Ik ben een computerprogramma, geen arts, en niemand leest deze chat.
  hello_again: Hallo, daar bent u weer! Met welk woord kan ik helpen?
  help: |-
    Dit kan ik voor u doen:
    • Het medische woord geven voor wat u voelt: “ik heb altijd een droge mond”.
    • Een woord van de dokter uitleggen: “wat is een biopsie?”
    • De moeilijke woorden uitleggen in een verslag dat u plakt.
    • Daarop doorgaan: “eenvoudiger”, “een voorbeeld”, “hoe spreek je dat uit?”
    • Helpen met onthouden: “overhoor mij”, “mijn woorden”, “mijn voortgang”.
    Ik ben geen arts. Ik kan niet zeggen wat u heeft of wat u moet nemen, en niemand leest deze chat.
  bot_challenge: Ik ben een computerprogramma, geen mens en geen arts. Niemand leest deze chat en ik kan geen bericht doorgeven. Neem voor alles over uw eigen gezondheid contact op met uw arts of apotheker.
  goodbye: Tot ziens, en het beste.
  thanks: Graag gedaan. U kunt mij altijd naar een ander woord vragen.
  okay: Prima. Stuur mij een woord wanneer u wilt.
  out_of_scope: Daar kan ik niet mee helpen. Ik leg medische woorden uit, zoals “wat is een biopsie?” Stel andere vragen over gezondheid aan uw arts of apotheker.
  unclear: Sorry, ik vond daarin geen medisch woord dat ik ken. Zeg het in andere woorden, of vraag naar één woord, zoals “wat is een biopsie?”
  unmatched: Daar ken ik geen medisch woord voor. Dat zegt niets over hoe belangrijk het is. U kunt andere woorden proberen. Maakt u zich zorgen? Vraag het dan een arts of apotheker.
  stale: Die vraag of knop geldt niet meer, dus ik heb dit niet meegeteld. Uw voortgang blijft gelijk.
  sources: Ik zoek woorden op in deze bronnen en noem de bron onder elke uitleg. De woordenlijst van Layterm is door een taalmodel geschreven. Een uitleg is alleen medisch gecontroleerd als dat erbij staat.
  source: "• {title} {version} ({licence})"

lead:
  described: Het medische woord voor “{phrase}” is {term}.
  synonym: “{phrase}” is een andere naam voor {term}.
  abbreviation: “{phrase}” is de afkorting van {term}.
  form: “{phrase}” hoort bij het woord {term}.
  misspelt: Ik lees “{phrase}” als “{correction}”.
  broader: Ik ken geen precies woord voor “{phrase}”. Een algemener woord is {term}.
  term: "{term}:"
  everyday: "{term}, in gewone woorden: {everyday}."

lesson:
  source: "Bron: {source}"
  part: "{form} “{meaning}”"
  name_only: Ik ken deze naam, maar heb er geen uitleg bij. Uw arts of apotheker kan het uitleggen.
  technical: Deze uitleg is geschreven voor vakmensen.
  english: Deze uitleg heb ik alleen in het Engels.
  cause: Ik kan niet zeggen wat de oorzaak is of hoe ernstig het is. Uw arts of apotheker wel.
  result: Ik kan niet zeggen wat een uitslag voor u betekent. Uw arts wel.
  soon: Wie dit nu heeft, moet vandaag nog contact opnemen met een arts.
  senses: “{phrase}” kan meer dan één ding betekenen. Wat bedoelt u? Twijfelt u, vraag het dan aan wie het schreef of zei.
  torn: Ik weet niet zeker welk woord bij “{phrase}” past. Wat komt het dichtst in de buurt?
  pick: Antwoord met een cijfer.
  unknown: Ik ken “{word}” niet en ik ga niet raden. Controleer de spelling, of vraag het uw arts of apotheker.
  one_part: Als deel van een medisch woord betekent {form} “{meaning}”.
  unknown_whole: Ik ken “{word}” niet als geheel, alleen een deel ervan. Het geheel kan iets anders betekenen.
  unknown_parts: "Ik ken “{word}” niet. Alleen op de delen afgaand staat er: {parts}. Dat is maar afgeleid uit de delen en kan fout zijn, dus vraag het uw arts."
  document:
    one: Ik vond één medisch woord om uit te leggen. Ik kan niet zeggen wat de tekst voor u betekent. Uw arts wel.
    other: Ik vond {count} medische woorden om uit te leggen. De moeilijkste en belangrijkste komen eerst. Ik kan niet zeggen wat de tekst voor u betekent. Uw arts wel.
  plain_document: Ik vond in die tekst geen moeilijke medische woorden die ik ken. Is een woord onduidelijk? Stuur het dan los.
  remaining:
    one: Er is nog één woord. Typ “meer” om het te zien.
    other: Er zijn nog {count} woorden. Typ “meer” voor de volgende.

text_says:
  absent: Volgens uw tekst is dit niet gevonden.
  possible: Uw tekst noemt dit als mogelijk, niet als zeker.
  past: Uw tekst noemt dit als deel van de voorgeschiedenis.
  other_person: Uw tekst zegt dit over iemand anders.
  hypothetical: Uw tekst noemt dit als iets wat zou kunnen gebeuren. Er staat niet dat het gebeurd is.
  quote: "Er staat: “{quote}”"

you_say:
  absent: U schreef dat dit niet zo is.
  possible: U noemde dit als mogelijk, niet als zeker.
  past: U noemde dit als iets uit het verleden.
  other_person: U schreef dit over iemand anders.
  hypothetical: U noemde dit als iets wat zou kunnen gebeuren.
  quote: "Uw woorden: “{quote}”"

follow_up:
  which_word: Welk woord bedoelt u? Typ het, dan leg ik het uit.
  more: "Meer over {term}:"
  no_more: Meer heb ik niet over {term}. Uw arts of apotheker kan u meer vertellen.
  article: "U kunt verder lezen op Wikipedia: {url}"
  simpler: "{term}, eenvoudiger gezegd:"
  plainest: Dit is mijn eenvoudigste uitleg van {term}. U kunt mij naar elk woord erin vragen.
  example: "Dit is een verzonnen zin met {term}, zoals een arts die zou kunnen schrijven: “{example}”"
  lay_example: "Iemand met {term} zegt misschien: “{example}”."
  no_example: Ik heb geen voorbeeld bij {term}.
  pronounce: "Zo spreekt u {term} uit: {pronunciation}. De klemtoon ligt op het deel in hoofdletters."
  no_pronunciation: Ik heb geen uitspraak bij {term}. U kunt uw arts het woord ook gewoon laten lezen.
  parts: "{term} bestaat uit deze delen:"
  no_parts: Ik kan {term} niet splitsen in delen die ik ken.
  general: "Over uw eigen situatie kan ik niets zeggen, en dit is misschien geen antwoord op uw vraag. In het algemeen zegt een bron dit over {term}:"
  same: In mijn bronnen zijn “{first}” en “{second}” namen voor hetzelfde.
  same_drug: In mijn bronnen zijn “{first}” en “{second}” namen voor hetzelfde medicijn. De sterkte of vorm kan verschillen. Vraag het dus uw apotheker voordat u ze verwisselt of samen gebruikt.
  compare_which: Welke twee woorden zal ik vergelijken? Typ bijvoorbeeld “het verschil tussen artrose en artritis”.
  dropped: Sorry. {term} staat nu niet meer op uw lijst.
  instead: Bedoelde u een van deze?
  which_wrong: Sorry. Welk woord klopte niet?
  rephrase: Probeer het in andere woorden te zeggen. Maakt u zich zorgen? Vraag het dan een arts of apotheker.

quiz:
  own_phrase: U schreef “{phrase}”. Wat is het medische woord?
  lay_phrase: Iemand zegt “{phrase}”. Wat is het medische woord?
  definition: Welk woord heeft deze betekenis? “{phrase}”
  meaning: Wat betekent {term}?
  pick: Antwoord met een cijfer, of typ “ik weet het niet”.
  type: Typ het woord. Een spelfout is niet erg.
  hint_start: "Hint: het begint met “{start}”."
  hint_part: "Hint: {form} betekent “{meaning}”."
  hint_not: "Hint: het is niet nummer {number}."
  again: Terug naar de vraag.
  not_an_option: Daar herkende ik geen antwoord in, dus ik heb het niet meegeteld.
  right: Dat klopt!
  right_spelling: Dat klopt! U schrijft het als {term}.
  wrong: Niet helemaal. Het antwoord is {term}.
  wrong_meaning: Niet helemaal. Dat is {other}. Hier is {term}.
  shown: Dat geeft niet. Het woord is {term}.
  shown_meaning: Dat geeft niet. Hier is {term}.
  level: "Uw niveau voor dit woord: {level} van {top}."
  finished: U had er {right} van de {count} goed. Dat was het voor deze ronde.
  stopped: Prima, geen vragen meer.
  none_open: Er staat nu geen vraag open.
  not_this: Over dat woord stel ik geen quizvragen, maar ik leg het graag nog eens uit.
  pick_topic: Kies een onderwerp, dan vraag ik naar een paar woorden die daarbij vaak voorkomen.
  due:
    one: Welkom terug. Als u zin heeft, kunt u één van uw woorden herhalen.
    other: Welkom terug. Als u zin heeft, kunt u {count} van uw woorden herhalen.

words:
  title: Mijn medische woorden
  line: "• {term}: {meaning}"
  older:
    one: Er is ook nog één ouder woord. In de geëxporteerde lijst staan ze allemaal.
    other: Er zijn ook nog {count} oudere woorden. In de geëxporteerde lijst staan ze allemaal.
  empty: U heeft nog geen woorden. Vraag mij naar een woord, of kies een onderwerp.
  export: Uw lijst staat klaar als CSV-bestand. Kies in Anki Bestand en dan Importeren. In de webchat kunt u de lijst downloaden of afdrukken.
  group: In een groep bewaar en toon ik van niemand woorden. Stuur mij een persoonlijk bericht.

progress:
  summary: "Woorden: {words}. Geleerd: {mastered}. Te oefenen: {due}."
  score: "{label}: {value}%"
  no_score: "{label}: nog geen antwoorden"
  familiarity: Bekendheid (hoe hoog uw niveaus zijn)
  answer_accuracy: Goede antwoorden (het woord noemen)
  learning_rate: Leertempo (recente antwoorden tellen het meest)
  concept_score: Begrip (de betekenis kennen)

privacy:
  first_use: Ik bewaar de woorden die u leert, uw korte omschrijving erbij en uw quizresultaten, nooit hele berichten. Na {days} dagen zonder bezoek wordt dat gewist. U kunt altijd “vergeet mij” of “niets bewaren” typen.
  kept: |-
    Niemand leest deze chat. Ik bewaar de woorden die u leert, uw korte omschrijving erbij en uw quizresultaten, nooit hele berichten.
    Na {days} dagen zonder bezoek wordt dat gewist. Met “vergeet mij” wist u het nu, en na “niets bewaren” bewaar ik niets nieuws meer.
    Schrijft u via een berichtenapp, dan houdt die app een eigen kopie.
  reports: Woorden die ik niet ken of verkeerd had, komen zonder uw naam op een lijst voor de beheerders van deze dienst.
  confirm: Zal ik al uw woorden en quizresultaten wissen? Dit kan niet ongedaan worden gemaakt.
  forgotten: Klaar. Ik heb alles gewist wat ik over u bewaarde.
  not_erased: Prima, ik heb niets gewist.
  not_remembering: Prima. Vanaf nu bewaar ik geen woorden of resultaten, alleen deze keuze. Typ “vergeet mij” om te wissen wat ik al bewaarde, of “weer bewaren” om dit terug te zetten.
  remembering: Prima. Ik bewaar uw woorden en quizresultaten, zodat u ze later kunt herhalen.

topics:
  general: Algemene klachten
  cardiology: Hart
  respiratory: Longen en ademhaling
  gastroenterology: Maag en darmen
  musculoskeletal: Botten en gewrichten
  dermatology: Huid
  neurology: Hersenen en zenuwen
  surgery: Operaties
  clinic-words: Verslagen en brieven
