import { createComposer } from "./composer.js";
import { documentViewer } from "./document.js";
import { button, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { settings } from "./settings.js";
import { stopSpeaking } from "./speech.js";
import { storedOpen } from "./storage.js";
import { createTranscript } from "./transcript.js";
import { label } from "./wording.js";

const smallScreen = matchMedia("(max-width: 40em), (max-height: 30em)"); // as in panel.css

function createChat(root, closeButton) {
  const transcript = createTranscript(documentViewer(root));
  const composer = createComposer(transcript);
  const title = el("h2", { id: "title" }, settings.title || label("title"));
  const head = el(".head", {}, el(".badge", {}, icon("chat")), el("div", {}, title, el("p", {}, label("disclaimer"))), closeButton);
  const takeFile = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") transcript.upload(event.dataTransfer.files[0]);
  };
  return {
    element: el(".chat", { dragover: takeFile, drop: takeFile }, head, transcript.log, composer.element),
    // On a phone, focus in the box would cover the greeting with the keyboard.
    focus: () => (smallScreen.matches ? transcript.log : composer.box).focus(),
    start() {
      composer.fit();
      transcript.start();
    },
  };
}

export function showInlineChat(root) {
  const chat = createChat(root);
  root.append(el("section.inline", { "aria-labelledby": "title" }, chat.element));
  chat.start();
}

// A button in the page's corner. The server hears nothing until it is pressed.
export function showFloatingChat(root) {
  const chat = createChat(root, button(".close", close, icon("close"), unseen(label("close"))));
  const launcher = button(".launcher.primary", open, icon("chat"), label("open"));
  const panel = el("dialog.panel", { "aria-labelledby": "title", close: closed }, chat.element);

  // Setting `open` moves no focus, which a page that has just loaded should keep.
  function show() {
    if (smallScreen.matches) panel.showModal();
    else panel.open = true;
    launcher.hidden = true;
    storedOpen.set(true);
    chat.start();
  }

  function open() {
    show();
    chat.focus();
  }

  function close() {
    panel.close();
  }

  function closed() {
    launcher.hidden = false;
    launcher.focus();
    storedOpen.set(false);
    stopSpeaking();
  }

  panel.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && close());
  launcher.setAttribute("aria-haspopup", "dialog");
  root.dataset.position = settings.position ?? "";
  root.append(launcher, panel);
  if (storedOpen.get()) show();
}
