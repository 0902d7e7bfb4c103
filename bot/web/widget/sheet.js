// A page of its own over the chat, for long things to read and print.
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { themedHost } from "./theme.js";
import { label, language, say } from "./wording.js";

const paper = themedHost("layterm-print", "light");

// While `paper` is in the page, page.css prints nothing else. Phones print late, so it stays until the next touch.
export function printOnly(title, ...content) {
  const today = new Date().toLocaleDateString(language, { dateStyle: "long" });
  paper.root.replaceChildren(el(".paper", {}, el("h2", {}, title), el("p.credit", {}, `${say("disclaimer")} · ${today}`), content));
  const putAway = () => {
    paper.host.remove();
    document.documentElement.removeAttribute("data-layterm-printing");
  };
  document.body.append(paper.host);
  document.documentElement.setAttribute("data-layterm-printing", "");
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, putAway, { once: true, capture: true });
  print();
}

// Returns { dialog, open(title, actions, content) }.
export function createSheet(container) {
  const page = el(".sheet-page");
  const dialog = el("dialog.sheet", { "aria-labelledby": "sheet-title" }, page);
  const close = button(".close", () => dialog.close(), icon("close"), el("span.unseen", {}, label("close")));
  container.append(dialog);
  return {
    dialog,
    open(title, actions, content) {
      const body = el(".sheet-body", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title", autofocus: "" }, actions, content);
      page.replaceChildren(el(".head", {}, el("h2", { id: "sheet-title" }, el("bdi", {}, title)), close), body);
      dialog.showModal();
    },
  };
}
