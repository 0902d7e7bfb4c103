# How Hebrew words vary (model-written). docs/languages.md explains each section.
spellings: ['ך כ', 'ם מ', 'ן נ', 'ף פ', 'ץ צ', 'וו+ ו', 'יי+ י']
prefixes: [ה, ו, ב, ל, מ, ש, כ, וה, וב, ול, ומ, וש, מה, שה, שב, של, שמ, כש, ומה, ושה, כשה, וכש]
attached_articles: [ה]
attached_conjunctions: [ו]
endings:
  - '(?<=...)(ים|יים|ית|י)$ -'
  - '(?<=..)ות$ ה ת'
  - '(?<=...)ות$ -'
  - '(?<=...)ת$ ה'
  - '(?<=..י)(ת|ים|ות)$ -'
  - '(?<=...)ויות$ ות'
plurals: ['(?<=...)ים$ -', '(?<=....)ות$ ה']
connectors: [של]
eponym_openers: [מחלת, תסמונת, במחלת, ממחלת, למחלת, ומחלת, בתסמונת, מתסמונת]
english_endings:
  - '(ציה|ציות|ציית)$ ציון'
  - '([סז])(יה|יות)$ \1יון'
  - '(?<=[וא])[זס]ה$ זיס'
  - '(?<=...)זה$ זיס'
  - '(?<=...)(ות|ת)$ ה'
  - '(?<=....)(ים|ות)$ -'
  - '(?<=...)(י|ית|יים|יות)$ - יק אל'
# Both scripts come down to eight classes of consonant, and a mark for an opening vowel.
sounds:
  - '^[aeiouyאעי] 0'
  - '[aeiouyhvwbאעהויב] -'
  - '[pfפף] 1'
  - '[tcksqzxטתכךקחסזצץש] 2'
  - '[dד] 3'
  - '[gjג] 4'
  - '[lל] 5'
  - '[mמם] 6'
  - '[nנן] 7'
  - '[rר] 8'
  - '(.)\1+ \1'
