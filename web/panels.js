// Panels, such as the editor, and the entries of the menu. One panel is open at a time.
// The buttons that lead to them are in index.html.

import { button } from "./button.js";
import { byId, make } from "./dom.js";
import { act } from "./loop.js";

/**
 * @typedef {object} Panel
 * @property {string} id Its element is "#ID-panel", and "#panel=ID" opens it.
 * @property {string} label
 * @property {(element: HTMLElement) => void} build Runs once, when it is first opened.
 * @property {boolean} [alone] It takes the place of the game, instead of standing beside it.
 * @property {(fields: URLSearchParams) => boolean} [claims] Says which other fragments open it.
 * @property {(fields?: URLSearchParams) => void} [opened] It gets the fields of the fragment that opened it, if one did.
 * @property {() => void} [closed]
 */

/** @type {Map<string, Panel>} */
const panels = new Map();
/** @type {Panel | undefined} */
let current;
/** @type {(() => void)[]} */
const listeners = [];

/**
 * Adds a panel.
 * @param {Panel} panel
 */
export function addPanel(panel) {
  panels.set(panel.id, panel);
}

/** Returns the open panel, if there is one. */
export const currentPanel = () => current;

/**
 * Reports whether a panel is the open one.
 * @param {string} id
 */
export const isOpen = (id) => current?.id === id;

/**
 * Calls a function when a panel opens or closes, before the panel itself hears of it.
 * @param {() => void} listener
 */
export function onPanelChange(listener) {
  listeners.push(listener);
}

/**
 * Opens the panel that a fragment asks for, or else shows the game alone.
 * @param {URLSearchParams} fields
 */
export function openPanelFor(fields) {
  const panel = panels.get(fields.get("panel") ?? "") ?? [...panels.values()].find((each) => each.claims?.(fields));
  if (panel) openPanel(panel.id, fields);
  else closePanel();
}

/**
 * Opens a panel in place of any other.
 * @param {string} id
 * @param {URLSearchParams} [fields] Of the fragment that asks for it.
 */
export function openPanel(id, fields) {
  const panel = panels.get(id);
  if (!panel || panel === current) return;
  closePanel();
  if (!document.getElementById(`${id}-panel`)) {
    const element = make("section", { id: `${id}-panel`, class: "panel", "aria-label": panel.label });
    byId("stage").after(element);
    panel.build(element);
  }
  if (panel.alone) act("hide");
  current = panel;
  arrange(panel, true);
  panel.opened?.(fields);
}

/** Closes the open panel, if there is one. */
export function closePanel() {
  const panel = current;
  if (!panel) return;
  current = undefined;
  arrange(panel, false);
  panel.closed?.();
}

/** Closes a panel that hides the game. */
export function showStage() {
  if (current?.alone) closePanel();
}

/**
 * @param {Panel} panel
 * @param {boolean} open
 */
function arrange(panel, open) {
  byId(`${panel.id}-panel`).hidden = !open;
  byId("guide").hidden = open;
  byId("stage").hidden = open && Boolean(panel.alone);
  document.body.dataset.panel = open ? panel.id : "";
  scrollTo(0, 0);
  for (const listener of listeners) listener();
}

/**
 * Adds an entry to the menu.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} action
 */
export function addMenuItem(id, label, action) {
  const click = () => {
    byId("menu").hidePopover();
    byId("menu-button").blur();
    return action();
  };
  byId("menu").append(button(label, click, { id }));
}
