# How German words vary (model-written). docs/languages.md explains each section.
spellings: ['c(?=[eiy]|ae|oe) z', 'c(?![hk]) k', 'ae a', 'oe o', '(?<![aeq])ue u', 'ph f', 'th t', 'rrh rr', 'tial zial']
endings:
  - '(?<=[elr])n$ -'
  - '(?<=...)e[mnrs]?$ -'
  - '(?<=...)s$ -'
  - '(?<=...)ern$ -'
  - '(?<=nis)se[ns]?$ -'
  - '(?<=....)(chen|lein)$ - e'
  - 'itiden$ itis'
  - '(?<=....)(en|a|i)$ um us'
  - '(?<=....)(en|ae)$ a'
  - 'omata$ om'
  - '(?<=...)i[zc]es$ ex ix'
plurals: ['(?<=....)en$ - e', '(?<=...[lr])n$ -', '(?<=......)e$ -']
links: [s, es, n, en, e, o]
connectors: [der, des, von, vom, im, am]
empty_heads:
  present: [bildung, patient, patientin, symptomatik, befund, krankheit, erkrankung, gabe, anlage, einlage, verfahren, aufnahme,
    zustand, zustände, attacke, episode, schlauch, gerät, technik, methode, präparat,
    kontrolle, wert, spiegel, tablette, lösung, hydrochlorid, sulfat, maleat, acetat, tartrat, citrat]
  hypothetical: [risiko, risiken, gefahr, neigung, rate, prophylaxe, vorsorge, vorbeugung, früherkennung]
  possible: [verdacht, verdächtig, zeichen]
  absent: [frei]
  unclear: [test, ausschluss]
eponym_openers: [morbus]
reversing: [pseudo, schein, anti, gegen, nicht, non, prä, prae, vor, post, hypo, hyper, dys, para, des, ent]
initials: [m morbus musculus, a arteria, v vena, n nervus]
english_endings:
  - 'ia$ y'
  - 'ic(a|us|um)$ ic'
  - 'os(a|us|um)$ ous'
  - '(?<=...)(al|ar)is$ \1'
  - 'mata$ ma'
  - 'ie$ y ia'
  - '(?<=[oeaiy])se$ sis'
  - '(?<=..)(om|em|asm|ism)$ \1a'
  - 'isch$ ic ical al ous'
  - 'ismus$ ism'
  - 'ität$ ity'
  - '(ö|oe)s$ ous'
  - 'är$ ar ary'
  - 'ell$ al'
  - '(?<=[ea]n)z$ ce cy t'
  - '(?<=[kg])el$ le ulum'
  - 'ikum$ ic'
  - 'ika$ ic'
  - '(?<=....)ik$ ics y'
  - 'ierung$ ation ion'
  - 'iert$ ed ated'
  - 'gen$ genic genous'
  - 'ign$ ignant'
  - '(?<=....[^aeiou])$ um us'
  - '(?<=....)e$ a'
  - '(?<=.....)(us|um|a)$ al ic'
  - 'or$ er'
  - 'log(e)?$ logist'
  - '(?<=.....[nlr])$ ic'
sounds: ['ä|ö|ae|oe e', 'ph f', '(?<=[tr])h -', 'qu kw', 'x ks', 'ch|[cz] k', 'y i', 'tireo tiro', '(.)\1 \1', '(?<=....)e$ -']
