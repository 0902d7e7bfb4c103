import { el, webLink } from "./dom.js";

const RTL_LETTERS = /[\p{sc=Hebrew}\p{sc=Arabic}]/gu;
const LATIN_STRETCH = /[\p{sc=Latin}\d][^\p{sc=Hebrew}\p{sc=Arabic}\n]*/gu;
const WEB_ADDRESS = /(https?:\/\/[^\s<>"“”]*[\w/=)])/;
const RTL_SHARE = 0.25; // Hebrew words are short, and the Latin names between them long
const BULLET = "• ";

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

// Not by the first letter, as dir="auto" goes: a Hebrew question may open with "HbA1c".
export const directionOf = (text) => (count(text, RTL_LETTERS) > RTL_SHARE * count(text, /\p{L}/gu) ? "rtl" : "ltr");

// Up to the last letter, digit or unit that leaves no bracket open or unopened.
function latinRun(stretch) {
  let depth = 0;
  let end = 0;
  for (const { 0: sign, index } of stretch.matchAll(/[\p{L}\p{M}\p{N}%°]+|[()[\]]/gu)) {
    depth += "([".includes(sign) - ")]".includes(sign);
    if (depth < 0) break;
    if (depth === 0) end = index + sign.length;
  }
  return stretch.slice(0, end);
}

// In right-to-left text, keeps a run such as "HbA1c (7.2%)" in its own order.
export function isolated(text, direction) {
  if (direction !== "rtl") return text;
  const runs = [...text.matchAll(LATIN_STRETCH)]
    .map(({ 0: stretch, index }) => ({ start: index, end: index + latinRun(stretch).length }))
    .filter(({ start, end }) => /\p{L}/u.test(text.slice(start, end)));
  return withSpans(text, runs, (run) => el("bdi", { dir: "ltr" }, run));
}

// The text in pieces: `wrap` makes each span's, and `plain` those between. Spans are in order and apart.
export function withSpans(text, spans, wrap, plain = (piece) => piece) {
  let at = 0;
  const pieces = spans.flatMap((span) => {
    const before = text.slice(at, span.start);
    at = span.end;
    return [plain(before), wrap(text.slice(span.start, span.end), span)];
  });
  return [...pieces, plain(text.slice(at))];
}

// The server counts code points, and JavaScript UTF-16 units. Drops a span that overlaps an earlier one.
export function inUnits(text, spans) {
  const units = [0];
  for (const character of text) units.push(units.at(-1) + character.length);
  const converted = [];
  for (const span of [...spans].sort((a, b) => a.start - b.start)) {
    const [start, end] = [units[span.start], units[span.end]];
    if (start >= (converted.at(-1)?.end ?? 0)) converted.push({ ...span, start, end });
  }
  return converted;
}

// An element for text whose language is not known.
export function written(selector, text) {
  const dir = directionOf(text);
  return el(selector, { dir }, isolated(text, dir));
}

// The tutor's plain text: a paragraph a line, with its bullets and web addresses.
export function prose(text, direction) {
  const inline = (line) => line.split(WEB_ADDRESS).map((bit, at) => (at % 2 ? webLink(bit, bit) : isolated(bit, direction)));
  const blocks = [];
  for (const line of text.split("\n").filter(Boolean)) {
    if (!line.startsWith(BULLET)) {
      blocks.push(el("p", {}, inline(line)));
      continue;
    }
    if (blocks.at(-1)?.localName !== "ul") blocks.push(el("ul.bullets"));
    blocks.at(-1).append(el("li", {}, inline(line.slice(BULLET.length))));
  }
  return blocks;
}
