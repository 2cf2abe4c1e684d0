// Paints the game in the room that the page has for it.

import { Painter } from "../play/painter.js";
import { byId, make } from "./dom.js";
import { call } from "./go.js";
import { onFrame, refresh } from "./loop.js";
import { isDark, onLookChange } from "./settings.js";

/**
 * Paints a picture from Go on a new canvas, which a screen reader skips.
 * @param {Uint8Array} picture
 */
export function canvasOf(picture) {
  const canvas = make("canvas", { "aria-hidden": "true" });
  new Painter(canvas).paint(picture);
  return canvas;
}

/**
 * Makes a canvas that is painted only once it shows, so that a list of pictures keeps no press waiting.
 * @param {() => Uint8Array} picture
 */
export function lazyCanvas(picture) {
  const canvas = make("canvas", { width: 1, height: 1, "aria-hidden": "true" });
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting) || !canvas.checkVisibility()) return;
    watcher.disconnect();
    new Painter(canvas).paint(picture());
  });
  watcher.observe(canvas);
  return canvas;
}

/** Keeps the board, and the board as text, up to date. */
export function startBoard() {
  const board = byId("board");
  const asText = /** @type {HTMLDetailsElement} */ (byId("as-text"));
  const painter = new Painter(/** @type {HTMLCanvasElement} */ (byId("canvas")));
  const measure = () => ({ width: board.clientWidth, height: parseFloat(getComputedStyle(board).maxHeight) });
  let room = measure();
  let painted = { moment: 0, moving: false };

  onFrame((screen, asked) => {
    if (!asked && !screen.moving && !painted.moving && screen.moment === painted.moment) return;
    painted = screen;
    if (room.width > 0 && !byId("stage").hidden) painter.paint(call("picture", { ...room, dark: isDark() }));
    if (asText.open) byId("board-text").textContent = call("boardText");
  });

  const fit = () => {
    room = measure();
    refresh();
  };
  new ResizeObserver(fit).observe(board);
  addEventListener("resize", fit);
  onLookChange(refresh);
  asText.addEventListener("toggle", refresh);
}
