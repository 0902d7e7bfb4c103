# Everything the tutor says in German. Model-written. The rules are in data/en/replies.yml.
# A phrase that the patient is told to type must be a command in cues.yml or an example in nlu.yml.

language:
  name: Deutsch
  set: Ich schreibe ab jetzt auf Deutsch.
  which: Welche Sprache möchten Sie? Diese kann ich.

button:
  quiz: Quiz starten
  more: Mehr dazu
  not_meant: Das meinte ich nicht
  more_words: Weitere Wörter
  explain_words: Wörter erklären
  none: Nichts davon
  dont_know: Ich weiß es nicht
  hint: Tipp
  done: Keine Fragen mehr
  review: Jetzt üben
  topics: Thema wählen
  help: Was können Sie?
  my_words: Meine Wörter
  my_progress: Mein Fortschritt
  export_words: Wörter exportieren
  forget_me: Daten löschen
  dont_remember: Nichts speichern
  erase: Ja, alles löschen
  keep: Nein, behalten

urgent:
  local_number: den örtlichen Notruf
  pointer: Rufen Sie im Notfall sofort {number} an.
  emergency: Das könnte ein Notfall sein. Bitte rufen Sie sofort {number} an, oder bitten Sie jemanden in Ihrer Nähe darum. Warten Sie nicht ab, ob es vorbeigeht.
  doubtful: "Ich kann nicht beurteilen, wie dringend das ist. Wenn es plötzlich kam, stark ist oder schlimmer wird, oder wenn jemand vergiftet oder in Gefahr sein könnte, rufen Sie bitte sofort {number} an."
  poison: Das könnte gefährlich sein, auch wenn es der Person gut zu gehen scheint. Bitte rufen Sie sofort {number} an, und behalten Sie die Packung oder Flasche bei sich.
  poison_line: Den Giftnotruf erreichen Sie unter {number}.
  crisis: Es tut mir sehr leid, dass es gerade so schwer ist. Wenn Sie oder jemand bei Ihnen in Gefahr sein könnten, rufen Sie bitte sofort {number} an. Bleiben Sie, wenn möglich, bei einem Menschen, dem Sie vertrauen.
  crisis_line: Sie können auch mit jemandem am Krisentelefon sprechen, unter {number}.
  any_crisis_line: Sie können auch mit jemandem an einem Krisentelefon sprechen. Eine Liste nach Ländern steht auf findahelpline.com.
  violence: Ihre Sicherheit geht vor. Wenn jemand in Gefahr oder verletzt ist, gehen Sie wenn möglich an einen sicheren Ort und rufen Sie sofort {number} an.
  unread: Ich bin ein Computerprogramm. Niemand liest diesen Chat, und ich kann keine Hilfe schicken.

care:
  warning: Bitte wenden Sie sich damit noch heute an eine Ärztin oder einen Arzt. Wenn es stark ist oder schlimmer wird, rufen Sie sofort {number} an.
  distress: Das tut mir leid, das klingt schwer. Sie müssen da nicht allein durch. Ihre Ärztin, Ihr Arzt, eine Pflegekraft oder ein vertrauter Mensch kann mit Ihnen darüber sprechen.

refusal:
  too_long: Das ist zu lang für mich. Bitte senden Sie es in Teilen von höchstens {limit} Zeichen.
  too_fast: Bei so vielen Nachrichten komme ich nicht mit. Bitte warten Sie eine Minute und senden Sie es noch einmal.
  empty: Ihre Nachricht war leer. Schreiben Sie ein Fachwort, oder sagen Sie in eigenen Worten, was Sie spüren.
  not_text: Ich kann hier nur Text lesen, keine Fotos, Sprachnachrichten oder Sticker. Bitte tippen Sie die Wörter oder fügen Sie sie ein.
  unavailable: Entschuldigung, bei mir ist etwas schiefgegangen. Bitte versuchen Sie es gleich noch einmal.
  language: "Diese Sprache kann ich leider nicht lesen. Ich kann: {languages}."

