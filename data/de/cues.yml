# How the tutor reads German, beside the NLU model. Model-written. data/en/cues.yml explains each key.

language_names: [german, deutsch, deutsche, deutscher, duits, duitse, גרמנית, בגרמנית, לגרמנית]

commands:
  stop: [stop, stopp, halt, ende, schluss, fertig, genug, es reicht, aufhören, abbrechen, beenden, quiz beenden,
    keine fragen mehr]
  dont_know: [weiß nicht, ich weiß nicht, weiß ich nicht, ich weiß es nicht, keine ahnung, passe, ich passe, überspringen]
  hint: [tipp, tip, hinweis]
  affirm: [ja, j, jo, jep, jawohl, ja bitte, ja gern, ja gerne, ja löschen, ja alles löschen, ja ich bin sicher,
    ich bin sicher, bestätigen]
  deny: [nein, "n", ne, nee, nö, nein danke, lieber nicht]
  more: [mehr]
  quiz: [quiz, frag mich ab, abfragen, quiz starten]
  forget_me: [vergiss mich, vergessen sie mich, daten löschen, meine daten löschen]
  dont_remember: [nichts speichern, nicht speichern, bitte nichts speichern, nichts mehr speichern]
  remember_me: [wieder speichern, bitte wieder speichern]

positions:
  - [a, eins, erste, erster, erstes, ersten, erstens, ersteres, obere, oberste]
  - [b, zwei, zwo, zweite, zweiter, zweites, zweiten, zweitens, mittlere]
  - [c, drei, dritte, dritter, drittes, dritten, drittens]
  - [d, vier, vierte, vierter, viertes, vierten, viertens]
  - [e, fünf, fuenf, fünfte, fünfter, fünftes, fünften, fünftens]
last: [letzte, letzter, letztes, letzten, letzteres, untere, unterste]
filler: [der, die, das, den, dem, ein, eine, einen, einem, einer, ich, es, ist, wäre, heißt, glaube, glaub, denke,
  vermute, tippe, auf, sage, sag, sagen, nehme, nehm, wähle, meine, meinte, antwort, nummer, nr, option, buchstabe,
  vielleicht, wahrscheinlich, bestimmt, sicher, wohl, bitte, mal, doch, denn, also, muss, müsste, sein, würde, und, oder,
  äh, ähm, hm, hmm, ok, wort, begriff, genau, eigentlich]

meaning:
  - '\bwas (?:genau )?(?:meint|meinte|meinen|meinten) (?:\w+ ){1,3}?mit (?P<words>[^,]+)'
  - '\bwas (?:genau )?(?:ist|war) (?:\w+ )?mit (?P<words>.+?) gemeint\b'
  - '\bwas versteht man (?:\w+ )?unter (?P<words>[^,]+)'
  - '\b(?:wofür|wofuer|für was) (?:steht|stehen) (?P<words>[^,]+)'
  - '\bwas (?:genau )?(?:soll|könnte|kann) (?P<words>.+?) (?:bedeuten|hei(?:ß|ss)en)\b'
  - '\bwas (?:genau |bitte )?(?:bedeute[tn]|hei(?:ß|ss?)t|hei(?:ß|ss)en) (?P<words>[^,]+)'
  - '\bwas (?:genau |bitte |zum teufel |um himmels willen )?(?:ist|isn?|sind) (?!(?:gut|besser|am besten|zu tun|los|wenn)\b)(?P<words>[^,]+)'
  - '\b(?:wissen|wei(?:ß|ss)t?|sagen|sag|erklär\w*|verstehe?|ahnung|frage mich)(?: \w+){0,3},? was (?P<words>.+?) (?:ist|sind|bedeutet|bedeuten|hei(?:ß|ss)t)\b'
  - '\b(?:kannst du|können sie|könnten sie|könntest du) (?:mir )?(?:bitte |mal ){0,2}(?P<words>.+?) erklären$'
  - '\b(?:(?:bedeutung|definition|erklärung) (?:von|für|zu)|^definition|definiere|erklären sie|erkläre?)(?: mir)? (?P<words>[^,]+)'
  - '\bverstehe? (?:das wort|den begriff|die abkürzung) (?P<words>.+?) nicht\b'
  - '^(?P<words>[^,]+?),? (?:bedeutung|definition|(?:bedeutet|hei(?:ß|ss)t) was)$'
naming:
  - '\b(?:(?:fach|fremd)?wort|(?:fach)?begriff|(?:fach)?ausdruck|bezeichnung|name)(?:e?n|s)? für (?P<words>.+)'
  - '\bwie (?:nennt man|nennt sich|hei(?:ß|ss)t|nennen (?:die )?(?:ärzte|mediziner)) (?:es|das),? wenn (?P<words>.+)'
  - '\b(?:wie|was) sag(?:t|en) (?:man|(?:der |ein |die )?(?:arzt|ärztin|ärzte|mediziner)) (?:medizinisch )?(?:zu|für) (?P<words>.+)'
  - '\bwie (?:nennt (?:man|der arzt|die ärztin)|nennen (?:die )?(?:ärzte|mediziner)) (?P<words>.+)'
  - '\b(?:wie|was) hei(?:ß|ss)(?:t|en) (?P<words>.+?) (?:medizinisch|auf latein|in der fachsprache|beim arzt)$'
