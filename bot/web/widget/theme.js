import { adoptStyles, el } from "./dom.js";
import { STYLES } from "./served.js";
import { settings } from "./settings.js";
import { inLanguage, language, withLanguage } from "./wording.js";

const DEFAULT_COLOR = "#0b6660";
// Relative luminances that keep a contrast of 4.5 with every light and every dark surface.
const LIGHTEST_ACCENT = 0.12;
const DARKEST_ACCENT = 0.45;

const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function luminance(rgb) {
  const [red, green, blue] = rgb.map((v) => (v <= 10 ? v / 3295 : ((v / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// The clinic's colour, darkened or lightened just enough to be read.
function readableAccent(dark) {
  const pen = el("canvas").getContext("2d");
  pen.fillStyle = settings.color ?? DEFAULT_COLOR;
  const hex = /^#/.test(pen.fillStyle) ? pen.fillStyle : DEFAULT_COLOR;
  let rgb = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
  while (dark ? luminance(rgb) < DARKEST_ACCENT : luminance(rgb) > LIGHTEST_ACCENT) {
    rgb = rgb.map((v) => (dark ? Math.min(255, v * 0.99 + 5) : v * 0.96));
  }
  return `rgb(${rgb.map(Math.round)})`;
}

// An element that the page's styles cannot reach into. Content goes in `root`.
export function themedHost(tag) {
  const host = el(tag);
  const root = el(".root");
  const shadow = host.attachShadow({ mode: "open" });
  adoptStyles(shadow, STYLES);
  shadow.append(root);
  root.style.setProperty("--deep-accent", readableAccent(false));
  root.style.setProperty("--pale-accent", readableAccent(true));
  const paint = () => root.classList.toggle("dark", settings.theme === "dark" || (settings.theme !== "light" && darkDevice.matches));
  paint();
  darkDevice.addEventListener("change", paint);
  withLanguage(() => Object.assign(root, inLanguage(language)));
  return { host, root };
}