limit:
  diagnosis: Ich kann nicht sagen, woher das kommt, was Sie haben oder ob es ernst ist. Eine Ärztin, ein Arzt oder eine Pflegekraft kann das. Bitte fragen Sie dort nach.
  dose: Ich kann Ihnen nicht sagen, wie viel Sie nehmen sollen, wann oder wie lange. Bitte fragen Sie in Ihrer Apotheke oder Arztpraxis.
  interaction: Ich kann Ihnen nicht sagen, was Sie ohne Gefahr einnehmen oder zusammen einnehmen können. Bitte fragen Sie vorher in Ihrer Apotheke oder Arztpraxis.
  outlook: Ich kann nicht sagen, wie es weitergeht oder wie lange es dauert. Ihre Ärztin oder Ihr Arzt kennt Ihren Fall. Bitte fragen Sie dort nach.
  treatment: Ich kann Ihnen nicht sagen, was Sie dagegen nehmen oder tun sollen. Bitte fragen Sie in Ihrer Arztpraxis oder Apotheke.
  question: Diese Frage kann ich nicht beantworten. Ich erkläre nur Wörter. Bitte fragen Sie in Ihrer Arztpraxis oder Apotheke.
  compare: Ich kann Ihnen zeigen, was jedes Wort bedeutet. Welches auf Sie zutrifft, kann ich nicht sagen. Das kann Ihre Arztpraxis oder Apotheke.
  nothing: Dazu habe ich für {term} keine Angaben. Ihre Arztpraxis oder Apotheke kann es Ihnen sagen.
  only_words: Unten steht nur, was die Wörter bedeuten. Das ist keine Antwort auf Ihre Frage.

chat:
  greeting: |-
    Hallo! Ich erkläre medizinische Wörter. Sagen Sie in eigenen Worten, was Sie spüren, fragen Sie nach einem Wort oder fügen Sie einen Befund ein.
    Ich bin ein Computerprogramm, kein Arzt, und niemand liest diesen Chat.
  hello_again: Schön, dass Sie wieder da sind! Bei welchem Wort kann ich helfen?
  help: |-
    Das kann ich für Sie tun:
    • Das Fachwort für Ihre Beschwerden nennen: „Ich habe immer einen trockenen Mund“.
    • Ein Fachwort erklären: „Was ist eine Biopsie?“
    • Die schweren Wörter in einem Befund erklären, den Sie einfügen.
    • Auf Nachfragen eingehen: „einfacher“, „ein Beispiel“, „Wie spricht man das aus?“
    • Beim Merken helfen: „Quiz“, „meine Wörter“, „mein Fortschritt“.
    Ich bin kein Arzt. Ich kann nicht sagen, was Sie haben oder was Sie nehmen sollen, und niemand liest diesen Chat.
  bot_challenge: Ich bin ein Computerprogramm, kein Mensch und kein Arzt. Niemand liest diesen Chat, und ich kann keine Nachricht weitergeben. Bei allem, was Ihre Gesundheit betrifft, wenden Sie sich bitte an Ihre Arztpraxis oder Apotheke.
  goodbye: Auf Wiedersehen und alles Gute.
  thanks: Gern geschehen. Fragen Sie mich jederzeit nach einem anderen Wort.
  okay: In Ordnung. Schicken Sie mir ein Wort, wann immer Sie möchten.
  out_of_scope: Dabei kann ich nicht helfen. Ich erkläre medizinische Wörter, zum Beispiel „Was ist eine Biopsie?“ Andere Fragen zur Gesundheit stellen Sie bitte in Ihrer Arztpraxis oder Apotheke.
  unclear: Darin habe ich leider kein medizinisches Wort gefunden, das ich kenne. Sagen Sie es anders, oder fragen Sie nach einem einzelnen Wort, zum Beispiel „Was ist eine Biopsie?“
  unmatched: Dafür kenne ich kein Fachwort. Das sagt nichts darüber, ob es wichtig ist. Sie können es mit anderen Worten versuchen. Wenn es Ihnen Sorgen macht, fragen Sie bitte in einer Arztpraxis oder Apotheke.
  stale: Diese Frage oder Schaltfläche gilt nicht mehr, darum habe ich das nicht gezählt. Ihr Fortschritt bleibt, wie er war.
  sources: Ich schlage Wörter in diesen Quellen nach und nenne die Quelle unter jeder Erklärung. Das Glossar von Layterm hat ein Sprachmodell geschrieben. Ein Eintrag ist nur dann medizinisch geprüft, wenn es dabeisteht.
  source: "• {title} {version} ({licence})"

