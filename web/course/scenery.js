// The map's pictures. A stop burns until it is passed; then a tree grows there, the finer for each star.
// scenery.css gives each shape its colour.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, string>} Shapes The outline of each, by its class, from the back to the front. */

/**
 * @param {string} name Its class.
 * @param {string} viewBox
 * @param {Shapes} shapes
 */
function drawing(name, viewBox, shapes) {
  const svg = document.createElementNS(SVG, "svg");
  const attributes = { class: name, viewBox, preserveAspectRatio: "none", "aria-hidden": "true" };
  for (const [attribute, value] of Object.entries(attributes)) svg.setAttribute(attribute, value);
  for (const [part, outline] of Object.entries(shapes)) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", part);
    path.setAttribute("d", outline);
  }
  return svg;
}

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SKYLINES = [
  "22 22 40 38 68 8",
  "30 10 58 36 76 26",
  "18 34 50 16 70 32",
  "38 26 52 34 78 14",
  "26 30 44 6 72 34",
];

/**
 * Draws a stop's piece of the land. Its edges meet those of any neighbour.
 * @param {boolean} isHigh
 * @param {number} variety
 */
export function land(isHigh, variety) {
  const bend = isHigh ? -16 : 16;
  const trail = `M0 88Q50 ${88 + bend} 100 88`;
  return drawing("land", "0 0 100 110", {
    mountains: `M0 44L${SKYLINES[(variety * 3) % SKYLINES.length]} 100 44V80H0Z`,
    ground: `M0 58Q50 ${58 + bend} 100 58V110H0Z`,
    trail,
    footsteps: trail,
  });
}

const FIRE = {
  logs: "M10 53l27-6 1.5 5-27 6zM11 47l27 6-1 5-27.5-6z",
  flame: "M25 20c1 8 11 12 11 21a12 11 0 0 1-24 0c0-4 3-7 4.5-10l3 4c0-6 1-11 5.5-15z",
  glow: "M24 36c1.5 4 6 6 6 10a6 6 0 0 1-12 0c0-4 4.5-6 6-10z",
};
const SAPLING = {
  stem: "M23 58V38h2.5v20z",
  leaves: "M24 45c-9 1-13-4-13-11 8 0 13 3 13 11zM25 41c0-9 5-13 14-13 0 8-5 13-14 13z",
};
const TRUNK = "M20 58l1.5-22h5L28 58z";
const CROWNS = [
  disc(14, 32, 11) + disc(34, 32, 11) + disc(24, 19, 14) + disc(24, 33, 10),
  "M24 2l12 18h-5l11 15h-6l9 13H3l9-13H6l11-15h-5z",
  disc(24, 28, 17) + disc(24, 13, 11),
];
const FRUIT = disc(24, 15, 3) + disc(16, 30, 3) + disc(32, 31, 3) + disc(24, 38, 2.5) + disc(26, 24, 2.5);

/**
 * Draws the fire or the tree of a stop.
 * @param {number} stars
 * @param {number} variety
 */
export function plant(stars, variety) {
  const tree = { trunk: TRUNK, leaves: CROWNS[variety % CROWNS.length] };
  return drawing("plant", "0 0 48 60", [FIRE, SAPLING, tree, { ...tree, fruit: FRUIT }][stars]);
}

/** Draws the robot, which stands where the learner is to go on. */
export function robot() {
  return drawing("robot", "0 0 36 48", {
    metal: "M17 4h2v8h-2zM9 40h7v8H9zM20 40h7v8h-7zM2 29h32v4H2z",
    shell:
      "M9 10h18a6 6 0 0 1 6 6v5a6 6 0 0 1-6 6H9a6 6 0 0 1-6-6v-5a6 6 0 0 1 6-6zM8 28h20v10a4 4 0 0 1-4 4H12a4 4 0 0 1-4-4z",
    eyes: disc(12, 18, 4) + disc(24, 18, 4),
    pupils: disc(13, 18, 2) + disc(25, 18, 2),
    flame: disc(18, 4, 3) + disc(18, 35, 2.5),
  });
}
