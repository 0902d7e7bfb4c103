import { button } from "./dom.js";
import { icon } from "./icons.js";
import { baseLanguage, say } from "./wording.js";

const SPEAKING_RATE = 0.9;

const synthesis = window.speechSynthesis;
let speakingButton = null;

// Any other voice would send the words to its maker's servers.
const deviceVoice = (lang) => synthesis?.getVoices().find((v) => v.localService && baseLanguage(v.lang) === lang);

export function stopSpeaking() {
  if (!speakingButton) return;
  speakingButton.setAttribute("aria-pressed", "false");
  speakingButton = null;
  synthesis.cancel();
}

function speak(passages, pressed) {
  const wasSpeaking = speakingButton === pressed;
  stopSpeaking();
  if (wasSpeaking) return;
  speakingButton = pressed;
  pressed.setAttribute("aria-pressed", "true");
  const utterances = passages.flatMap(({ text, lang }) => {
    const voice = deviceVoice(lang);
    return voice ? Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: SPEAKING_RATE }) : [];
  });
  utterances.at(-1).onend = () => speakingButton === pressed && stopSpeaking();
  for (const utterance of utterances) synthesis.speak(utterance);
}

// Reads [{ text, lang }] aloud; pressing again stops it. Hidden until the device has a voice for the first.
export function speakButton(key, passages) {
  const control = button(".quiet", () => speak(passages, control), icon("speaker"), say(key));
  const reveal = () => (control.hidden = !deviceVoice(passages[0].lang));
  control.setAttribute("aria-pressed", "false");
  reveal();
  if (control.hidden) synthesis?.addEventListener("voiceschanged", reveal);
  return control;
}
