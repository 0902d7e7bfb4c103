// An uploaded document: its own text with the jargon marked and explained, then its word list.
import { cautions, credit, isOwnTerm, meaning } from "./card.js";
import { button, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { isAlarm } from "./messages.js";
import { printByDefault, printOnly } from "./print.js";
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
  return el(
    "li",
    {},
    written("b", isOwnTerm(mention) ? text : `${text} (${concept.term})`),
    cautions(mention).map((caution) => el("p.note", {}, caution)), // "not found" is read before the frightening part
    explanation && meaning(explanation),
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
    const shown = paragraph.text.trimEnd();
    const pieces = withSpans(shown, paragraph.spans, marked, (bit) => isolated(bit, dir));
    pieces.push(el("span", { hidden: "" }, paragraph.text.slice(shown.length))); // the gap between passages stands for it
    const glosses = paragraph.spans.filter(needsGloss).map(gloss);
    return el(".passage", {}, el("p.original", { lang, dir }, pieces), glosses.length > 0 && el("ul.glosses", {}, glosses));
  });
}

const documentNotes = ({ messages, notes }) => [
  messages.filter(isAlarm).map(({ text, custom }) => written(`p.notice.${custom.kind}`, text)),
  [...notes, say("document_limit")].map((note) => written("p.notice", note)),
];
const groupedWords = ({ groups }) => groups.map(({ title, terms }) => [el("h3.group", {}, title), wordList(terms)]);
const sourceCredits = ({ mentions }) =>
  [...new Set(mentions.flatMap(({ explanation }) => explanation?.source ?? []))].map((source) => credit({ source }));
const textOnPaper = (reply) => [documentNotes(reply), annotatedText(reply, () => el("layterm-word")), sourceCredits(reply)];
const wordsOnPaper = (reply) => [documentNotes(reply), groupedWords(reply)];

// Returns show(name, reply), which lays a reply of /widget/document over the chat.
export function documentViewer(container) {
  const page = el(".sheet-page");
  const sheet = container.appendChild(el("dialog.sheet", { "aria-labelledby": "sheet-title" }, page));
  const mark = wordMarker(sheet);
  let shown;
  printByDefault(() => sheet.open && [shown.name, textOnPaper(shown.reply)]);

  return (name, reply) => {
    const printButton = (key, onPaper) => button(".chip", () => printOnly(name, onPaper(reply)), icon("print"), say(key));
    const close = button(".close", () => sheet.close(), icon("close"), unseen(say("close")));
    const body = el(
      ".sheet-body",
      { tabindex: 0, role: "group", "aria-label": say("your_text"), autofocus: "" },
      documentNotes(reply),
      el(".actions", {}, reply.groups.length > 0 && printButton("print_words", wordsOnPaper), printButton("print_text", textOnPaper)),
      el("h3.group", {}, say("your_text")),
      annotatedText(reply, mark),
      groupedWords(reply),
    );
    shown = { name, reply };
    page.replaceChildren(el(".head", {}, el("h2", { id: "sheet-title" }, el("bdi", {}, name)), close), body);
    sheet.showModal();
  };
}