lead:
  described: Das Fachwort für „{phrase}“ ist {term}.
  synonym: „{phrase}“ ist ein anderer Name für {term}.
  abbreviation: „{phrase}“ ist die Abkürzung für {term}.
  form: „{phrase}“ gehört zum Wort {term}.
  misspelt: Ich lese „{phrase}“ als „{correction}“.
  broader: Für „{phrase}“ kenne ich kein genaues Wort. Ein allgemeineres Wort ist {term}.
  term: "{term}:"
  everyday: "{term}, in Alltagssprache: {everyday}."

lesson:
  source: "Quelle: {source}"
  part: "{form} „{meaning}“"
  name_only: Ich kenne diesen Namen, habe aber keine Erklärung dazu. Ihre Arztpraxis oder Apotheke kann ihn erklären.
  technical: Diese Erklärung ist für Fachleute geschrieben.
  english: Diese Erklärung habe ich nur auf Englisch.
  cause: Die Ursache und wie ernst es ist, kann ich nicht sagen. Das kann Ihre Arztpraxis oder Apotheke.
  result: Was ein Ergebnis für Sie bedeutet, kann ich nicht sagen. Das kann Ihre Ärztin oder Ihr Arzt.
  soon: Wer das gerade hat, sollte sich noch heute an eine Ärztin oder einen Arzt wenden.
  senses: „{phrase}“ kann Verschiedenes bedeuten. Was meinen Sie? Wenn Sie unsicher sind, fragen Sie die Person, die es geschrieben oder gesagt hat.
  torn: Ich bin nicht sicher, welches Wort zu „{phrase}“ passt. Was trifft es am besten?
  pick: Antworten Sie mit einer Zahl.
  unknown: Ich kenne „{word}“ nicht und möchte nicht raten. Prüfen Sie die Schreibweise, oder fragen Sie in Ihrer Arztpraxis oder Apotheke.
  one_part: Als Teil eines Fachworts bedeutet {form} „{meaning}“.
  unknown_whole: Ich kenne „{word}“ nicht als Ganzes, nur einen Teil davon. Das Ganze kann etwas anderes bedeuten.
  unknown_parts: "Ich kenne „{word}“ nicht. Allein nach den Wortteilen hieße es: {parts}. Das ist nur aus den Teilen abgeleitet und kann falsch sein. Bitte fragen Sie Ihre Ärztin oder Ihren Arzt."
  document:
    one: Ich habe ein Fachwort zum Erklären gefunden. Was der Text für Sie bedeutet, kann ich nicht sagen. Das kann Ihre Ärztin oder Ihr Arzt.
    other: Ich habe {count} Fachwörter zum Erklären gefunden. Die schwersten und wichtigsten kommen zuerst. Was der Text für Sie bedeutet, kann ich nicht sagen. Das kann Ihre Ärztin oder Ihr Arzt.
  plain_document: In diesem Text habe ich keine schweren Fachwörter gefunden, die ich kenne. Wenn Ihnen ein Wort unklar ist, senden Sie es einzeln.
  remaining:
    one: Es gibt noch ein Wort. Schreiben Sie „mehr“, um es zu sehen.
    other: Es gibt noch {count} Wörter. Schreiben Sie „mehr“ für die nächsten.

text_says:
  absent: Laut Ihrem Text wurde das nicht gefunden.
  possible: Ihr Text nennt das als möglich, nicht als sicher.
  past: Ihr Text nennt das als Teil der Vorgeschichte.
  other_person: Ihr Text sagt das über eine andere Person.
  hypothetical: Ihr Text nennt das als etwas, das eintreten könnte. Er sagt nicht, dass es eingetreten ist.
  quote: "Dort steht: „{quote}“"

