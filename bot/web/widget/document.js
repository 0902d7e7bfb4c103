// An uploaded document: its own text with the jargon marked and explained, then its word list.
import { cautions, meaning } from "./card.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { createSheet, printOnly } from "./sheet.js";
import { directionOf, inUnits, isolated, withSpans, written } from "./text.js";
import { wordMarker } from "./tip.js";
import { wordList } from "./word-list.js";
import { say } from "./wording.js";

// A line that ends a sentence, or a blank one. Other line ends may only be where a scan wrapped.
const PARAGRAPH_END = /[.!?\n][ \t\r]*\n\s*|$/g;

// Together the paragraphs are the whole text. None ends inside a mention.
function* paragraphs(text, mentions) {
  let [start, first, next] = [0, 0, 0];
  for (const { 0: ending, index } of text.matchAll(PARAGRAPH_END)) {
    const end = index + ending.length;
    while (mentions[next]?.start < end) next++;
    if (end === start || mentions[next - 1]?.end > end) continue;
    const spans = mentions.slice(first, next).map((m) => ({ ...m, start: m.start - start, end: m.end - start }));
    yield { text: text.slice(start, end), spans };
    [start, first] = [end, next];
  }
}

function gloss(mention) {
  const { text, concept, explanation } = mention;
  const isSameWord = text.toLowerCase().startsWith(concept.term.toLowerCase());
  return el(
    "li",
    {},
    written("b", isSameWord ? text : `${text} (${concept.term})`),
    explanation && meaning(explanation),
    cautions(mention).map((caution) => el("p.note", {}, caution)),
  );
}

function annotatedText({ text, lang, mentions }, mark) {
  // A word is explained again only where the text says something else of it.
  const explained = new Map();
  const needsGloss = ({ concept, note }) => explained.get(concept.id) !== note && explained.set(concept.id, note);
  return [...paragraphs(text, inUnits(text, mentions))].map((paragraph) => {
    const dir = directionOf(paragraph.text);
    const marked = (words, mention) => {
      const word = mark(mention);
      word.append(words);
      return word;
    };
    const pieces = withSpans(paragraph.text, paragraph.spans, marked, (bit) => isolated(bit, dir));
    const glosses = paragraph.spans.filter(needsGloss).map(gloss);
    return el(".passage", {}, el("p.original", { lang, dir }, pieces), glosses.length > 0 && el("ul.glosses", {}, glosses));
  });
}

// Returns show(name, reply), for a reply of /widget/document.
export function documentViewer(container) {
  const sheet = createSheet(container);
  const mark = wordMarker(sheet.dialog);
  return (name, reply) => {
    const alarms = reply.messages.filter(({ custom }) => ["urgent", "warning"].includes(custom.kind));
    const notes = () => [
      alarms.map(({ text, custom }) => written(`p.notice.${custom.kind}`, text)),
      [...reply.notes, say("document_limit")].map((note) => written("p.notice", note)),
    ];
    const groups = () => reply.groups.map(({ title, terms }) => [el("h3.group", {}, title), wordList(terms)]);
    const printButton = (key, content) => button(".chip", () => printOnly(name, notes(), content()), icon("print"), say(key));
    const actions = el(
      ".actions",
      {},
      reply.groups.length > 0 && printButton("print_words", groups),
      printButton("print_text", () => annotatedText(reply, () => el("layterm-word"))),
    );
    sheet.open(name, [notes(), actions], [el("h3.group", {}, say("your_text")), annotatedText(reply, mark), groups()]);
  };
}
