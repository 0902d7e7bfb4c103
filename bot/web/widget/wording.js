import { el } from "./dom.js";
import { WORDING } from "./served.js";
import { settings } from "./settings.js";

export const baseLanguage = (tag) => tag?.toLowerCase().split(/[-_]/)[0];

const isWorded = (lang) => Object.hasOwn(WORDING, lang);
const [DEFAULT_LANGUAGE] = Object.keys(WORDING);

export const pageLanguage =
  [settings.lang, document.documentElement.lang, ...navigator.languages].map(baseLanguage).find(isWorded) ??
  DEFAULT_LANGUAGE;

// The controls start in the page's language, then follow the tutor's replies.
export let language = pageLanguage;
const languageWatchers = [];

export function setLanguage(lang) {
  if (lang === language || !isWorded(lang)) return;
  language = lang;
  for (const watcher of languageWatchers) watcher();
}

// Runs now and after each change of language.
export function withLanguage(watcher) {
  languageWatchers.push(watcher);
  watcher();
}

export const wordingOf = (lang) => WORDING[isWorded(lang) ? lang : DEFAULT_LANGUAGE];

export const say = (key, values = {}) => WORDING[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// For a control that stays on screen while the language changes.
export function label(key) {
  const span = el("span");
  withLanguage(() => (span.textContent = say(key)));
  return span;
}

export const inLanguage = (lang) => ({ lang, dir: wordingOf(lang).direction });