you_say:
  absent: Sie haben geschrieben, dass das nicht der Fall ist.
  possible: Sie haben das als möglich beschrieben, nicht als sicher.
  past: Sie haben das als etwas Vergangenes beschrieben.
  other_person: Sie haben das über eine andere Person geschrieben.
  hypothetical: Sie haben das als etwas beschrieben, das eintreten könnte.
  quote: "Ihre Worte: „{quote}“"

follow_up:
  which_word: Welches Wort meinen Sie? Schreiben Sie es, dann erkläre ich es.
  more: "Mehr zu {term}:"
  no_more: Mehr habe ich zu {term} nicht. Ihre Arztpraxis oder Apotheke kann Ihnen mehr sagen.
  article: "Bei Wikipedia können Sie weiterlesen: {url}"
  simpler: "{term}, einfacher gesagt:"
  plainest: Das ist meine einfachste Erklärung für {term}. Sie können mich nach jedem Wort darin fragen.
  example: "Hier ist ein erfundener Satz mit {term}, wie er in einem Arztbrief stehen könnte: „{example}“"
  lay_example: "Jemand mit {term} sagt vielleicht: „{example}“."
  no_example: Für {term} habe ich kein Beispiel.
  pronounce: "{term} spricht man so: {pronunciation}. Betonen Sie den Teil in Großbuchstaben."
  no_pronunciation: Für {term} habe ich keine Hilfe zur Aussprache. Sie können das Wort in der Praxis auch einfach geschrieben zeigen.
  parts: "{term} besteht aus diesen Teilen:"
  no_parts: Ich kann {term} nicht in Teile zerlegen, die ich kenne.
  general: "Zu Ihrem eigenen Fall kann ich nichts sagen, und vielleicht beantwortet das Ihre Frage nicht. Allgemein sagt eine Quelle über {term}:"
  same: In meinen Quellen sind „{first}“ und „{second}“ Namen für dasselbe.
  same_drug: In meinen Quellen sind „{first}“ und „{second}“ Namen für denselben Arzneistoff. Stärke oder Form können verschieden sein. Fragen Sie darum in Ihrer Apotheke, bevor Sie sie austauschen oder zusammen nehmen.
  compare_which: Welche zwei Wörter soll ich vergleichen? Schreiben Sie zum Beispiel „Unterschied zwischen Arthrose und Arthritis“.
  dropped: Entschuldigung. {term} steht jetzt nicht mehr auf Ihrer Liste.
  instead: Meinten Sie eines davon?
  which_wrong: Entschuldigung. Welches war falsch?
  rephrase: Bitte sagen Sie es mit anderen Worten. Wenn es Ihnen Sorgen macht, fragen Sie in einer Arztpraxis oder Apotheke.

quiz:
  own_phrase: Sie haben „{phrase}“ geschrieben. Wie heißt das Fachwort?
  lay_phrase: Jemand sagt „{phrase}“. Wie heißt das Fachwort?
  definition: Welches Wort hat diese Bedeutung? „{phrase}“
  meaning: Was bedeutet {term}?
  pick: Antworten Sie mit einer Zahl, oder schreiben Sie „weiß nicht“.
  type: Schreiben Sie das Wort. Kleine Schreibfehler machen nichts.
  hint_start: "Tipp: Es beginnt mit „{start}“."
  hint_part: "Tipp: {form} bedeutet „{meaning}“."
  hint_not: "Tipp: Nummer {number} ist es nicht."
  again: Zurück zur Frage.
  not_an_option: Das konnte ich keiner Antwort zuordnen, darum habe ich es nicht gezählt.
  right: Richtig!
  right_spelling: Richtig! Man schreibt es {term}.
  wrong: Nicht ganz. Die Antwort ist {term}.
  wrong_meaning: Nicht ganz. Das wäre {other}. Hier ist {term}.
  shown: Das macht nichts. Das Wort ist {term}.
  shown_meaning: Das macht nichts. Hier ist {term}.
  level: "Ihre Stufe bei diesem Wort: {level} von {top}."
  finished: Sie hatten {right} von {count} richtig. Das war es für diese Runde.
  stopped: In Ordnung, keine Fragen mehr.
  none_open: Gerade ist keine Frage offen.
  not_this: Zu diesem Wort stelle ich keine Quizfragen, aber ich erkläre es gern noch einmal.
  pick_topic: Wählen Sie ein Thema, dann frage ich ein paar häufige Wörter daraus ab.
  due:
    one: Willkommen zurück. Wenn Sie mögen, können Sie eines Ihrer Wörter wiederholen.
    other: Willkommen zurück. Wenn Sie mögen, können Sie {count} Ihrer Wörter wiederholen.

