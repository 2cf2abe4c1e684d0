// Joins the tab to a program that "kindling export" put in the same page.

import { loadFont } from "./painter.js";
import { playShared } from "./shared.js";
import { attach, detach } from "./tab.js";

/** Pages on one disk or host may share their storage, so each has its own key. */
const STORAGE_KEY = `kindling-kept-1:${location.pathname.replace(/index\.html$/, "")}`;
const FINISHED = "The program has finished. Reload the page to run it again.";
const FAILED =
  "The program has failed; the browser's console may say why. A page cannot read files: a program has to use package load, or go:embed.";

async function start() {
  const withTools = location.hash === "#tools";
  document.body.classList.toggle("shared", !withTools);
  const scope = /** @type {any} */ (globalThis);
  /** @type {(id: string, type?: string) => Response} The exporter packs the page, so it supplies this. */
  const unpack = scope.kindlingUnpack;
  /** @type {(holder: Element) => Promise<[string | null, Uint8Array]>} */
  const unpackFile = async (holder) => [
    holder.getAttribute("data-file"),
    new Uint8Array(await unpack(holder.id).arrayBuffer()),
  ];
  const go = new scope.Go();
  const [{ instance }, files] = await Promise.all([
    WebAssembly.instantiateStreaming(unpack("wasm", "application/wasm"), go.importObject),
    Promise.all([...document.querySelectorAll("[data-file]")].map(unpackFile)),
    unpack("font").arrayBuffer().then(loadFont),
  ]);
  scope.kindlingFiles = new Map(files);
  scope.kindlingConnect = (/** @type {(line: string) => void} */ send) => {
    const sendWhileRunning = (/** @type {string} */ line) => {
      if (!go.exited) send(line);
    };
    return withTools ? attach(sendWhileRunning) : playShared(sendWhileRunning, STORAGE_KEY);
  };
  let failed = false;
  go.exit = (/** @type {number} */ code) => (failed = code !== 0);
  await go.run(instance);
  go._scheduledTimeouts.forEach(clearTimeout); // Go leaves its timers running, and they would throw.
  detach(failed ? FAILED : FINISHED);
}

start();
