const ICONS = {
  alert: "M12 3 2 20h20zM12 10v4M12 17v.1",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  chart: "M5 20v-6M12 20V9M19 20V4",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9h8M8 12.5h5",
  check: "m5 13 4 4L19 7",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M14 3H6v18h13V8zM14 3v5h5M9.5 13h6M9.5 17h4",
  info: "M12 3a9 9 0 1 0 .01 0zM12 11v5M12 8v.1",
  phone: "M4 4h5l2 5-3 2a12 12 0 0 0 5 5l2-3 5 2v5C11 20 4 13 4 4z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  speaker: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
