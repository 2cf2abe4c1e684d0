// Shows the views of a running program, and sends its controls back as lines
// of text. The session in Go decides everything; see internal/driver.

import { forwardKeys, forwardMouse, showButtons } from "./input.js";
import { Painter } from "./painter.js";
import { Speaker } from "./sound.js";
import { readStatus } from "./status.js";

/** @typedef {import("./status.js").Status} Status */
/** @typedef {(line: string) => void} Send */

/** @type {Record<string, string>} */
const MODES = { running: "Running", paused: "Paused", stopped: "Finished", failed: "Panicked", ended: "Not running" };
/** The height in pixels that a tall picture shrinks to leave free. */
const ROOM_FOR_TEXT = 130;
const PATIENCE = 2000;
const STUCK =
  "The program is not answering. Is one of its functions in a loop that never ends? Ctrl+C in the terminal stops it.";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * Changes text only when it differs, which keeps a selection and spares a screen reader.
 * @param {string} id
 * @param {string} [text]
 */
function write(id, text = "") {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @type {(width: number, height: number) => number} */
const shrinkToFit = (width, height) =>
  Math.min(1, element("stage").clientWidth / width, Math.max(innerHeight - ROOM_FOR_TEXT, 200) / height);

/**
 * Sets the page up for a program.
 * @param {Send} send
 * @param {object} [options]
 * @param {(width: number, height: number) => number} [options.zoom] Chooses how much to enlarge a picture.
 * @param {(status: Status) => void} [options.onStatus]
 * @returns {(view: Uint8Array) => void} The function to give each view to.
 */
export function attach(send, { zoom = shrinkToFit, onStatus } = {}) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  const painter = new Painter(canvas);
  /** @type {Status} */
  let status = {};
  /** @type {Uint8Array | undefined} */
  let shown;

  const speaker = new Speaker();

  const paint = () => {
    if (shown) painter.paint(shown, zoom);
  };
  addEventListener("resize", paint);
  document.addEventListener("fullscreenchange", paint);

  forwardKeys(send, canvas, () => Boolean(status.buttons));
  forwardMouse(send, canvas, painter, () => status.mouse === "true");
  /** @type {number | undefined} */
  let unanswered;
  wireControls(
    (line) => {
      send(line);
      unanswered ??= setTimeout(() => write("notice", element("notice").textContent || STUCK), PATIENCE);
    },
    canvas,
    () => status.mode,
  );
  element("sound").addEventListener("click", () => {
    speaker.muted = !speaker.muted;
    element("sound").ariaPressed = String(!speaker.muted);
  });
  for (const id of ["restart", "again"]) element(id).addEventListener("click", () => speaker.stop());
  const tellVisibility = () => send(document.hidden ? "hidden" : "visible");
  document.addEventListener("visibilitychange", tellVisibility);
  if (document.hidden) tellVisibility();

  return (view) =>
    requestAnimationFrame(() => {
      if (document.body.dataset.mode === "ended") return;
      clearTimeout(unanswered);
      unanswered = undefined;
      write("notice");
      const first = !shown,
        before = status;
      send("painted"); // first, so that the next view is on its way during the painting
      status = readStatus((shown = view));
      if (status.buttons !== before.buttons) showButtons(send, element("buttons"), status.buttons);
      showStatus(status);
      onStatus?.(status);
      speaker.play(status.sound, status.recordings);
      paint();
      const empty = !painter.width || !painter.height;
      canvas.hidden = empty;
      element("blank").hidden = !empty || status.mode === "failed";
      if (first) performance.mark("first-frame");
    });
}

/**
 * Says that the program has gone.
 * @param {string} advice
 */
export function detach(advice) {
  write("notice", advice);
  showMode("ended");
  for (const button of document.querySelectorAll("button, input")) button.setAttribute("disabled", "");
}

/** @param {string} mode */
function showMode(mode) {
  document.body.dataset.mode = mode;
  write("mode", MODES[mode]);
}

/** @param {Status} status */
function showStatus(status) {
  const over = status.mode === "stopped" || status.mode === "failed";
  const still = status.ticks === "false" && status.mouse === "false" && !status.buttons;
  const title = status.title || "My program";
  if (document.title !== title) document.title = title;
  write("title", title);
  showMode(status.mode);
  for (const id of ["help", "world", "cause", "place", "source", "calls"]) write(id, status[id]);
  write(
    "blank",
    status.draws === "true"
      ? "The picture is empty."
      : "This program has no Draw function yet. Its world is shown as text.",
  );
  write("pause", status.mode === "paused" ? "Resume" : "Pause");
  write("tick", status.ticks === "true" ? `tick ${status.tick}` : `event ${status.moment}`);
  write("script", status.script || "None: it happened in the first world.");

  const failure = element("failure"),
    newlyFailed = failure.hidden && status.mode === "failed";
  failure.hidden = status.mode !== "failed";
  if (newlyFailed) element("script").scrollTop = element("script").scrollHeight;
  element("again").hidden = status.mode !== "stopped" || still;
  element("side").hidden = still && status.draws === "true" && !over;
  element("sound").hidden = status.sounds !== "true";
  element("picture").classList.toggle("pointed", status.mouse === "true");
  control("pause").disabled = control("step").disabled = over;

  const time = control("time");
  time.max = status.last;
  if (!time.matches(":active")) time.value = status.moment;
  time.ariaValueText = element("tick").textContent;
}

/**
 * @param {Send} send
 * @param {HTMLCanvasElement} canvas
 * @param {() => string} mode
 */
function wireControls(send, canvas, mode) {
  element("controls").addEventListener("click", (event) => {
    // After a click the keys belong to the game. A keyboard user stays on the button.
    if (event.detail > 0) canvas.focus({ preventScroll: true });
  });
  element("again").addEventListener("click", () => canvas.focus({ preventScroll: true }));
  /** @type {(id: string, line: () => string) => void} */
  const onClick = (id, line) => element(id).addEventListener("click", () => send(line()));
  onClick("pause", () => (mode() === "paused" ? "resume" : "pause"));
  onClick("step", () => "step");
  onClick("restart", () => "restart");
  onClick("again", () => "restart");
  element("inside").addEventListener("click", (event) => {
    if (event.detail > 0 && event.target instanceof HTMLElement && event.target.matches("summary")) event.target.blur();
  });

  const time = control("time");
  time.addEventListener("pointerdown", () => send("pause"));
  time.addEventListener("input", () => send(`seek ${time.value}`));
  addEventListener("keydown", (event) => {
    const onGame = event.target === document.body || event.target === canvas;
    if (event.key === "Enter" && !event.repeat && onGame && mode() === "stopped") send("restart");
  });
}
