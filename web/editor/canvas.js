// The board that is drawn on: it forwards the pointer and the keys, and paints Go's picture.

import { Painter } from "../../play/painter.js";
import { make } from "../dom.js";
import { call } from "../go.js";
import { act, refresh } from "../loop.js";
import { clearMessage } from "../messages.js";
import { isOpen } from "../panels.js";
import { edit } from "./controls.js";

/**
 * Makes the board. Its room is the space that the picture may take.
 * @returns {import("./controls.js").Part & {room: () => {width: number, height: number}}}
 */
export function buildCanvas() {
  const canvas = make("canvas", { id: "editor-canvas", "aria-hidden": "true" });
  const element = make(
    "div",
    { id: "editor-board", tabindex: 0, role: "application", "aria-label": "Map", "aria-describedby": "editor-keys" },
    canvas,
  );
  const painter = new Painter(canvas);
  let cursorShows = false;
  let scrolls = false;

  /** @param {PointerEvent} event */
  const pixel = ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect();
    return /** @type {const} */ ([clientX - box.left, clientY - box.top]);
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return edit("cancel"); // a second finger means a pinch, not a stroke
    canvas.setPointerCapture(event.pointerId);
    cursorShows = event.pointerType !== "touch";
    edit("down", ...pixel(event), event.button === 2);
  });
  canvas.addEventListener("pointermove", (event) => {
    cursorShows = event.pointerType !== "touch";
    if (event.isPrimary) edit("move", ...pixel(event));
  });
  let pressedLast = false;
  addEventListener("mousedown", ({ target, detail }) => {
    // A double click on a button that uncovers the board is no stroke.
    if (target === canvas && detail > 1 && !pressedLast) edit("cancel");
    pressedLast = target === canvas;
  });
  canvas.addEventListener("pointerup", () => edit("up"));
  canvas.addEventListener("pointercancel", () => edit("cancel"));
  // Left alone, a quick stroke counts as a fling, and the browser swallows the next tap to stop it.
  canvas.addEventListener("touchmove", (event) => event.touches.length === 1 && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (!scrolls || event.ctrlKey) return;
    event.preventDefault();
    edit("wheel", event.deltaX, event.deltaY);
  });

  /** @param {boolean} shows */
  const showCursor = (shows) => {
    cursorShows = shows;
    refresh();
  };
  canvas.addEventListener("pointerleave", () => showCursor(false));
  element.addEventListener("focus", () => showCursor(cursorShows || element.matches(":focus-visible")));
  element.addEventListener("blur", () => showCursor(false));
  addEventListener("keydown", (event) => {
    if (!forwardKey(event, element)) return;
    event.preventDefault();
    cursorShows = true;
  });
  new ResizeObserver(refresh).observe(element);

  return {
    element,
    room: () => ({ width: element.clientWidth, height: parseFloat(getComputedStyle(element).maxHeight) }),
    show(screen) {
      scrolls = screen.can.scroll;
      canvas.dataset.tool = screen.tool;
      if (element.clientWidth > 0) painter.paint(call("editor.picture", cursorShows));
    },
  };
}

/**
 * Gives Go a key, unless it is meant for a field or a button. Reports whether Go used it.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} board
 */
function forwardKey({ target, key, code, repeat, shiftKey, ctrlKey, metaKey, altKey }, board) {
  const command = ctrlKey || metaKey; // Undo works while an exercise shows its text in place of the board.
  if (altKey || !isOpen("editor") || !(command || board.offsetParent)) return false;
  if (!(target instanceof Element) || target.closest("input, select, textarea, dialog, #menu, [data-own-keys]"))
    return false;
  if (target.closest("button, summary") && (key === " " || key === "Enter")) return false;
  const used = act("editor.key", { key, code, repeat, shift: shiftKey, command });
  if (used) clearMessage();
  if (used && key.startsWith("Arrow")) board.focus({ preventScroll: true });
  return used;
}
