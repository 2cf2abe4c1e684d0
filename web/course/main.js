// The map of a course: how far the learner has come, and a stretch of land for each unit.

import { button } from "../button.js";
import { afterPaint, byId, fill, make, whenChanged } from "../dom.js";
import { pinFragment } from "../fragment.js";
import { call } from "../go.js";
import { enter } from "../learn.js";
import { isOpen } from "../panels.js";
import { handIn } from "../pupil.js";
import { hueOf, tally, unitSection } from "./unit.js";

export { askLanguage } from "./languages.js";

/** @import { coding } from "../calls.js" */

const panel = () => byId("course-panel");
let shown = "";

/** @param {coding.Map} map */
function courseTabs({ courses, key: current }) {
  /** @param {coding.Choice} course */
  function tab({ key, label }) {
    const choose = () => {
      pinFragment({ panel: "course", of: key });
      update(key);
      /** @type {HTMLElement} */ (panel().querySelector(".tabs [aria-current=true]")).focus();
    };
    return button(label, choose, { "aria-current": String(key === current) });
  }
  return courses.length > 1 && make("nav", { class: "tabs", "aria-label": "Courses" }, ...courses.map(tab));
}

/**
 * Scrolls twice, because a unit has its true height only once it is near the screen.
 * @param {HTMLElement} place
 * @param {ScrollLogicalPosition} block
 */
async function travelTo(place, block) {
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block });
  await afterPaint();
  place.scrollIntoView({ block });
}

/** Makes a ring for each unit, which fills as it is done and leads down to it. @param {coding.Unit[]} units */
function unitRings(units) {
  /** @param {coding.Unit} unit @param {number} index */
  function ring({ title, done, total }, index) {
    const label = `${index + 1}. ${title}: ${done} of ${total} done`;
    const jump = () => travelTo(byId(`unit-${index + 1}`), "start");
    const style = `--hue: ${hueOf(index)}; --done: ${done / total}turn`;
    return button(String(index + 1), jump, { style, title: label, "aria-label": label });
  }
  return units.length > 1 && make("nav", { class: "rings", "aria-label": "Units" }, ...units.map(ring));
}

/** @param {coding.Unit[]} units */
const hasBegun = (units) => units.some((unit) => unit.done > 0);

/** @param {coding.Map} map */
function wayOn({ next, units }) {
  if (!next) return make("p", { id: "course-complete" }, "You have won every star!");
  let verb = hasBegun(units) ? "Go on" : "Start";
  if (next.stars.count > 0) verb = "Earn more stars";
  const go = () => enter(next.address);
  return button(`${verb}: ${next.title}`, go, { id: "course-next", class: "primary" });
}

const draw = whenChanged((/** @type {coding.Map} */ map) => {
  const handInButton = button("Hand in", handIn, { id: "course-hand-in" });
  const summary = make(
    "div",
    { id: "course-summary" },
    make("div", {}, make("h2", {}, map.title), make("p", { id: "course-progress" }, ...tally(map))),
    unitRings(map.units),
    make("div", { class: "row" }, wayOn(map), hasBegun(map.units) && handInButton),
  );
  fill(panel(), courseTabs(map), summary, ...map.units.map(unitSection));
});

/** @param {string} key */
function update(key) {
  const map = call("course.map", key);
  shown = map.key;
  draw(map);
}

// Another tab, or a file of saved work, may have brought stars.
for (const event of ["focus", "fileopened"]) addEventListener(event, () => isOpen("course") && update(shown));

/**
 * Shows a course's map at the learner's place. With no key, it shows the one that they are on, from the top.
 * @param {string} key
 */
export async function showMap(key) {
  if (panel().firstChild) {
    panel().classList.add("arriving");
    await afterPaint();
    panel().classList.remove("arriving");
  }
  if (!isOpen("course")) return; // The learner has left meanwhile.
  update(key);
  pinFragment(key ? { panel: "course", of: shown } : undefined);
  const place = /** @type {HTMLElement | null} */ (panel().querySelector(key ? ".next button" : "#course-next"));
  if (key && place) travelTo(place, "nearest");
  else place?.focus({ preventScroll: true });
}
