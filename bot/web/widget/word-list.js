import { credit, meaning } from "./card.js";
import { button, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { TOP_LEVEL } from "./served.js";
import { printOnly } from "./print.js";
import { written } from "./text.js";
import { say } from "./wording.js";

export function levelDots(level) {
  const dots = Array.from({ length: TOP_LEVEL }, (_, at) => el(at < level ? "i.reached" : "i"));
  return el("p.level", {}, el("span", { "aria-hidden": true }, dots), say("level", { level, top: TOP_LEVEL }));
}

// Takes a learner's words or a document's terms.
export function wordList(words) {
  const entries = words.map(({ term, pronunciation, written: spelled, everyday, phrase, explanation, note, level }) => {
    const otherNames = [...new Set([spelled, everyday, phrase])].filter((name) => name && name.toLowerCase() !== term.toLowerCase());
    return el(
      "li",
      {},
      el("p", {}, written("b", term), pronunciation && [unseen(", "), el("bdi.pronunciation", {}, pronunciation)]),
      otherNames.length > 0 && el("p.other-names", {}, written("span", otherNames.join(" · "))),
      note && el("p.note", {}, note),
      explanation ? meaning(explanation) : el("p", {}, say("name_only")),
      explanation && credit(explanation),
      level > 0 && levelDots(level),
    );
  });
  return el("ul.words", {}, entries);
}

function download({ name, type, content }) {
  // The byte order mark makes Excel read it as UTF-8; Anki passes over it.
  const href = URL.createObjectURL(new Blob(["\ufeff", content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Takes a `words` payload.
export function wordsCard({ title, words, file }) {
  return el(
    ".bubble.wide",
    {},
    el("h3", {}, title),
    el(
      ".actions",
      {},
      button(".chip", () => printOnly(title, wordList(words)), icon("print"), say("print")),
      button(".chip", () => download(file), icon("download"), say("download")),
    ),
    wordList(words),
  );
}
