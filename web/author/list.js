// The card that lists the exercises in their units, and begins new ones.

import { button, iconButton, rapidButton, slowButton } from "../button.js";
import { showDialog } from "../dialog.js";
import { centre, make, messageOf } from "../dom.js";
import { call } from "../go.js";
import { act, frame } from "../loop.js";
import { region, write } from "./controls.js";

/** @import { author } from "../calls.js" */

/** @type {Record<string, string>} */
const SIGNS = { checking: "…", unfinished: "○", faulty: "✗", ready: "✓" };

/** On a narrow screen the list is below the exercise. */
function revealSheet() {
  frame();
  document.getElementById("author-title")?.scrollIntoView({ block: "nearest" }); // The sheet may not be showing.
}

/**
 * Makes the ways to begin an exercise.
 * @param {author.Choice[]} games
 */
export function beginnings(games) {
  /** @param {string} label @param {string} name @param {() => void} begin */
  const way = (label, name, begin) => {
    const click = () => {
      element.closest("dialog")?.close();
      begin();
      revealSheet();
    };
    return slowButton(label, click, { "data-begin": name });
  };
  const units = Map.groupBy(call("author.course"), (exercise) => exercise.group);
  const course = make("select", { class: "course" });
  for (const [unit, exercises] of units) {
    const options = exercises.map(({ id, label }) => make("option", { value: id }, label));
    course.append(make("optgroup", { label: unit }, ...options));
  }
  const element = make(
    "div",
    { class: "beginnings" },
    make("p", { class: "aside" }, "Start with an empty world"),
    make("div", { class: "row" }, ...games.map(({ id, label }) => way(label, id, () => write("add", id)))),
    make(
      "div",
      { class: "link" },
      make("label", { class: "field" }, "Or with an exercise of the course, which comes without its answer", course),
      way("Start with it", "course", () => write("addFromCourse", course.value)),
    ),
  );
  return element;
}

/** @param {string} old The unit's title, or "" for a new one. */
function editUnit(old) {
  const { units } = call("author.screen");
  const place = units.findIndex((unit) => unit.title === old);
  const title = make("input", { id: "author-unit-title", value: old, autocomplete: "off" });
  const text = make("textarea", { rows: 3 }, units[place].text);
  const problem = make("p", { id: "author-unit-problem", role: "alert" });
  /** @param {(title: string) => void} [then] */
  const keep = (then) => {
    try {
      if (!old || title.value !== old || text.value !== text.defaultValue)
        act("author.setUnit", old, title.value, text.value);
      then?.(title.value.trim());
      dialog.close();
    } catch (error) {
      problem.textContent = `Not yet: ${messageOf(error)}.`;
    }
  };
  /** @param {number} by @param {string} label */
  const mover = (by, label) =>
    place > 0 &&
    Boolean(units[place + by]?.title) &&
    button(label, () => keep((kept) => write("moveUnit", kept, by)), { id: `author-unit-move${by}` });
  const dialog = showDialog(
    old ? "Unit" : "New unit",
    make("label", { class: "field" }, "Title", title),
    make("label", { class: "field" }, "A few words for the pupils, if you like", text),
    problem,
    make(
      "div",
      { class: "row" },
      button("OK", () => keep(), { id: "author-unit-keep", class: "primary" }),
      mover(-1, "Move earlier"),
      mover(1, "Move later"),
      old &&
        button("Remove, but keep its exercises", () => keep((kept) => write("removeUnit", kept)), {
          id: "author-unit-remove",
        }),
    ),
  );
  title.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or the button that gets the focus back would take it too
    keep();
  });
}

/** @param {author.Entry} entry */
function entryButton({ index, title, status, headline, current }) {
  const choose = () => {
    write("choose", index);
    revealSheet();
  };
  const sign = make("b", { "data-status": status, role: "img", "aria-label": headline }, SIGNS[status]);
  const attributes = { id: `author-exercise-${index}`, "aria-current": String(current), title: headline };
  return rapidButton([make("span", {}, title), sign], choose, attributes);
}

/** @param {author.Unit} unit */
function unitButtons({ title, entries }) {
  const attributes = { class: "unit", title: "Rename, move or remove this unit" };
  const name = make("span", {}, title);
  return [
    title && button(name, () => editUnit(title), { id: `author-unit:${encodeURIComponent(title)}`, ...attributes }),
    ...entries.map(entryButton),
  ];
}

/** @param {author.Screen} screen */
function actions({ games, open }) {
  /** @param {"earlier" | "later"} way @param {number} by @param {boolean | undefined} possible */
  const mover = (way, by, possible) => {
    const attributes = { id: `author-${way}`, "aria-disabled": String(!possible) };
    return iconButton(way, `Move ${way}`, () => write("move", by), attributes);
  };
  return [
    make(
      "div",
      { class: "line", hidden: !open },
      mover("earlier", -1, open?.canRise),
      mover("later", 1, open?.canSink),
      button("Duplicate", () => write("duplicate"), { id: "author-duplicate" }),
      button("Delete", () => write("delete"), { id: "author-delete" }),
    ),
    make(
      "div",
      { class: "line" },
      button("+ Exercise", () => showDialog("New exercise", beginnings(games)), { id: "author-new" }),
      button("+ Unit", () => editUnit(""), { id: "author-new-unit" }),
    ),
  ];
}

/** Makes the card. */
export function buildList() {
  const list = region(
    make("div", { id: "author-list", class: "entries", role: "group", "aria-label": "Exercises of the pack" }),
    (/** @type {author.Unit[]} */ units) => units.flatMap(unitButtons),
  );
  const buttons = region(make("div", { class: "stack" }), actions);
  /** @type {HTMLElement | null} */
  let followed = null;
  return {
    element: make("div", { id: "author-card", class: "card" }, list.element, buttons.element),
    /** @param {author.Screen | undefined} screen */
    show(screen) {
      list.show(screen?.units);
      buttons.show(screen);
      const current = /** @type {HTMLElement | null} */ (list.element.querySelector("[aria-current=true]"));
      if (current && current !== followed) centre(list.element, current);
      followed = current;
    },
  };
}
