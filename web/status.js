// The words round the board: title, counters, buttons, banner and notice, and in the editor a verdict.

import { byId, fill, make, whenChanged } from "./dom.js";
import { act, onFrame } from "./loop.js";

/** @import { session } from "./calls.js" */

/**
 * Makes a row show these buttons. Elements are kept, so that one with the focus does not lose it.
 * @param {HTMLElement} row
 * @param {session.Button[]} buttons
 */
function showButtons(row, buttons) {
  while (row.children.length > buttons.length) row.lastChild?.remove();
  buttons.forEach(({ id, label, key, disabled }, i) => {
    const element = row.children[i] ?? row.appendChild(make("button", { onclick: click }));
    element.textContent = label;
    element.setAttribute("data-action", id);
    element.setAttribute("aria-disabled", String(Boolean(disabled)));
    element.ariaKeyShortcuts = key?.toUpperCase().replace("CONTROL", "Control") ?? null;
    element.setAttribute("data-shortcut", key?.toUpperCase().replace("CONTROL", "Ctrl") ?? "");
  });
}

/** @param {{currentTarget: HTMLElement}} event */
function click({ currentTarget }) {
  act("click", currentTarget.dataset.action ?? "");
}

/**
 * New words alone leave the buttons in place, so that a click under way is not lost.
 * @param {HTMLElement} place
 * @returns {(message: session.Message | null) => void}
 */
function messageIn(place) {
  const words = make("p");
  const showBox = whenChanged((/** @type {{kind: string, buttons?: session.Button[]} | null} */ box) => {
    if (place.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
    if (!box) return fill(place);
    const row = make("div", { class: "row" });
    showButtons(row, box.buttons ?? []);
    fill(place, make("div", { class: `message ${box.kind}` }, words, box.buttons && row));
  });
  return whenChanged((message) => {
    if (message) fill(words, message.title && make("strong", {}, message.title), " ", message.text);
    showBox(message && { kind: message.kind, buttons: message.buttons });
  });
}

/**
 * Returns a function that shows a verdict's status, headline and detail in an element.
 * @param {HTMLElement} element
 */
export function verdictIn(element) {
  return whenChanged((/** @type {{status: string, headline: string, detail: string}} */ verdict) => {
    element.dataset.status = verdict.status;
    fill(element, make("strong", {}, verdict.headline), " ", verdict.detail);
  });
}

/** Keeps the words up to date. */
export function startStatus() {
  const heading = whenChanged((/** @type {string[]} */ [title, note]) => {
    byId("title").textContent = title;
    byId("note").textContent = note;
  });
  const counters = whenChanged((/** @type {session.Screen["counters"]} */ all) => {
    fill(byId("counters"), ...all.map((c) => make("div", {}, make("dt", {}, c.label), make("dd", {}, c.value))));
  });
  const buttons = whenChanged((/** @type {session.Button[]} */ all) => showButtons(byId("buttons"), all));
  // A new node is read out even if its text is the same as before.
  const said = whenChanged((/** @type {session.Screen["said"]} */ { text }) =>
    fill(byId("said"), make("span", {}, text)),
  );
  const [banner, notice] = [messageIn(byId("banner")), messageIn(byId("notice"))];

  onFrame((screen) => {
    heading([screen.title, screen.note]);
    counters(screen.counters);
    buttons(screen.buttons);
    banner(screen.banner);
    notice(screen.notice);
    said(screen.said);
    byId("pad").hidden = screen.preview;
  });
}
