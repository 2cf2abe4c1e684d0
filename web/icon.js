// The small pictures on buttons.

/** @typedef {keyof typeof ICONS} Icon */

/** Lines on a square of 24. */
const ICONS = {
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  rectangle: "M4 6h16v12H4zM4 8h16M4 10h16M4 12h16M4 14h16M4 16h16",
  frame: "M4 6h16v12H4z",
  fill: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15c-2 3-2 5 0 5s2-2 0-5",
  scroll: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  earlier: "M12 19V5M6 11l6-6 6 6",
  later: "M12 5v14M6 13l6 6 6-6",
};

/**
 * Draws an icon, which a screen reader skips.
 * @param {Icon} name
 */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
