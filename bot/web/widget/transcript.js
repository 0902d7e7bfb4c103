// Shows the conversation. Replies are only ever appended, so a screen reader announces each once.
import { Conversation } from "./conversation.js";
import { button, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { isAlarm, messageView, spokenPassages } from "./messages.js";
import { speakButton, stopSpeaking } from "./speech.js";
import { written } from "./text.js";
import { language, say, setLanguage, withLanguage, wordingOf } from "./wording.js";

const SHOWN_CHARACTERS = 400;
const SCROLL_MARGIN = 9;
const PASSING_FAULTS = ["unavailable", "too_fast"]; // notices after which the same message may go through

function ownBubble({ text, title, file }) {
  const said = [...(file ?? title ?? text)];
  const shown = said.length > SHOWN_CHARACTERS ? `${said.slice(0, SHOWN_CHARACTERS).join("")}…` : said.join("");
  return shown && el(".own", { tabindex: -1 }, unseen(say("you")), file && icon("file"), written("p", shown));
}

export function createTranscript(showDocument) {
  const conversation = new Conversation(update);
  const log = el(".log", { role: "log", tabindex: 0 });
  const views = new Map(); // turn -> { view, own, reply }
  withLanguage(() => log.setAttribute("aria-label", say("conversation")));

  // The pressed button is about to go, so focus moves to the patient's bubble. Tab leads on into the reply.
  const focusTurn = (turn) => (views.get(turn).own || log).focus({ preventScroll: true });

  function choose(title, payload) {
    if (conversation.send(payload, title)) focusTurn(conversation.turns.at(-1));
  }

  function retryButton(turn) {
    const retry = () => {
      conversation.deliver(turn);
      focusTurn(turn);
    };
    const isAtHand = !turn.file || conversation.uploads.has(turn.id);
    return el(".actions.retry", {}, isAtHand && button(".primary", retry, say("retry")));
  }

  function failureView(turn) {
    const { status, message } = turn.failure;
    const isRefused = status === 400 || status === 413;
    const reason = { 400: turn.file ? "unreadable" : "unreachable", 413: "too_large", 429: "too_fast" }[status] ?? "unreachable";
    return el(
      ".bubble.wide.warning",
      { role: "alert" },
      el("p.prompt", {}, say(reason)),
      status === 400 && written("p", message),
      el("p", {}, say("pointer")),
      !isRefused && retryButton(turn),
    );
  }

  function examples() {
    const taps = wordingOf(language).examples.map((text) => button(".option", () => choose(text, text), written("span", text)));
    return el(".options.examples", { role: "group", "aria-label": say("try") }, el("p.credit", {}, say("try")), taps);
  }

  function replyView(turn) {
    if (turn.failure) return [failureView(turn)];
    if (!turn.messages) return [el(".waiting", {}, el("i"), el("i"), el("i"), turn.file ? say("reading") : "")];
    setLanguage(turn.messages.at(-1)?.custom.lang);
    const parts = turn.messages.map((message) => messageView(message, choose));
    const reply = conversation.uploads.get(turn.id)?.reply;
    const passages = turn.messages.flatMap(spokenPassages);
    if (turn.title === "") parts.splice(1, 0, examples());
    if (turn.messages.some(({ custom }) => PASSING_FAULTS.includes(custom.topic))) parts.push(retryButton(turn));
    if (reply) {
      const open = button(".primary", () => showDocument(turn.file, reply), icon("file"), say("open_document"));
      const alarms = turn.messages.filter(isAlarm);
      parts.splice(alarms.length, 0, el(".actions", {}, open));
    }
    return passages.length ? [...parts, speakButton("read_aloud", passages)] : parts;
  }

  // Buttons that the tutor no longer offers, and a retry that a later message has overtaken.
  function retire(view) {
    for (const stale of view.querySelectorAll(".actions.offered, .examples, .retry")) stale.remove();
    for (const option of view.querySelectorAll(".offered button")) option.disabled = true;
  }

  function render(turn) {
    if (!views.has(turn)) {
      const [own, reply] = [ownBubble(turn), el(".reply")];
      if (log.lastChild) retire(log.lastChild);
      views.set(turn, { view: log.appendChild(el(".turn", {}, own, reply)), own, reply });
    }
    views.get(turn).reply.replaceChildren(...replyView(turn));
  }

  // To the top of the turn, not the end: a long reply is read from its start, and an alert comes first.
  function reveal(turn = conversation.turns.at(-1)) {
    if (!turn) return;
    const { view, reply } = views.get(turn);
    const isLong = view.offsetHeight > log.clientHeight;
    log.scrollTop = (isLong ? reply : view).offsetTop - SCROLL_MARGIN;
  }

  function update(turn) {
    stopSpeaking();
    for (const [shown, { view }] of views) {
      if (conversation.turns.includes(shown)) continue;
      view.remove();
      views.delete(shown);
    }
    render(turn);
    reveal(turn);
    // A document opens by itself, unless that would cover an alarm or the patient has moved on.
    const reply = conversation.uploads.get(turn.id)?.reply;
    const isAwaited = log.getRootNode().activeElement === views.get(turn).own;
    if (reply && isAwaited && !reply.messages.some(isAlarm)) showDocument(turn.file, reply);
  }

  // The second half of a double tap would land on the next question's buttons.
  log.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  conversation.turns.forEach(render);
  addEventListener("online", () => log.lastChild?.querySelector(".retry button") && conversation.deliver(conversation.turns.at(-1)));

  return {
    log,
    choose,
    send: (text) => conversation.send(text),
    upload(file) {
      conversation.upload(file);
      focusTurn(conversation.turns.at(-1));
    },
    start() {
      if (conversation.turns.length) reveal();
      else conversation.send("#start", "");
    },
  };
}
