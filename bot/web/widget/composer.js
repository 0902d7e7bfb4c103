import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { storedDraft } from "./storage.js";
import { directionOf } from "./text.js";
import { label, say, withLanguage } from "./wording.js";

const FILE_TYPES = ".pdf,.docx,.txt,.png,.jpg,.jpeg,.tif,.tiff,.webp";

// The box to type in, and the tools under it.
export function createComposer({ send, choose, upload }) {
  const box = el("textarea", { rows: 1, enterkeyhint: "send", autocomplete: "off", spellcheck: false, input: edited, keydown });
  const picker = el("input", { type: "file", accept: FILE_TYPES, hidden: "", change: picked });

  function fit() {
    box.dir = /\p{L}/u.test(box.value) ? directionOf(box.value) : say("direction");
    box.style.height = "";
    if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }

  function edited() {
    storedDraft.set(box.value);
    fit();
  }

  function submit() {
    if (box.value.trim() && send(box.value)) box.value = "";
    edited();
  }

  function keydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit();
  }

  function picked() {
    if (picker.files.length) upload(picker.files[0]);
    picker.value = "";
  }

  // The tutor takes a button's title as it takes the button.
  const request = (key, name) => button(".tool", () => choose(say(key), say(key)), icon(name), label(key));

  box.value = storedDraft.get() ?? "";
  withLanguage(() => {
    box.placeholder = say("placeholder");
    box.setAttribute("aria-label", say("message"));
    fit();
  });
  const tools = [button(".tool", () => picker.click(), icon("file"), label("upload")), request("my_words", "book"), request("my_progress", "chart")];
  const element = el(".composer", {}, el(".entry", {}, box, button(".primary", submit, label("send"))), el(".tools", {}, tools, picker));
  return { element, box, fit };
}
