// The three stars of an exercise.

import { make } from "./dom.js";

/**
 * Makes a row of three stars, of which some are lit.
 * @param {number} count
 */
export function starRow(count) {
  const stars = [1, 2, 3].map((place) => make("i", { class: place <= count && "lit" }));
  return make("span", { class: "stars", role: "img", "aria-label": `${count} of 3 stars` }, ...stars);
}
