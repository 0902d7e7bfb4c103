// The card that a marked word opens. Focus shows it; a tap or Enter also moves into it; Escape closes it.
import { mentionCard } from "./card.js";
import { button, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./wording.js";

const TIP_GAP = 8;

// Returns mark(mention, isFirstPiece), which makes an empty element to put the mention's text in.
export function wordMarker(container) {
  const tip = el(".tip", { role: "dialog", tabindex: -1, hidden: "" });
  let anchor = null;
  container.append(tip);

  function place() {
    if (!anchor) return;
    const word = anchor.getBoundingClientRect();
    const [above, below] = [word.top - 2 * TIP_GAP, innerHeight - word.bottom - 2 * TIP_GAP];
    const goesBelow = below >= Math.min(above, tip.scrollHeight);
    const farthest = document.documentElement.clientWidth - tip.offsetWidth - TIP_GAP;
    tip.style.maxHeight = `${goesBelow ? below : above}px`;
    tip.style.top = `${goesBelow ? word.bottom + TIP_GAP : word.top - TIP_GAP - tip.offsetHeight}px`;
    tip.style.left = `${Math.max(TIP_GAP, Math.min(word.left, farthest))}px`;
  }

  function hide() {
    anchor?.setAttribute("aria-expanded", "false");
    anchor = null;
    tip.hidden = true;
  }

  function dismiss() {
    anchor.focus({ preventScroll: true });
    hide();
  }

  function show(word, mention) {
    if (anchor === word) return;
    hide();
    anchor = word;
    word.setAttribute("aria-expanded", "true");
    tip.setAttribute("aria-label", mention.concept.term);
    tip.replaceChildren(mentionCard(mention), button(".close", dismiss, icon("close"), unseen(say("close"))));
    tip.hidden = false;
    place();
  }

  // The card lies at the end of the page, so tabbing out of it goes on from its word.
  function onKey(event) {
    const last = event.shiftKey ? [tip, tip.querySelector("a, button:not([hidden])")] : [tip.lastChild];
    if (!anchor || !(event.key === "Escape" || (event.key === "Tab" && last.includes(event.composedPath()[0])))) return;
    dismiss();
    if (event.key === "Escape" || event.shiftKey) event.preventDefault();
    event.stopPropagation();
  }

  function onElsewhere(event) {
    if (!event.composedPath().some((node) => node === tip || node === anchor)) hide();
  }

  for (const scope of [document, container]) {
    scope.addEventListener("keydown", onKey, true);
    scope.addEventListener("pointerdown", onElsewhere, true);
    scope.addEventListener("focusin", onElsewhere, true);
    scope.addEventListener("scroll", (event) => event.target !== tip && place(), true);
  }
  addEventListener("resize", place);

  let firstPiece = null;
  return (mention, isFirstPiece = true) => {
    const piece = el("layterm-word");
    const word = isFirstPiece ? (firstPiece = piece) : firstPiece;
    const enter = (event) => {
      if (event.key && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      show(word, mention);
      tip.focus({ preventScroll: true });
    };
    piece.addEventListener("click", enter);
    if (!isFirstPiece) return piece;
    const role = { role: "button", tabindex: 0, "aria-haspopup": "dialog", "aria-expanded": false };
    for (const [name, value] of Object.entries(role)) word.setAttribute(name, value);
    word.addEventListener("keydown", enter);
    word.addEventListener("focus", () => word.matches(":focus-visible") && show(word, mention));
    return piece;
  };
}