words:
  title: Meine Fachwörter
  line: "• {term}: {meaning}"
  older:
    one: Es gibt noch ein älteres Wort. In der exportierten Liste stehen alle.
    other: Es gibt noch {count} ältere Wörter. In der exportierten Liste stehen alle.
  empty: Sie haben noch keine Wörter. Fragen Sie mich nach einem, oder wählen Sie ein Thema.
  export: Ihre Liste ist als CSV-Datei fertig. Wählen Sie in Anki „Datei“, dann „Importieren“. Im Web-Chat können Sie sie herunterladen oder drucken.
  group: In einer Gruppe speichere und zeige ich von niemandem Wörter. Bitte schreiben Sie mir direkt.

progress:
  summary: "Wörter: {words}. Gelernt: {mastered}. Zum Üben: {due}."
  score: "{label}: {value} %"
  no_score: "{label}: noch keine Antworten"
  familiarity: Vertrautheit (wie hoch Ihre Stufen sind)
  answer_accuracy: Trefferquote (das Wort nennen)
  learning_rate: Lernrate (neue Antworten zählen am meisten)
  concept_score: Verständnis (die Bedeutung kennen)

privacy:
  first_use: Ich speichere die Wörter, die Sie lernen, Ihre kurze Umschreibung dazu und Ihre Quiz-Ergebnisse, nie ganze Nachrichten. Nach {days} Tagen ohne Besuch wird das gelöscht. Sie können jederzeit „Daten löschen“ oder „nichts speichern“ schreiben.
  kept: |-
    Niemand liest diesen Chat. Ich speichere die Wörter, die Sie lernen, Ihre kurze Umschreibung dazu und Ihre Quiz-Ergebnisse, nie ganze Nachrichten.
    Nach {days} Tagen ohne Besuch wird das gelöscht. Mit „Daten löschen“ geht das sofort, und nach „nichts speichern“ speichere ich nichts Neues mehr.
    Wenn Sie über einen Messenger schreiben, behält dieser eine eigene Kopie.
  reports: Wörter, die ich nicht kenne oder falsch verstanden habe, kommen ohne Ihren Namen auf eine Liste für die Betreiber dieses Dienstes.
  confirm: Soll ich alle Ihre Wörter und Quiz-Ergebnisse löschen? Das lässt sich nicht rückgängig machen.
  forgotten: Erledigt. Ich habe alles gelöscht, was ich über Sie gespeichert hatte.
  not_erased: In Ordnung, ich habe nichts gelöscht.
  not_remembering: In Ordnung. Ab jetzt speichere ich keine Wörter oder Ergebnisse, nur diese Entscheidung. Mit „Daten löschen“ löschen Sie, was schon gespeichert ist. Mit „wieder speichern“ schalten Sie zurück.
  remembering: In Ordnung. Ich speichere Ihre Wörter und Quiz-Ergebnisse, damit Sie sie später wiederholen können.

topics:
  general: Häufige Beschwerden
  cardiology: Herz
  respiratory: Lunge und Atmung
  gastroenterology: Magen und Darm
  musculoskeletal: Knochen und Gelenke
  dermatology: Haut
  neurology: Gehirn und Nerven
  surgery: Operationen
  clinic-words: Befunde und Briefe
