// The card for the pack: its title, and its boards in order with their verdicts.

import { button } from "../button.js";
import { centre, fill, make, whenChanged } from "../dom.js";
import { actionButton, actionIcon, edit, textField } from "./controls.js";

/** @import { editor } from "../calls.js" */
/** @import { Part } from "./controls.js" */

/**
 * Buttons are kept, so that one with the focus does not lose it when a verdict comes.
 * @param {HTMLElement} list
 * @param {editor.Entry[]} entries
 * @param {number} current
 */
function showEntries(list, entries, current) {
  while (list.children.length > entries.length) list.lastChild?.remove();
  entries.forEach(({ number, name, status, headline }, i) => {
    const button = /** @type {HTMLElement} */ (list.children[i] ?? list.appendChild(make("button")));
    button.onclick = () => edit("select", number);
    button.setAttribute("aria-current", String(number === current));
    fill(
      button,
      make("i", {}, `${number}`),
      make("span", {}, name),
      make("small", { "data-status": status }, headline),
    );
  });
}

/**
 * Makes the card for the pack.
 * @returns {Part}
 */
export function buildListCard() {
  const title = textField("title", "Pack title");
  const list = make("div", { id: "editor-list", class: "entries", role: "group", "aria-label": "Levels of the pack" });
  const jump = make("input", { type: "number", min: 1 });
  jump.addEventListener("change", () => edit("select", jump.valueAsNumber));
  const total = make("span");
  const pager = make("label", { class: "row" }, "Go to level", jump, total);
  const additions = make("div", { id: "editor-add", class: "line" });

  const showGames = whenChanged((/** @type {editor.Pair[]} */ games) =>
    fill(
      additions,
      ...games.map(({ name, value }) =>
        button(`+ ${value}`, () => edit("add", name), { "data-add": name, title: `Add an empty level of ${value}` }),
      ),
      actionButton("addPlayed", "+ Played", "Add a copy of the level that you played last"),
    ),
  );
  const showList = whenChanged((/** @type {[editor.Entry[], number]} */ [entries, current]) =>
    showEntries(list, entries, current),
  );
  const follow = whenChanged((/** @type {number} */ number) => {
    jump.valueAsNumber = number;
    centre(list, /** @type {HTMLElement} */ (list.querySelector("[aria-current=true]")));
  });
  const element = make(
    "div",
    { class: "card for-levels" },
    title.element,
    list,
    pager,
    make(
      "div",
      { class: "line" },
      actionIcon("earlier", "Move earlier"),
      actionIcon("later", "Move later"),
      actionButton("duplicate", "Duplicate"),
      actionButton("delete", "Delete"),
    ),
    additions,
  );
  return {
    element,
    show(screen) {
      title.show(screen);
      showList([screen.list, screen.number]);
      showGames(screen.games);
      follow(screen.number);
      pager.hidden = screen.list.length === screen.count;
      total.textContent = `of ${screen.count}`;
    },
  };
}
