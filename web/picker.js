// The level picker.

import { lazyCanvas } from "./board.js";
import { button, slowButton } from "./button.js";
import { byId, fill, make, whenChanged } from "./dom.js";
import { call } from "./go.js";
import { act, onFrame } from "./loop.js";
import { attempt } from "./messages.js";
import { isDark } from "./settings.js";

/** @import { session } from "./calls.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));

/**
 * Closes the picker and gives the game the keys.
 * @param {() => unknown} open
 */
function choose(open) {
  dialog.close();
  attempt(open); // the levels may have changed since this frame was drawn
  byId("board").focus({ preventScroll: true });
}

/** @param {session.LevelCard} card */
function cardButton(card) {
  const { number, name, current } = card;
  const map = lazyCanvas(() => call("levelPicture", number, { width: 120, height: 84, dark: isDark() }));
  const face = [
    make("span", { class: "map", "aria-hidden": "true" }, map),
    make("strong", {}, name ? `${number}. ${name}` : `Level ${number}`),
    progress(card),
  ];
  const attributes = { "data-level": number, "aria-current": String(current), autofocus: current };
  return button(face, () => choose(() => act("chooseLevel", number)), attributes);
}

/** @param {session.LevelCard} card */
function progress({ best, perfect, begun }) {
  const words = [best || "Not won yet", perfect && " ★ par", begun && " · in progress"];
  return make("span", { class: best ? "best" : "" }, ...words);
}

/** Brings the cards up to date with a par that was proved after the picker opened. */
function showRatings() {
  if (!dialog.open) return;
  for (const card of call("levels", Number(dialog.dataset.page)).levels) {
    dialog.querySelector(`[data-level="${card.number}"] > :last-child`)?.replaceWith(progress(card));
  }
}

/** @param {number} wanted The page, or 0 for the one with the current level. */
function showPage(wanted) {
  const { title, page, pages, levels } = act("levels", wanted); // which may raise questions about par
  dialog.dataset.page = String(page);
  const turn = (/** @type {{currentTarget: HTMLInputElement}} */ event) => {
    showPage(Math.round(event.currentTarget.valueAsNumber) || 0);
    dialog.querySelector("input")?.focus();
  };
  const pageField = make("input", { type: "number", min: 1, max: pages, value: page, onchange: turn });
  fill(
    dialog,
    make(
      "div",
      { class: "row" },
      make("h2", { id: "picker-title" }, title || "Levels"),
      pages > 1 && make("label", {}, "Page ", pageField, ` of ${pages}`),
      slowButton("Endless", () => choose(() => act("click", "endless")), { "data-action": "endless" }),
      button("Close", () => dialog.close()),
    ),
    make("div", { class: "cards" }, ...levels.map(cardButton)),
  );
}

/** Opens the picker whenever Go asks for it. */
export function startPicker() {
  const close = whenChanged(() => dialog.close());
  const open = whenChanged((/** @type {number} */ request) => {
    if (request === 0) return;
    showPage(0);
    if (!dialog.open) dialog.showModal();
  });
  const rate = whenChanged(showRatings);
  onFrame((screen) => {
    rate(screen.rated);
    close([screen.game, screen.origin]); // the console or the address may change them behind the picker
    open(screen.picker);
  });
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
}
