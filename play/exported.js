// Joins the tab to a program that "kindling export" put in the same page.

import { loadFont } from "./painter.js";
import { attach, detach } from "./tab.js";

const LARGEST_ZOOM = 2;
const FINISHED = "The program has finished. Reload the page to run it again.";
const FAILED =
  "The program has failed; the browser's console may say why. A page cannot read files: a program has to include them with go:embed.";

async function start() {
  document.body.classList.add("exported");
  document.getElementById("inside")?.removeAttribute("open");
  const scope = /** @type {any} */ (globalThis);
  /** @type {(id: string, type?: string) => Response} The exporter packs the page, so it supplies this. */
  const unpack = scope.kindlingUnpack;
  const go = new scope.Go();
  const [{ instance }] = await Promise.all([
    WebAssembly.instantiateStreaming(unpack("wasm", "application/wasm"), go.importObject),
    unpack("font").arrayBuffer().then(loadFont),
  ]);
  scope.kindlingConnect = (/** @type {(line: string) => void} */ send) =>
    attach((line) => {
      if (!go.exited) send(line);
    }, LARGEST_ZOOM);
  let failed = false;
  go.exit = (/** @type {number} */ code) => (failed = code !== 0);
  await go.run(instance);
  go._scheduledTimeouts.forEach(clearTimeout); // Go leaves its timers running, and they would throw.
  detach(failed ? FAILED : FINISHED);
}

start();
