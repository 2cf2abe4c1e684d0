// Sets the tab up for a player: the game fills the window, and its author's tools are gone.

import { attach } from "./tab.js";

/** How much a small picture is enlarged in a window. On a full screen there is no limit. */
const LARGEST_ZOOM = 2;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Call it before the program is sent "open".
 * @param {(line: string) => void} send
 * @param {string} storageKey Where the browser stores what the program keeps.
 * @returns {(view: Uint8Array) => void} The function to give each view to.
 */
export function playShared(send, storageKey) {
  document.body.classList.add("shared");
  offerFullScreen();
  const store = keepAt(storageKey, send);
  return attach(send, { zoom, onStatus: (status) => store(status.kept) });
}

/** @type {(width: number, height: number) => number} */
function zoom(width, height) {
  const { clientWidth, clientHeight } = element("screen");
  return Math.min(clientWidth / width, clientHeight / height, document.fullscreenElement ? Infinity : LARGEST_ZOOM);
}

function offerFullScreen() {
  const button = element("full");
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  document.addEventListener(
    "fullscreenchange",
    () => (button.ariaPressed = String(Boolean(document.fullscreenElement))),
  );
}

/**
 * Tells the program what was kept, now and whenever another tab changes it.
 * @param {string} key
 * @param {(line: string) => void} send
 * @returns {(kept: string) => void} Stores what a view says is kept.
 */
function keepAt(key, send) {
  let last = "";
  try {
    last = localStorage.getItem(key) ?? "";
  } catch {
    // Without storage the value lasts until the page is closed.
  }
  if (last) send(`kept ${last}`);
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue) send(`kept ${event.newValue}`);
  });
  return (kept) => {
    if (!kept || kept === last) return;
    last = kept;
    try {
      localStorage.setItem(key, kept);
    } catch {
      element("unsaved").hidden = false;
    }
  };
}
