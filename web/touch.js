// The touch pad, and swipes and taps on the board.

import { byId, fill, make } from "./dom.js";
import { act, frame } from "./loop.js";

const SWIPE_PIXELS = 24;
const FIRST_REPEAT = 350;
const REPEAT = 130;

/** @type {Record<string, string>} */
export const KEY_CAPS = { left: "←", up: "↑", down: "↓", right: "→", space: "Space", enter: "Enter" };

/** @param {{key: string, label: string}} control */
function padButton({ key, label }) {
  let timer = 0;
  const press = (repeat = false) => act("press", key, repeat);
  const release = () => {
    clearTimeout(timer);
    act("release", key);
  };
  const repeat = () => {
    if (!button.isConnected) return;
    press(true);
    timer = setTimeout(repeat, REPEAT);
  };
  // Enter acts on the click: a phone opens its keyboard for a question only then.
  const holds = key !== "enter";
  const button = make(
    "button",
    {
      "data-key": key,
      onpointerdown(/** @type {PointerEvent} */ event) {
        if (!holds || event.button !== 0) return;
        release();
        button.setPointerCapture(event.pointerId);
        press();
        timer = setTimeout(repeat, FIRST_REPEAT);
      },
      onlostpointercapture: release,
      onclick(/** @type {MouseEvent} */ event) {
        if (holds && event.detail > 0) return;
        press();
        release();
        frame();
      },
      oncontextmenu: (event) => event.preventDefault(),
    },
    KEY_CAPS[key]?.length === 1 && make("span", { "aria-hidden": "true" }, KEY_CAPS[key]),
    label,
  );
  return button;
}

/**
 * Fills the pad with a game's controls.
 * @param {{key: string, label: string}[]} controls
 */
export function showPad(controls) {
  fill(byId("pad"), ...controls.map(padButton));
}

/** The first click of two may put something else under the pointer. The second is not meant for that. */
function dropStrayClicks() {
  /** @type {unknown[]} */
  let first = [];
  /** @param {MouseEvent} event */
  const check = (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const pressed = [button, button?.dataset.action];
    if (event.detail <= 1) first = pressed;
    else if (button && pressed.some((part, i) => part !== first[i])) {
      event.stopPropagation();
      event.preventDefault();
      button.blur(); // or the next Space or Enter would press it
    }
  };
  addEventListener("click", check, { capture: true });
  // Nor does it select text, or take the focus from where the first has put it.
  addEventListener("mousedown", (event) => event.detail > 1 && first[0] && event.preventDefault());
}

/** Listens for swipes and taps on the board. */
export function startTouch() {
  dropStrayClicks();
  const board = byId("board");
  /** @type {PointerEvent | undefined} */
  let start;
  board.addEventListener("pointerdown", (event) => {
    const onButton = event.target instanceof Element && event.target.closest("button");
    start = onButton || event.button !== 0 || event.ctrlKey ? undefined : event; // Ctrl makes a Mac's right click
  });
  board.addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId || event.pointerType === "mouse") return;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    start = undefined;
    if (Math.abs(across) > Math.abs(down)) act("swipe", across > 0 ? "east" : "west");
    else act("swipe", down > 0 ? "south" : "north");
  });
  // Otherwise a quick swipe starts a fling, and the browser spends the next tap on stopping it.
  byId("canvas").addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  board.addEventListener("pointerup", () => {
    if (start) act("tap");
    start = undefined;
  });
}
