// The turns so far. A turn is { id, text, title?, messages?, failure? }; an upload has `file` for `text`.
// They last as long as the tab, so a reload shows the same question and asks for no second greeting.
import { postDocument, postMessage } from "./api.js";
import { storedTurns } from "./storage.js";
import { language, pageLanguage } from "./wording.js";

const KEPT_TURNS = 40;

// The same id on a retry gets the same answer, so nothing is graded twice.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A page in another language starts afresh. A turn that the reload cut off can be sent again.
function restoredTurns() {
  const { lang, turns } = storedTurns.get() ?? {};
  return lang === pageLanguage ? turns.map((turn) => (turn.messages ? turn : { failure: {}, ...turn })) : [];
}

export class Conversation {
  turns = restoredTurns();
  uploads = new Map(); // turn id -> { file, reply }; never stored
  #lang = pageLanguage; // the last one sent: the tutor takes any change as a wish to switch

  // `onChange(turn)` is called when a turn is sent, answered or fails.
  constructor(onChange) {
    this.onChange = onChange;
  }

  get isWaiting() {
    return this.turns.some((turn) => !turn.file && !turn.messages && !turn.failure);
  }

  // A button's `title` is shown in place of its payload; an empty one shows nothing.
  send(text, title) {
    if (this.isWaiting) return false;
    this.deliver(this.#add({ text, title }));
    return true;
  }

  upload(file) {
    const turn = this.#add({ file: file.name });
    this.uploads.set(turn.id, { file });
    this.deliver(turn);
  }

  async deliver(turn) {
    const upload = this.uploads.get(turn.id);
    delete turn.failure;
    delete turn.messages;
    this.#changed(turn);
    try {
      if (upload) {
        this.#lang = language;
        upload.reply = await postDocument(upload.file, language);
      }
      turn.messages = (upload?.reply ?? (await postMessage(turn.text, turn.id, this.#lang))).messages;
    } catch ({ status, message }) {
      turn.failure = { status, message };
    }
    if (turn.messages?.some(({ custom }) => custom.topic === "forgotten")) {
      this.turns = [turn];
      this.uploads.clear();
    }
    this.#changed(turn);
  }

  #add(fields) {
    this.turns.push({ id: newId(), ...fields });
    return this.turns.at(-1);
  }

  #changed(turn) {
    storedTurns.set({ lang: pageLanguage, turns: this.turns.slice(-KEPT_TURNS) });
    if (this.turns.includes(turn)) this.onChange(turn);
  }
}
