// el("p.note", { lang }, "text", child). Strings only ever become text. Empty children are left out.
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value != null) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export const button = (classes, click, ...children) => el(`button${classes}`, { type: "button", click }, children);

// Only for a screen reader.
export const unseen = (...children) => el("span.unseen", {}, children);

// Anything but a web address stays plain text.
export function webLink(url, ...children) {
  const attributes = { href: url, target: "_blank", rel: "noopener noreferrer" };
  return /^https?:\/\//i.test(url) ? el("a", attributes, children) : el("span", {}, children);
}

// Unlike a <style> element, this needs no exception in the host's Content Security Policy.
export function adoptStyles(root, css) {
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
}
