// Reads a page's elements as passages: { text, pieces: [{ node, data, start }] }, one for each run of inline text.
const UNREAD = "script, style, noscript, template, textarea, select, svg, code, [contenteditable], [data-layterm-skip]";
const MAX_PASSAGE_LENGTH = 100_000;

export function passagesIn(element) {
  const passages = [];
  const startPassage = () => passages.push({ text: "", pieces: [] });

  function read(parent) {
    const { display, whiteSpace } = getComputedStyle(parent);
    const isBlock = !display.startsWith("inline") && display !== "contents";
    if (isBlock) startPassage();
    for (const node of parent.childNodes) {
      const passage = passages.at(-1);
      if (node instanceof Text) {
        passage.pieces.push({ node, data: node.data, start: passage.text.length });
        // A line break in the page's source is only a space on screen.
        passage.text += /^(pre|break)/.test(whiteSpace) ? node.data : node.data.replace(/[\r\n\t]/g, " ");
      } else if (node instanceof Element) {
        if (node.matches(`br, ${UNREAD}`)) passage.text += "\n";
        else read(node);
      }
    }
    if (isBlock) startPassage();
  }

  startPassage();
  if (!element.closest(UNREAD)) read(element);
  return passages.filter(({ text }) => text.trim() && text.length <= MAX_PASSAGE_LENGTH);
}
