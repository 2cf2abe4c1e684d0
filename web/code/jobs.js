// Runs the job that the panel's Go side is waiting for.

import { Runner } from "../run/runner.js";
import { onView, showView } from "./state.js";

const runner = new Runner();
let job = 0;
let engine = "";

/** Ends the workers, and frees what they hold. */
export function dismiss() {
  runner.close();
  engine = "";
}

/** Follows what Go wants run, and keeps a worker ready for the chosen language. */
export function startJobs() {
  onView((view) => {
    if (view.engine && view.engine !== engine) runner.warm(view.engine);
    engine = view.engine;
    if (view.job === job) return;
    job = view.job;
    runner.stop();
    // If the page cannot run it, Go has been told why, and says so.
    if (job) runner.run(job, showView).then(showView, showView);
  });
}
