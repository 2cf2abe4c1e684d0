// The editor of levels and packs. internal/page/editor decides all that it shows.

import { button } from "../button.js";
import { byId, fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { act, onFrame, refresh } from "../loop.js";
import { attempt } from "../messages.js";
import { closePanel } from "../panels.js";
import { loadPart } from "../parts.js";
import { isDark } from "../settings.js";
import { buildCanvas } from "./canvas.js";
import { buildLevelCard } from "./level.js";
import { buildListCard } from "./list.js";
import { buildPacksCard } from "./packs.js";
import { showAddress } from "./panel.js";
import { buildBrushChoices, buildPalette, buildTools } from "./toolbar.js";
import { buildVerdict } from "./verdict.js";

const CELL_KEYS = "Arrows move, Space paints, Shift with an arrow draws, Delete erases.";
const EDGE_KEYS = "Arrows move, and Shift with an arrow draws or erases on that side of the cell.";
const KEYS = "Digits choose a brush; P, R, O and F a tool. A rectangle takes Space at two corners.";
const GOAL_KEY = "G switches between the start and the goal.";

function test() {
  act("beginTestPlay");
  closePanel();
  byId("board").focus();
}

/**
 * Fills the panel, and keeps it up to date.
 * @param {HTMLElement} panel
 */
export function build(panel) {
  const canvas = buildCanvas();
  const [palette, tools, verdict] = [buildPalette(), buildTools(), buildVerdict()];
  const choices = buildBrushChoices();
  const keys = make("p", { id: "editor-keys", class: "aside" });
  const cards = [buildLevelCard(), buildListCard(), buildPacksCard()];
  const cell = make("p", { id: "editor-cell", class: "unseen", "aria-live": "polite" });
  const testButton = button("Try as a player", test, { id: "editor-test", class: "primary" });
  fill(
    panel,
    make("h2", { class: "unseen" }, "Editor"),
    make(
      "div",
      { id: "editor-desk", class: "desk" },
      palette.element,
      tools.element,
      choices.element,
      canvas.element,
      make("div", { class: "outcome" }, verdict.element, testButton),
      keys,
      cell,
    ),
    make("div", { class: "cards" }, ...cards.map((card) => card.element)),
  );

  const showCell = whenChanged((/** @type {string} */ text) => fill(cell, text));
  const showKeys = whenChanged((/** @type {string} */ text) => fill(keys, text));
  /** @type {Promise<void> | undefined} */
  let author;
  const showMode = whenChanged((/** @type {boolean} */ writing) => {
    panel.toggleAttribute("data-writing", writing);
    if (writing) author ??= attempt(async () => (await loadPart("author")).startAuthor(panel));
    showAddress();
  });
  onFrame((_, asked) => {
    if (panel.hidden || !asked) return;
    const screen = call("editor.screen", { ...canvas.room(), dark: isDark() });
    showMode(screen.writing);
    for (const part of [verdict, canvas, palette, choices, tools, ...cards]) part.show(screen);
    for (const [action, possible] of Object.entries(screen.can)) {
      panel.querySelector(`[data-edit=${action}]`)?.setAttribute("aria-disabled", String(!possible));
    }
    showCell(screen.cell);
    showKeys([screen.edges ? EDGE_KEYS : CELL_KEYS, KEYS, screen.can.goal ? GOAL_KEY : ""].join(" "));
  });
  refresh();
}

/** Gives the keys to the board. */
export function open() {
  byId("editor-board").focus({ preventScroll: true });
}
