# How the tutor reads Dutch, beside the NLU model. Model-written. data/en/cues.yml explains each key.

language_names: [dutch, niederländisch, niederlaendisch, holländisch, nederlands, nederlandse, hollands, vlaams, הולנדית,
  בהולנדית, להולנדית]

commands:
  stop: [stop, stoppen, stop maar, klaar, genoeg, hou op, ophouden, annuleren, einde, ik ben klaar, stop de quiz,
    geen vragen meer]
  dont_know: [ik weet het niet, weet ik niet, weet niet, weet het niet, geen idee, pas, ik pas, overslaan, sla over]
  hint: [hint, tip, aanwijzing]
  affirm: [ja, j, jawel, jazeker, ja hoor, ja graag, ja doe maar, ja wis alles, ja wissen, ja ik weet het zeker,
    ik weet het zeker, bevestig]
  deny: [nee, "n", neen, nee hoor, nee bedankt, nee dank u, nee dank je, liever niet]
  more: [meer]
  quiz: [quiz, overhoor me, overhoor mij]
  forget_me: [vergeet mij, vergeet me]
  dont_remember: [niets bewaren, niks bewaren, bewaar niets, onthoud mij niet, onthoud me niet]
  remember_me: [weer bewaren, onthoud mij, onthoud me]

positions:
  - [a, een, eerste, 1e, 1ste, bovenste]
  - [b, twee, tweede, 2e, 2de, middelste]
  - [c, drie, derde, 3e, 3de]
  - [d, vier, vierde, 4e, 4de]
  - [e, vijf, vijfde, 5e, 5de]
last: [laatste, onderste]
filler: [de, het, een, t, die, dat, ik, is, denk, gok, geloof, zeg, zeggen, kies, ga, voor, op, mijn, antwoord, nummer, nr,
  optie, letter, misschien, waarschijnlijk, vast, zeker, volgens, mij, graag, alstublieft, alsjeblieft, aub, doe, maar, moet,
  zijn, zou, bedoel, bedoelde, en, of, eh, uh, hm, hmm, ok, oke, woord, term, precies, eigenlijk, dan, toch]

meaning:
  - '\bwat (?:bedoel|bedoelt|bedoelde|bedoelen) (?:\w+ ){1,3}?met (?P<words>[^,]+)'
  - '\bwat wordt (?:er )?bedoeld met (?P<words>[^,]+)'
  - '\bwat wordt (?:er )?met (?P<words>.+?) bedoeld\b'
  - '\bwaar (?:staat|staan) (?P<words>.+?) voor$'
  - '\bwaarvoor (?:staat|staan) (?P<words>[^,]+)'
  - '\bwat (?:houdt?|houden) (?P<words>.+?) in$'
  - '\bwat wil (?P<words>.+?) zeggen\b'
  - '\bwat (?:precies )?(?:beteken(?:t|d|en)|wil zeggen) (?P<words>[^,]+)'
  - '\b(?:(?:betekenis|definitie) van|uitleg (?:van|over)|definieer|nooit gehoord van) (?P<words>[^,]+)'
  - '\b(?:weten|weet|vertel\w*|uitleggen|leg|snap|begrijp|idee|benieuwd|vraag me af)(?: \w+){0,3},? wat (?P<words>.+?) (?:is|zijn|beteken[td]|inhoudt)\b'
  - '\bwat(?: precies)?(?: is| zijn|''s) (?!(?:goed|beter|het beste|er)\b)(?P<words>[^,]+)'
  - '\b(?:kunt u|kan u|kun je|kan je|wilt u|wil je) (?:mij |me )?(?P<words>.+?) uitleggen$'
  - '\bleg (?:mij |me )?(?P<words>.+?) uit$'
  - '\b(?:snap|begrijp|ken) (?:het woord|de term|de afkorting) (?P<words>.+?) niet\b'
  - '^betekenis (?P<words>[^,]+)$'
  - '^(?P<words>[^,]+?),? (?:betekenis|definitie)$'
naming:
  - '\b(?:(?:vak|dokters)?(?:woord|term)|naam|benaming) voor (?P<words>.+)'
  - '\bhoe (?:heet|noem je|noemt men|noemen (?:ze|artsen|dokters)) (?:het|dat),? (?:als|wanneer) (?P<words>.+)'
  - '\bhoe (?:noem je|(?:noemt|zegt) (?:men|(?:een|de) (?:arts|dokter))|(?:noemen|zeggen) (?:ze|artsen|dokters)) (?P<words>.+)'
  - '\bhoe (?:heet|heten) (?P<words>.+?) (?:medisch|officieel|in (?:het latijn|dokterstaal|vaktaal|medische termen))$'
