// What stands over the task: the way back to the map, the title, the stars so far, and the choice of language.

import { button } from "../button.js";
import { byId, fill, make } from "../dom.js";
import { goTo } from "../fragment.js";
import { onFrame } from "../loop.js";
import { starRow } from "../stars.js";
import { onView, request } from "./state.js";

/** @import { coding } from "../calls.js" */

/** Makes the line that says where on the map an exercise is. */
function placeLine() {
  /** @type {coding.Place | undefined} */
  let place;
  const back = button("‹ Map", () => place && goTo(place.map), { id: "code-map", class: "minor" });
  const [words, stars] = [make("span", { id: "code-place" }), make("span", { id: "code-stars" })];
  const element = make("div", {}, back, words, stars);
  onView(({ task, finished }) => {
    if (task) place = task.place;
    element.hidden = !place;
    if (!place) return;
    if (task) words.textContent = `${place.unit} · ${place.number}\u00a0of\u00a0${place.of}`;
    // A pass is known before the board has shown it.
    if (finished) fill(stars, starRow(place.stars));
  });
  return element;
}

function languageChoice() {
  const list = make("select", { id: "code-language", class: "minor", "aria-label": "Language" });
  list.addEventListener("change", () => request("language", list.value));
  onView(({ task }) => {
    if (!task) return;
    fill(list, ...task.languages.map(({ key, label }) => make("option", { value: key }, label)));
    list.value = task.language;
    list.disabled = task.languages.length === 1;
  });
  return list;
}

/** Makes the heading. */
export function heading() {
  const title = make("h2", { id: "code-title" });
  const element = make("div", { id: "code-heading" }, placeLine(), make("div", {}, title, languageChoice()));
  onView(({ task }) => {
    if (!task) return;
    title.textContent = task.title;
    element.dataset.key = task.key;
  });
  onFrame((screen) => byId("title").classList.toggle("repeated", screen.title === title.textContent));
  return element;
}

/** Makes the list of what the missing stars are for. */
export function starGoals() {
  const element = make("ul", { id: "code-goals", "aria-label": "Stars to earn" });
  onView(({ task }) => {
    if (!task) return;
    const goals = task.place?.goals ?? [];
    fill(element, ...goals.map((goal) => make("li", {}, make("i", { class: "star" }), goal)));
    element.hidden = goals.length === 0;
  });
  return element;
}
