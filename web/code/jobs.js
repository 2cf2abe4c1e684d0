// Runs the job that the panel's Go side is waiting for.

import { make } from "../dom.js";
import { Runner } from "../run/runner.js";
import { onView, showView } from "./state.js";

const runner = new Runner();
let job = 0;
let engine = "";

/** Milliseconds. A language that starts sooner than this needs no word. */
const BLINK = 150;

/** Shows that a language is starting. The editor works meanwhile, and Run waits its turn. */
export const starting = make("div", { id: "code-starting", role: "status", hidden: true });

/** Gets a worker ready for the chosen language, unless there is one. */
async function warm() {
  const wanted = engine;
  starting.hidden = true;
  if (!wanted) return;
  const timer = setTimeout(() => {
    if (engine !== wanted) return;
    const text = `Starting ${wanted[0].toUpperCase()}${wanted.slice(1)}…`;
    starting.replaceChildren(make("progress", { "aria-label": text }), text);
    starting.hidden = false;
  }, BLINK);
  await runner.warm(wanted);
  clearTimeout(timer);
  if (engine === wanted) starting.hidden = true;
}

/** A program may have cost its worker, so the next is started before it is needed. */
function finish() {
  showView();
  warm();
}

/** Ends the workers, and frees what they hold. */
export function dismiss() {
  runner.close();
  engine = "";
}

/** Follows what Go wants run, and keeps a worker ready for the chosen language. */
export function startJobs() {
  onView((view) => {
    if (view.engine !== engine) {
      engine = view.engine;
      warm();
    }
    if (view.job === job) return;
    job = view.job;
    runner.stop();
    // If the page cannot run it, Go has been told why, and says so.
    if (job) runner.run(job, showView).then(finish, finish);
  });
}
