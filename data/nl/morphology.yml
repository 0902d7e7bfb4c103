# How Dutch words vary (model-written). docs/languages.md explains each section.
spellings: ['ae e', 'c(?=[eiy]) s', 'c(?!h) k', 'ph f', 'th t', 'rrh rr', 'qu kw', 'y i', '^oe(?=so) e']
endings:
  - '(?<=e)n$ -'
  - '(?<=...)(s|e|en)$ -'
  - '([^aeiou])\1(e|en|etjes?)$ \1'
  - '(?<![aeiou])([aeou])([^aeiou])en?$ \1\1\2'
  - '(?<![aeiou])([aeou])zen?$ \1\1s'
  - 'ven?$ f'
  - 'zen?$ s'
  - '(?<=i)ën$ e'
  - '(?<=ie)ën$ -'
  - 'ële$ eel'
  - '(?<=...)[tp]?jes?$ -'
  - '(?<=..[tp])jes?$ -'
  - 'nkjes?$ ng'
  - 'heden$ heid'
  - '(?<=....)(a|i)$ um us'
  - 'omata$ oom'
  - '(?<=...)ices$ ex ix'
  - 'itiden$ itis'
plurals: ['(?<=.....)en$ -', '(?<=....[elr])s$ -']
links: [s, en, e, o]
connectors: [van, de, het, in]
empty_heads:
  present: [vorming, patiënt, weefsel, ziekte, plaatsing, proces, gebruik, controle, bepaling, waarde, spiegel, gehalte,
    toestand, episode, slang, apparaat, techniek, methode, preparaat,
    tablet, oplossing, hydrochloride, sulfaat, maleaat, acetaat, tartraat, citraat]
  hypothetical: [risico, gevaar, neiging, profylaxe, preventie, screening]
  possible: [verdenking, verdacht, beeld, verschijnsel]
  absent: [vrij]
  unclear: [test]
eponym_openers: [morbus, ziekte, syndroom]
reversing: [pseudo, schijn, anti, tegen, niet, non, pre, voor, post, hypo, hyper, dys, para, des, ont]
initials: [m morbus musculus, a arteria, v vena, n nervus]
english_endings:
  - 'ia$ y'
  - 'ic(a|us|um)$ ic'
  - 'os(a|us|um)$ ous'
  - '(?<=...)(al|ar)is$ \1'
  - 'mata$ ma'
  - 'aat$ atic'
  - 'ie$ y ia'
  - '(?<=[ts])ie$ ion'
  - '(?<=[ea]n)tie$ ce cy'
  - '(?<=[oeaiy])se$ sis'
  - '(oom|eem)$ \1a'
  - 'isch$ ic ical al ous'
  - 'iek$ ic y'
  - 'iteit$ ity'
  - 'eus$ ous'
  - 'air$ ar ary'
  - 'oir$ ory'
  - 'eel$ al'
  - 'ief$ ive'
  - 'iep$ yp'
  - 'iet$ ite'
  - 'ien$ ine'
  - 'ee$ ea'
  - 'eu$ ea'
  - '(?<=[kg])el$ le ulum'
  - 'ic(um|a)$ ic'
  - 'ering$ ation ion'
  - '^(?:ge)?(.+)eerd$ \1ed \1ated'
  - 'geen$ genic genous'
  - 'igne$ ignant'
  - '(?<=....[^aeiou])$ um us'
  - 'loog$ logist'
  - '(?<=.....)ine$ ic'
  - '(?<=.....)(us|um|a)$ al ic'
sounds: ['ae|oe e', 'ph f', '(?<=[tr])h -', 'qu kw', 'x ks', 'ch|c k', 'z s', 'y i', 'tireo tiro', '(.)\1 \1', '(?<=....)e$ -']