pair:
  - '\b(?:verschil(?:len)?|onderscheid) tussen (?P<first>.+?) (?:en|vs\.?|of) (?P<second>[^,]+)'
  - '\b(?:hoe|waarin) verschil(?:t|len) (?P<first>.+?) (?:van|en) (?P<second>[^,]+)'
  - '^(?:is |zijn |betekent )?(?P<first>.+?) (?:(?:hetzelfde|het zelfde) als|(?:iets |wat )?anders dan|vs\.?|versus) (?P<second>[^,]+)'
  - '\b(?:zijn|is|betekenen) (?P<first>.+?) en (?P<second>.+?) (?:hetzelfde|het zelfde|gelijk|verschillend)\b'
  - '^(?:vergelijk|verschil) (?P<first>.+?) (?:en|met) (?P<second>[^,]+)'
padding:
  - '(?:,? (?:alstublieft|alsjeblieft|aub|graag|precies|eigenlijk|nou|dan|eens|even|ook alweer|voor iets|in gewone (?:taal|woorden)|(?:in|op|bij) (?:mijn|m''n|de|het|een) [\w-]{0,20}(?:brief|verslag|uitslag|dossier|recept|bijsluiter|doosje|test))){1,2}$'
  - '^(?:(?:de|het|een|dit|dat|deze|woord|term|begrip|afkorting|voorvoegsel|achtervoegsel|uitgang|precies|eigenlijk|in vredesnaam|nou|dan|eens|even) ){1,4}(?=\S)'
about_words: '\b(?:betekenis|defini\w+|heet|genoemd|(?:vak)?woord(?:en)?|(?:vak)?term(?:en)?|jargon|uitleg\w*|verta\w+|gewone taal|meer (?:weten |vertellen )?over)\b'
# A verb first is no question in "Kan niet slapen" or "Als ik lig, kan ik niet ademen".
question:
  - '^(?:(?:en|maar|dus|of|ok|oké|oke|nee|hallo),? ){0,3}(?:wat(?! een\b| last\b)|hoe|hoeveel|hoelang|waar(?:om|door|voor|aan)?|wanneer (?:moet|mag|kan|is|word\w?|gaat|werkt)|welke?|wie|is|zijn (?:er|dat|die|deze|mijn)|mag|(?:moet|kan|zou|heb|ben|word|ga) (?:ik|je|dat|dit|het)|(?:wordt|gaat|doet|komt|heeft) (?:dat|dit|het)|helpt|kunt u|kun je)\b'
  - ', (?:(?:en|maar|dus) )?(?:wat (?:moet|kan|nu|helpt|heb|is)|waarom|waardoor|hoe (?:lang|vaak|komt)|hoeveel|is (?:dat|dit|het) (?:\w+ )?(?:erg|ernstig|gevaarlijk|normaal)$|mag ik|moet ik (?:naar de (?:dokter|huisarts)|me zorgen)|kan (?:dat|dit))\b'
# "Het" is also an article, so it counts only after a verb or at the end.
refers_back: '\b(?:dat|dit|die|deze|zoiets|(?:er|daar|hier)(?:van|mee|voor|over|tegen|aan|bij)|(?:is|wordt|komt|doet|werkt|heeft|ontstaat|duurt|je|ze) het|het$|^woord$)\b'
personal: '\b(?:ik|me|mij|mijn|m''n|mn|we|wij|ons|onze|mama|papa|oma|opa)\b'
generic: '\b(?:bijwerking(?:en)?|sympto(?:om|men)|klacht(?:en)?|verschijnselen|risicofactor(?:en)?|complicaties?|behandeling(?:en)?|behandeld|diagnoses?|oorza(?:ak|ken)|test(?:en|s)?|onderzoek(?:en)?|ingre(?:ep|pen)|aandoening(?:en)?|ziekte[ns]?|tablet(?:ten)?|pil(?:len)?|medicijn(?:en)?|medicatie|geneesmiddel(?:en)?|dosis|dosering|(?:huis)?arts(?:en)?|dokters?|verpleegkundigen?|ziekenhuis|pati[eë]nt(?:en)?|recept(?:en)?|voorgeschreven|besmettelijk|erfelijk|uitslagen|resulta(?:at|ten)|medische?|dossier)\b'
comparing: '\b(?:verschil\w*|onderscheid\w*|vs|versus|hetzelfde|het zelfde|vergelijk\w*|anders dan|ander woord|andere naam|(?:uit|door) elkaar|verwar)\b'
