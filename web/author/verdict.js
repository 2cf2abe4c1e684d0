// Runs the programs that Go's audit asks for, and shows its verdict with samples of the worlds.

import { Lull } from "../background.js";
import { canvasOf } from "../board.js";
import { button } from "../button.js";
import { showDialog } from "../dialog.js";
import { fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { act, refresh } from "../loop.js";
import { Runner } from "../run/runner.js";
import { isDark } from "../settings.js";
import { verdictIn } from "../status.js";

/** @import { author } from "../calls.js" */

/** Returns a function that keeps the audit going for as long as it is told that there is work. */
function judge() {
  const runner = new Runner();
  let running = false;
  async function runNextJob() {
    running = true;
    const job = act("author.nextJob");
    if (job) await runner.run(job).catch(() => {}); // Go has been told, and its verdict says so.
    running = false;
    refresh();
  }
  return (/** @type {boolean} */ hasWork, /** @type {boolean} */ shows) => {
    if (running) return;
    if (hasWork) runNextJob();
    else if (!shows) runner.close();
  };
}

/**
 * @param {author.Sample} sample
 * @param {number} width
 * @param {number} height
 */
const pictureOf = ({ number }, width, height) =>
  canvasOf(call("author.samplePicture", number, width, height, isDark()));

function showSamples() {
  const figures = call("author.samples", 21).map((sample) =>
    make("figure", {}, pictureOf(sample, 250, 160), make("figcaption", {}, sample.caption)),
  );
  const attributes = { id: "author-gallery", role: "group", "aria-label": "Worlds", tabindex: 0 };
  showDialog("Worlds that pupils get", make("div", attributes, ...figures));
}

/** Makes the verdict, and the samples beside it. */
export function buildVerdict() {
  const words = make("p", { id: "author-verdict", role: "status", tabindex: 0 });
  const samples = button("", showSamples, {
    id: "author-samples",
    "aria-label": "Show the worlds",
    title: "Show the worlds",
  });
  const keepJudging = judge();
  const lull = new Lull();
  const waitForLull = whenChanged(() => lull.postpone());
  const showWords = verdictIn(words);
  const drawSamples = whenChanged(() => {
    fill(samples, ...call("author.samples", 3).map((sample) => pictureOf(sample, 110, 64)));
    samples.hidden = !samples.firstChild;
  });
  return {
    elements: [words, samples],
    /** @param {author.Screen | undefined} screen */
    show(screen) {
      waitForLull(screen?.revision ?? null);
      keepJudging(lull.hasCome && Boolean(screen?.judging), Boolean(screen));
      if (!screen?.open) return;
      showWords(screen.open.verdict);
      if (lull.hasCome) drawSamples([screen.open.gist, screen.open.verdict, isDark()]);
    },
  };
}