pair:
  - '\bunterschiede? (?:zwischen|von) (?P<first>.+?) (?:und|zu|vs\.?|oder) (?P<second>[^,]+)'
  - '\bunterscheide[tn] (?:sich )?(?P<first>.+?) (?:von|vom|und) (?P<second>[^,]+)'
  - '^(?:ist |sind |bedeutet )?(?P<first>.+?) (?:(?:dasselbe|das selbe|das gleiche) wie|(?:etwas|was) anderes als|vs\.?|versus) (?P<second>[^,]+)'
  - '\b(?:sind|ist|bedeuten) (?P<first>.+?) und (?P<second>.+?) (?:dasselbe|das selbe|das gleiche|gleich|verschieden)\b'
  - '^(?:vergleichen sie|vergleiche?|unterschied) (?:von )?(?P<first>.+?) (?:und|mit) (?P<second>[^,]+)'
padding:
  - '(?:,? (?:bitte|genau|eigentlich|denn|überhaupt|nochmal|noch mal|jetzt|bei einem test|auf deutsch|medizinisch|in einfachen worten|(?:im|in (?:meinem|meiner|dem|der|einem)|auf (?:meinem|meiner|dem|der)) [\w-]{0,20}(?:befund|brief|bericht|rezept|zettel|packung|blutbild|werten))){1,2}$'
  - '^(?:(?:eine?[nmr]?|de[rnm]|die|das|diese[rs]?|wort|begriff|ausdruck|abkürzung|vorsilbe|endung|genau|eigentlich|denn|bitte|mal|nochmal|überhaupt) ){1,4}(?=\S)'
about_words: '\b(?:bedeutung|defin\w+|nennt|genannt|(?:fach|fremd)?w(?:ort|örter)\w*|(?:fach)?begriff\w*|fachchinesisch|erklär\w*|übersetz\w*|mehr (?:über|zu|dazu|darüber))\b'
# A verb first is no question in "Kann nicht schlafen" or "Wenn ich liege, kann ich nicht atmen".
question:
  - '^(?:(?:und|aber|also|oder|ok|okay|ach|nein|hallo),? ){0,3}(?:was|wie(?! wenn| ein)|warum|wieso|weshalb|wann|wo|woher|wodurch|wofür|wozu|woran|wogegen|welche[rsnm]?|wer|wieviele?|ist|sind|darf|soll(?:te)? (?:ich|man)|(?:kann|muss|könnte|habe?|bin|werde|brauche) (?:ich|man|das|es)|(?:wird|geht|tut|kommt|hat|gibt) (?:das|es)|hilft|kannst du|können sie)\b'
  - ', (?:(?:und|aber|also) )?(?:was (?:soll|kann|tun|nun|hilft|habe?|ist)|warum|wieso|woher|woran|wie (?:lange|viele?|oft)|ist (?:das|es) (?:\w+ )?(?:schlimm|gefährlich|normal|ernst)|soll(?:te)? ich|darf ich|(?:kann|könnte) das)\b'
# Before a noun, "das" is an article.
refers_back: '\b(?:es|(?:das|dies|diese[rs]?)(?! (?-i:[A-ZÄÖÜ]))|da(?:von|mit|bei|für|zu|ran|rüber|gegen)|sowas|so etwas|^wort$)\b'
personal: '\b(?:ich|mir|mich|mein(?:e[mnrs]?)?|wir|uns|unser(?:e[mnrs]?)?|mama|papa|oma|opa)\b'
generic: '\b(?:nebenwirkung(?:en)?|symptome?n?|beschwerden|anzeichen|risikofaktor(?:en)?|komplikation(?:en)?|behandlung(?:en)?|behandelt|therapien?|diagnosen?|diagnostiziert|ursachen?|tests?|untersuchung(?:en)?|eingriffe?|krankheit(?:en)?|erkrankung(?:en)?|tabletten?|pillen|medikamente?n?|arznei(?:mittel)?|dosis|(?:haus)?(?:arzt|ärztin|ärzte)|pflegekraft|krankenhaus|klinik|patient(?:in|en)?|rezepte?|verschrieben|ansteckend|erblich|vererbbar|ergebnis(?:se)?|befunde?|arztbrief|medizinisch(?:e[mnrs]?)?)\b'
comparing: '\b(?:untersch(?:ie|ei)d\w*|vs|versus|dasselbe|das selbe|das gleiche|vergleich\w*|verschieden|anderes (?:als|wort)|anderer name|auseinander\w*|verwechs\w+|gegensatz)\b'
