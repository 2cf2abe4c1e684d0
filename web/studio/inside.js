// The author's view of a running game: its clock, its past, its world and what it prints.

import { button, rapidButton } from "../button.js";
import { listing, make, whenChanged } from "../dom.js";

/** @import { Status } from "../../play/status.js" */

/** As studio.MostOutput. */
const MOST_LINES = 200;

/** Changes text only when it differs, which keeps a selection. @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes the clock's controls, and the places for the world and the output.
 * @param {(line: string) => void} send
 * @param {() => void} forgetKept
 */
export function makeInside(send, forgetKept) {
  let paused = false;
  const pause = button("Pause", () => send(paused ? "resume" : "pause"), { id: "studio-pause" });
  const step = rapidButton("Step", () => send("step"), { id: "studio-step" });
  const time = make("input", { id: "studio-time", type: "range", min: 0, max: 0, "aria-label": "Back in time" });
  time.title = "Back in time";
  time.addEventListener("pointerdown", () => send("pause"));
  time.addEventListener("input", () => send(`seek ${time.value}`));
  const tick = make("span", { id: "studio-tick" });
  const forget = button("Forget what is saved", forgetKept, { id: "studio-forget" });
  const clock = make("div", { id: "studio-clock", class: "row", hidden: true }, pause, step, time, tick, forget);
  const [world, output] = [listing("studio-world", "The world"), listing("studio-output", "Output")];
  /** @type {string[]} */
  let printed = [];

  const showMode = whenChanged((/** @type {string} */ mode) => {
    paused = mode === "paused";
    pause.textContent = paused ? "Resume" : "Pause";
    pause.ariaDisabled = step.ariaDisabled = String(mode === "stopped" || mode === "failed");
  });

  return {
    elements: [clock, make("div", { id: "studio-inside" }, world, output)],

    clear() {
      printed = [];
      clock.hidden = world.hidden = output.hidden = true;
    },

    /** @param {string[]} lines */
    print(lines) {
      printed = [...printed, ...lines].slice(-MOST_LINES);
      output.hidden = false;
      output.textContent = printed.join("\n");
      output.scrollTop = output.scrollHeight;
    },

    /** @param {Status} status */
    show(status) {
      clock.hidden = world.hidden = !status.world;
      forget.hidden = !status.kept;
      showMode(status.mode);
      write(world, status.world);
      write(tick, status.ticks === "true" ? `tick ${status.tick}` : `event ${status.moment}`);
      time.max = status.last;
      if (!time.matches(":active")) time.value = status.moment;
      time.ariaValueText = tick.textContent;
    },
  };
}
