import { annotatePage } from "./annotator.js";
import { showFloatingChat, showInlineChat } from "./chat.js";
import { adoptStyles } from "./dom.js";
import { PAGE_STYLES } from "./served.js";
import { settings } from "./settings.js";
import { themedHost } from "./theme.js";

function mount() {
  if (document.querySelector("layterm-widget")) return; // the page has the tag twice
  const { host, root } = themedHost("layterm-widget");
  const container = settings.inline && document.querySelector(settings.inline);
  // Typing in the chat must not set off the page's keyboard shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, (event) => event.stopPropagation());
  adoptStyles(document, PAGE_STYLES);
  host.toggleAttribute("inline", Boolean(container));
  (container || document.body).append(host);
  if (container) showInlineChat(root);
  else if (settings.chat !== "off") showFloatingChat(root);
  if (settings.annotate) annotatePage(root);
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
else mount();
