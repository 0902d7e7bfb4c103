import { el, unseen, webLink } from "./dom.js";
import { speakButton } from "./speech.js";
import { directionOf, inUnits, isolated, prose, withSpans, written } from "./text.js";
import { inLanguage, language, say, wordingOf } from "./wording.js";

const LONG_TERM = 18; // letters that fit a phone's line at full size

// A term with no translation yet is in English.
const termLanguage = (term, lang) => (directionOf(term) === wordingOf(lang).direction ? lang : "en");

// The lead's words on either side of the term, which the card sets large between them.
function aroundTerm(lead, { term, pronunciation }) {
  const names = [`${term} (${pronunciation})`, term].map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const name = `(?:${names.join("|")})`;
  const found = new RegExp(`^${name}[,:]|${name}[.:]$`, "im").exec(lead);
  return found ? [lead.slice(0, found.index).trim(), lead.slice(found.index + found[0].length).trim()] : ["", lead];
}

function termHeading({ term, pronunciation }, lang) {
  const spoken = { text: term, lang: termLanguage(term, lang) };
  return [
    el(term.length > LONG_TERM ? "h3.term.long" : "h3.term", {}, el("bdi", { lang: spoken.lang }, term)),
    el(".pronunciation", {}, pronunciation && el("bdi", {}, pronunciation), speakButton("say_it", [spoken])),
  ];
}

// `tappable(text, term)` makes the control for jargon inside the explanation.
export function meaning({ text, lang }, terms = [], tappable = null) {
  const { dir } = inLanguage(lang);
  return el("p.meaning", { lang, dir }, withSpans(text, inUnits(text, terms), tappable, (bit) => isolated(bit, dir)));
}

export function credit({ source, url }) {
  const [before, after] = say("source", { source: "\n" }).split("\n");
  return el("p.credit", {}, before, webLink(url, el("bdi", {}, source)), after);
}

function wordParts(parts) {
  const items = parts.map((part) => el("li", {}, el("b", {}, el("bdi", {}, part.form)), unseen(": "), written("span", part.meaning)));
  return el("ul.parts", { "aria-label": say("word_parts"), dir: directionOf(parts[0].form) }, items);
}

// Takes an `explanation` payload.
export function termCard({ concept, explanation, lead, parts = [], note, terms, lang }, tappable) {
  const { dir } = inLanguage(lang);
  const [before, after] = aroundTerm(lead, concept);
  return el(
    ".card",
    { lang, dir },
    el(".card-head", {}, prose(before, dir), termHeading(concept, lang), prose(after, dir)),
    el(
      ".card-body",
      {},
      explanation && meaning(explanation, terms, tappable),
      parts.length > 0 && wordParts(parts),
      note && el(".note", {}, prose(note, dir)),
      explanation && credit(explanation),
      concept.article_url && !note.includes(concept.article_url) && concept.article_url !== explanation?.url &&
        el("p.credit", {}, webLink(concept.article_url, say("wikipedia"))),
    ),
  );
}

// What must be said beside a mention's meaning, so that it is not read as a finding or as certain.
export function cautions({ text, note, assertion, correction, certainty, alternatives, explanation }) {
  return [
    note ?? wordingOf(language)[assertion],
    certainty === "torn" && say("other_meanings", { terms: alternatives.map(({ term }) => term).join(", ") }),
    correction && say("misspelt", { phrase: text, correction }),
    certainty === "broader" && say("broader"),
    !explanation && say("name_only"),
  ].filter(Boolean);
}

// Whether a mention's words are its term, or the plural, perhaps wrapped over two lines.
export const isOwnTerm = ({ text, concept }) => text.normalize().replace(/\s+/g, " ").toLowerCase().startsWith(concept.term.toLowerCase());

// Takes a mention from the linker.
export function mentionCard(mention) {
  const { text, concept, explanation } = mention;
  const quoted = isOwnTerm(mention) ? "" : say("written", { phrase: text.replace(/\s+/g, " ") });
  const labels = [explanation?.technical && say("technical"), explanation?.lang === "en" && language !== "en" && say("english")];
  const note = [...cautions(mention), ...labels].filter(Boolean).join("\n");
  return termCard({ concept, explanation, lead: `${quoted}\n${concept.term}:`, note, lang: language });
}
