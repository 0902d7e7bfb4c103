// Marks jargon and lay phrases in the host page. The page's text stays as it is.
import { postTexts } from "./api.js";
import { isOwnTerm } from "./card.js";
import { passagesIn } from "./passages.js";
import { settings } from "./settings.js";
import { inUnits } from "./text.js";
import { wordMarker } from "./tip.js";
import { baseLanguage } from "./wording.js";

const UNMARKED = "a, button, label, summary, [role=button], [role=link]"; // these have a use for a tap already
const BATCH_TEXTS = 200;
const BATCH_CHARACTERS = 20_000;
const SETTLE_MS = 300;
const RETRY_MS = 60_000;

function isWorthMarking(mention) {
  const { certainty, confidence, jargon, match, concept } = mention;
  const isComplaint = concept.type === "symptom" || concept.type === "disease";
  const isLayPhrase = match === "described" || (isComplaint && !isOwnTerm(mention));
  return certainty !== "unknown" && confidence >= settings.threshold && (jargon || isLayPhrase);
}

// In a flex or grid box, a mark would become an item of its own and break the line.
const canHoldMark = (element) => !element.closest(UNMARKED) && !/flex|grid/.test(getComputedStyle(element).display);

function touchesMarkedText({ target }) {
  const element = target instanceof Element ? target : target.parentElement;
  return element?.closest(settings.annotate) ?? element?.querySelector(settings.annotate);
}

function* batches(passages) {
  let [batch, characters] = [[], 0];
  for (const passage of passages) {
    characters += passage.text.length;
    if (batch.length === BATCH_TEXTS || (batch.length && characters > BATCH_CHARACTERS)) {
      yield batch;
      [batch, characters] = [[], passage.text.length];
    }
    batch.push(passage);
  }
  if (batch.length) yield batch;
}

export function annotatePage(container) {
  const mark = wordMarker(container);
  const lang = baseLanguage(settings.lang ?? document.documentElement.lang); // detected if the server lacks it
  const linked = new WeakMap(); // text node -> its text when it was linked
  const isNew = ({ pieces }) => pieces.some(({ node, data }) => linked.get(node) !== data);

  // From the end, so that splitting a node leaves the earlier offsets true.
  function markPassage({ text, pieces }, mentions) {
    if (pieces.some(({ node, data }) => !node.isConnected || node.data !== data)) return;
    const nodes = pieces.map(({ node }) => node);
    for (const mention of inUnits(text, mentions.filter(isWorthMarking)).reverse()) {
      const covered = pieces.filter(({ start, data }) => start < mention.end && start + data.length > mention.start);
      if (covered.some(({ node }) => !canHoldMark(node.parentElement))) continue;
      for (const { node, start } of covered) {
        const inside = node.splitText(Math.max(0, mention.start - start));
        const after = inside.splitText(Math.min(inside.length, mention.end - Math.max(start, mention.start)));
        const word = mark(mention, node === covered[0].node);
        inside.replaceWith(word);
        word.append(inside);
        nodes.push(inside, after);
      }
    }
    for (const node of nodes) linked.set(node, node.data);
  }

  async function markNewText() {
    const outermost = [...document.querySelectorAll(settings.annotate)].filter(
      (element) => !element.parentElement?.closest(settings.annotate),
    );
    for (const batch of batches(outermost.flatMap(passagesIn).filter(isNew))) {
      const { results } = await postTexts(batch.map(({ text }) => text), lang);
      batch.forEach((passage, at) => markPassage(passage, results[at].mentions));
    }
  }

  // Posts may be added or edited later.
  let onChange;
  const observer = new MutationObserver((changes) => changes.some(touchesMarkedText) && onChange());
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  (async () => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    for (;;) {
      const changed = new Promise((resolve) => (onChange = resolve));
      try {
        await markNewText();
        await changed;
        await pause(SETTLE_MS);
      } catch (error) {
        console.warn(`Layterm could not mark this page: ${error.message}`);
        await pause(RETRY_MS);
      }
    }
  })();
}
