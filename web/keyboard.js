// Passes keys to Go, unless something on the page has a better claim to them.

import { byId } from "./dom.js";
import { act, frame } from "./loop.js";
import { attempt } from "./messages.js";

const TAKES_ALL_KEYS = "input, textarea, select, pre, dialog, #prompt, .menu, [data-own-keys]";
const PRESSABLE = "button, summary, a";

/** @param {KeyboardEvent} event */
function belongsToPage({ target, key, defaultPrevented }) {
  if (defaultPrevented || !byId("board").checkVisibility()) return true;
  if (!(target instanceof Element)) return false;
  return Boolean(target.closest(TAKES_ALL_KEYS) || (target.closest(PRESSABLE) && (key === " " || key === "Enter")));
}

/** @param {KeyboardEvent} event */
function forward(event) {
  const { code, key, repeat } = event;
  const up = event.type === "keyup";
  if (!up && belongsToPage(event)) return;
  const modifiers = { command: event.ctrlKey || event.metaKey, alt: event.altKey, shift: event.shiftKey };
  if (!act("key", { code, key, up, repeat, ...modifiers })) return;
  event.preventDefault();
  if (key === "Enter") frame(); // a question must have the focus before the next key comes
}

/**
 * Runs a program at Ctrl+Enter anywhere in an element, before an editor can take the key.
 * @param {HTMLElement} element
 * @param {(event: KeyboardEvent) => unknown} run
 */
export function onControlEnter(element, run) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => run(event));
  };
  element.addEventListener("keydown", listener, { capture: true });
}

/** Listens to the keyboard. */
export function startKeyboard() {
  addEventListener("keydown", forward);
  addEventListener("keyup", forward);
  addEventListener("blur", () => act("blur"));
  document.addEventListener("visibilitychange", () => document.hidden && act("hide"));

  // A button that was clicked gives up the focus, so that Space and Enter go to the game and not to it.
  addEventListener("click", ({ target, detail }) => {
    const pressed = target instanceof Element && target.closest(PRESSABLE);
    if (detail > 0 && pressed && pressed === document.activeElement && !pressed.closest("dialog, .menu")) {
      /** @type {HTMLElement} */ (pressed).blur();
    }
  });
}
