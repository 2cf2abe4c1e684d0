// A unit on the map: its story, and a trail with a stop for each exercise.

import { button } from "../button.js";
import { make } from "../dom.js";
import { enter } from "../learn.js";
import { starRow } from "../stars.js";
import { land, plant, robot } from "./scenery.js";

/** @import { coding } from "../calls.js" */

/** Gives each unit a colour, far from its neighbours'. @param {number} index */
export const hueOf = (index) => (45 + index * 105) % 360;

/** Says how much of a map or a unit is done. @param {coding.Map | coding.Unit} progress */
export function tally({ done, total, stars, mostStars }) {
  const star = make("i", { class: "star" });
  return [make("span", {}, `${done} of ${total} done`), " ", make("span", {}, star, `${stars} of ${mostStars} stars`)];
}

/**
 * @param {coding.Stop} stop
 * @param {number} index In its unit.
 * @param {number} variety Any number; it picks the skyline and the kind of tree.
 */
function stopItem({ title, idea, address, stars, challenge, next }, index, variety) {
  const isHigh = index % 2 === 0;
  const face = [
    make("span", { class: "token" }, String(index + 1)),
    make("strong", {}, title),
    stars.count > 0 ? starRow(stars.count) : idea && make("small", {}, idea),
    stars.needs && make("small", {}, stars.needs.join(" ")),
  ];
  const way = button(face, () => enter(address), { "data-exercise": address.exercise, "aria-current": next && "step" });
  const kinds = Object.entries({ high: isHigh, passed: stars.count > 0, challenge, next }).filter(([, is]) => is);
  const classes = kinds.map(([kind]) => kind).join(" ");
  return make("li", { class: classes }, land(isHigh, variety), plant(stars.count, variety), next && robot(), way);
}

/**
 * Makes a unit's stretch of the map.
 * @param {coding.Unit} unit
 * @param {number} index
 * @param {coding.Unit[]} all
 */
export function unitSection(unit, index, all) {
  const heading = make("h3", {}, make("span", {}, String(index + 1)), " ", unit.title || "Exercises");
  const story = unit.story && make("p", {}, unit.story);
  const hasHeading = unit.title !== "" || all.length > 1;
  return make(
    "div",
    { id: `unit-${index + 1}`, class: "unit", tabindex: -1, style: `--hue: ${hueOf(index)}` },
    hasHeading && make("div", { class: "story" }, heading, story, make("p", { class: "tally" }, ...tally(unit))),
    make("ol", {}, ...unit.stops.map((stop, i) => stopItem(stop, i, index * 7 + i))),
  );
}
