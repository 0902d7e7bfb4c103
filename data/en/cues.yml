# How the tutor reads a message, beside the NLU model. Model-written.

# What this language is called, in every supported language and in lower case.
language_names: [english, englisch, engels, אנגלית, באנגלית, לאנגלית]

# Whole messages that always mean one thing, whatever the model says. Lower case, no punctuation.
commands:
  stop: [stop, done, no more, enough, quit, cancel, end, exit, im done, stop the quiz, no more questions]
  dont_know: [i dont know, dont know, no idea, idk, dunno, pass, skip]
  hint: [hint, clue]
  affirm: ["yes", "y", yeah, yep, yes please, yes do it, yes erase it, yes delete it, yes im sure, im sure, confirm]
  deny: ["no", "n", nope, no thanks]
  more: [more]
  quiz: [quiz, quiz me]
  forget_me: [forget me]
  dont_remember: [dont remember me, do not remember me]
  remember_me: [remember me]

# Words for the first, second, ... option. Digits always work.
positions:
  - [a, one, first, 1st, top]
  - [b, two, second, 2nd, middle]
  - [c, three, third, 3rd]
  - [d, four, fourth, 4th]
  - [e, five, fifth, 5th]
last: [last, bottom, final]
# Words that may stand around an answer or a term and add nothing. Lower case, no apostrophes.
filler: [a, an, the, one, i, id, ill, im, is, it, its, that, thats, think, guess, say, pick, choose, go, with, my, answer,
  number, option, letter, "no", maybe, probably, definitely, please, lets, must, be, mean, meant, and, or, um, hmm, ok,
  sure, reckon, would, word, term, exactly]

# The rest are regular expressions, matched in any letter case. A list means any of them. ’ is read as ',
# which is written twice inside quotes.

# A sentence that asks what `words` mean. The first that matches is used.
meaning:
  - '\bwhat (?:exactly )?(?:does|do|did) (?:it|they|he|she|(?:the|my) \w+) mean (?:by|when .{1,40}? (?:says?|said|writes?|wrote)) (?P<words>.+)'
  - '\bwh?at(?: exactly)?(?: does| do|''?s| is)? (?P<words>.+?) (?:means?|stands? for|short for)\b(?! (?:if|when|for me)\b)'
  - '\b(?:what(?:''?s| is) meant by|meaning of|definition of|define|explain(?: to me)?(?: what)?|look up|tell me about|never heard of) (?P<words>.+?)(?: is| are| means)?(?: to me)?(?:,.*)?$'
  - '\bwh?at(?: exactly| on earth| the heck| the hell)?(?:''?s| is| are) (?P<words>[^,]+)'
  - '\b(?:know|tell me|wonder(?:ing)?|idea|sure|confused|understand) what (?P<words>.+?)(?: is| are)?$'
  - '^(?:and )?(?:what|how) about (?P<words>\S+(?: \S+)?)$'
  - '^(?P<words>.+?) (?:meaning|definition)$'
# A sentence that asks for the medical name of `words`.
naming:
  - '\b(?:word|term|name) for (?P<words>.+)'
  - '\bwhat(?:''?s| is) it called (?:when|if) (?P<words>.+)'
  - '\b(?:what|how) (?:do|does|would) (?:a |the )?(?:doctors?|you|they) call (?:it when )?(?P<words>.+)'
  - '\bhow (?:do|does|would) (?:a |the )?doctors? say (?P<words>.+)'
  - '\bwhat(?:''?s| is| are) (?P<words>.+?) called\b'
# A sentence that sets `first` beside `second`.
pair:
  - '\b(?:diff\w*|distinction) (?:between|of) (?P<first>.+?) (?:and|vs\.?|versus|or) (?P<second>[^,]+)'
  - '^(?:how )?(?:is |are |does |do )?(?P<first>.+?) (?:is )?(?:the )?(?:same(?: thing)? as|different (?:from|to|than)|differs? from|vs\.?|versus) (?P<second>[^,]+)'
  - '\b(?:are|do|does) (?P<first>.+?) and (?P<second>.+?) (?:the same|different|differ)\b'
  - '^compare (?P<first>.+?) (?:and|with|to) (?P<second>[^,]+)'
# Taken off both ends of `words`.
padding:
  - '^(?:(?:an?|the|this|word|term|phrase|abbreviation|prefix|suffix|ending|exactly) ){1,3}(?=\S)'
  - '(?:,? (?:please|exactly|again|then|anyway|in (?:plain|simple) \w+|(?:on|in) (?:my|an?|the|this) [\w -]{1,30})){1,2}$'
# A sentence that asks about words in some other way.
about_words: '\b(?:meaning|defin\w+|called|words?|(?<!long[ -])(?<!short[ -])terms?|jargon|explain|translate|plain english|(?:tell me|know) (?:more |much )?about|what(?:''?s| is| does) (?:it|that|this)(?: mean)?$)'
# A sentence that is a question even without a question mark.
question: '(?:^|, )(?:(?:and|but|so|or|ok|okay|also|oh|no),? )*(?:what|whats|how|why|when(?= (?:do|should|can|will|is))|where|which|who|is|isn''?t|are|am i|can(?:''?t)? (?:i|you|it|this|we)|can|could|should|would|will|do|does|any(?:thing)? (?:thoughts|ideas?|advice|i))\b'
# Words that point back at the term just explained.
refers_back: '\b(?:it|its|that|this|they|them|these|those)\b'
# The writer speaks of themselves or of someone close.
personal: '\b(?:(?<!stage )(?<!type )(?<!grade )(?<!\.)i(?!\.\w)|im|ive|me|my|mine|we|our|mum|mom|dad)\b'
# Words that frame a question or a story. They are explained only when asked about.
generic: '\b(?:side[ -][ae]ffects?|symptoms?|signs?|risk factors?|complications?|treat(?:ments?|ed)?|diagnos(?:is|ed|e)|causes?|tests?|procedures?|conditions?|tablets?|pills?|medicines?|medications?|meds|drugs?|doses?|doctors?|nurses?|gp|hospital|patients?|prescri\w+|contagious|hereditary|results?|history|medical|records?)\b'
# A sentence that asks for two things to be compared.
comparing: '\b(?:diff|differ\w*|vs|versus|same(?! time| day)|compare\w*|contrast|distinction|apart|mix up|separates|another (?:word|name)|which is which)\b'
