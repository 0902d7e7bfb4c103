// The script tag's attributes. docs/embedding.md lists them.
const DEFAULT_THRESHOLD = 0.7;

const { dataset, src } = document.currentScript;
const threshold = Number.parseFloat(dataset.threshold);

export const settings = {
  ...dataset,
  server: new URL(".", src).href,
  threshold: Number.isNaN(threshold) ? DEFAULT_THRESHOLD : threshold,
};
