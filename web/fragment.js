// The part of the address after "#". It selects what to show, and follows the player so that a reload comes back.

import { whenChanged } from "./dom.js";
import { call } from "./go.js";
import { act, onChange, onFrame } from "./loop.js";
import { attempt } from "./messages.js";

/** @type {((fields: URLSearchParams, resume: boolean) => void)[]} */
const listeners = [];

/**
 * Calls a function with the fields of the fragment, at the start and whenever the user changes it.
 * @param {(fields: URLSearchParams, resume: boolean) => void} listener Resume is true after a reload.
 */
export function onFragment(listener) {
  listeners.push(listener);
}

/**
 * Changes the fragment without acting on it.
 * @param {Record<string, string>} fields
 */
function setFragment(fields) {
  try {
    history.replaceState(null, "", `#${new URLSearchParams(fields)}`);
  } catch {
    // Some browsers refuse in a sandboxed frame, or after many calls. Play goes on.
  }
}

/** @type {Record<string, string>} */
let played = {};
/** @type {Record<string, string> | undefined} */
let pinned;
/** The first frame leaves the fragment as the user gave it, unless a panel has changed it already. */
let asGiven = true;

/**
 * Keeps the fragment on these fields, whatever is played. Without any, it follows the player again.
 * @param {Record<string, string>} [fields]
 */
export function pinFragment(fields) {
  [pinned, asGiven] = [fields, false];
  setFragment(pinned ?? played);
}

/** @param {boolean} resume Whether to keep the position if play at that address has begun. */
function open(resume) {
  const fields = new URLSearchParams(location.hash.slice(1));
  attempt(() => act("open", Object.fromEntries(fields), resume));
  for (const listener of listeners) attempt(() => listener(fields, resume));
}

/** Acts on the fragment. Call it after every onFragment. */
export function startFragment() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  open(visit?.type !== "navigate");
  addEventListener("hashchange", () => open(false));

  const follow = whenChanged((/** @type {import("./calls.js").session.Place} */ { address }) => {
    played = { ...address };
    if (!asGiven && !pinned) setFragment(played);
    asGiven = false;
  });
  onFrame(({ address, origin }) => follow({ address, origin }));
  onChange(() => follow(call("place")));
}
