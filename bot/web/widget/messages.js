// One view for each kind of message in docs/payloads.md. `choose(title, payload)` answers the tutor.
import { credit, meaning, termCard } from "./card.js";
import { button, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { prose, written } from "./text.js";
import { levelDots, wordsCard } from "./word-list.js";
import { inLanguage, say } from "./wording.js";

export const isAlarm = ({ custom }) => custom.kind === "urgent" || custom.kind === "warning";

const tutorText = (text, { lang }) => prose(text, inLanguage(lang).dir);
const withIcon = (selector, name, ...content) => el(`${selector}.with-icon`, {}, icon(name), el("div", {}, content));

function plainView({ text, custom }) {
  return el(custom.topic === "first_use" ? ".small-print" : ".bubble", {}, tutorText(text, custom));
}

function urgentView({ text, custom }) {
  const calls = custom.numbers.map((number) =>
    el("a.call", { href: `tel:${number.replace(/[^\d+*]/g, "")}` }, icon("phone"), written("span", say("call", { number }))),
  );
  const heading = el("h3", {}, icon("alert"), say(custom.reason === "crisis" ? "crisis" : "urgent"));
  return el(".bubble.wide.urgent", { role: "alert" }, heading, tutorText(text, custom), el(".actions", {}, calls));
}

function questionView({ custom }, choose) {
  const options = custom.options.map(({ number, label, payload }) =>
    button(".option", () => choose(label, payload), el("b", {}, `${number}`), " ", written("span", label)),
  );
  return el(
    ".bubble.wide.question",
    {},
    custom.total && el("p.credit", {}, say("question", custom)),
    el(".prompt", {}, tutorText(custom.prompt, custom)),
    custom.hint && el(".note", {}, tutorText(custom.hint, custom)),
    options.length ? el(".options.offered", { role: "group", "aria-label": custom.prompt }, options) : el("p", {}, say("type_answer")),
  );
}

function feedbackView({ custom }) {
  const { correct, verdict, concept, explanation, level } = custom;
  return withIcon(
    correct ? ".bubble.wide.right" : ".bubble.wide",
    correct ? "check" : "info",
    el(".prompt", {}, tutorText(verdict, custom)),
    explanation && [el("p", {}, written("b", concept.term)), meaning(explanation), credit(explanation)],
    levelDots(level),
  );
}

function progressView({ custom }) {
  const counts = ["words", "mastered", "due"].map((key) => el("li", {}, el("b", {}, `${custom[key]}`), " ", say(`count_${key}`)));
  const scores = custom.scores.map(({ label, value }) => {
    const bar = el(".bar", {}, el("i"));
    bar.firstChild.style.width = `${value ?? 0}%`;
    return el(".score", {}, el("span", {}, label), unseen(": "), el("b", {}, value === null ? say("no_score") : `${value}%`), bar);
  });
  return el(".bubble.wide", {}, el("h3", {}, say("my_progress")), el("ul.counts", {}, counts), scores);
}

const VIEWS = {
  choice: questionView,
  explanation: ({ custom }, choose) => termCard(custom, (text, { payload }) => button(".jargon", () => choose(text, payload), text)),
  feedback: feedbackView,
  limit: ({ text, custom }) => withIcon(".bubble", "info", tutorText(text, custom)),
  progress: progressView,
  question: questionView,
  urgent: urgentView,
  warning: ({ text, custom }) => withIcon(".bubble.wide.warning", "alert", tutorText(text, custom)),
  words: ({ custom }) => wordsCard(custom),
};

export function messageView(message, choose) {
  const { custom, buttons } = message;
  const view = (VIEWS[custom.kind] ?? plainView)(message, choose);
  const chips = buttons
    .filter(({ payload }) => !custom.options?.some((option) => option.payload === payload))
    .map(({ title, payload }) => button(".chip", () => choose(title, payload), title));
  return el(".message", { ...inLanguage(custom.lang), "data-kind": custom.kind }, view, chips.length > 0 && el(".actions.offered", {}, chips));
}

// What read-aloud says: no web addresses, and no respelling, which a voice would garble.
export function spokenPassages({ text, custom: { kind, lang, concept, explanation, lead, verdict, note } }) {
  const passages = ["explanation", "feedback"].includes(kind)
    ? [{ text: (lead ?? verdict).replace(` (${concept.pronunciation})`, ""), lang }, explanation, { text: note, lang }]
    : [{ text, lang }];
  return passages.filter((passage) => passage?.text).map((passage) => ({ ...passage, text: passage.text.replace(/https?:\S+/g, "") }));
}
