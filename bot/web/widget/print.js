import { el } from "./dom.js";
import { themedHost } from "./theme.js";
import { language, say } from "./wording.js";

const paper = themedHost("layterm-print");

function putPaperAway() {
  paper.host.remove();
  document.documentElement.removeAttribute("data-layterm-printing");
}

// While the paper is in the page, page.css prints nothing else. Phones print late, so it stays until the next touch.
function layOutPaper(title, content) {
  const today = new Date().toLocaleDateString(language, { dateStyle: "long" });
  const heading = [el("h2", {}, el("bdi", {}, title)), el("p.credit", {}, `${say("disclaimer")} · ${today}`)];
  paper.root.replaceChildren(el(".paper", {}, heading, content));
  document.body.append(paper.host);
  document.documentElement.setAttribute("data-layterm-printing", "");
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, putPaperAway, { once: true, capture: true });
}

export function printOnly(title, content) {
  layOutPaper(title, content);
  print();
}

// For the browser's own print command. `printable()` gives [title, content], or nothing to leave the page be.
export function printByDefault(printable) {
  addEventListener("beforeprint", () => {
    const chosen = !paper.host.isConnected && printable();
    if (chosen) layOutPaper(...chosen);
  });
}
