// The part of the address after "#". It selects what to show, and follows the player so that a reload comes back.

import { whenChanged } from "./dom.js";
import { call } from "./go.js";
import { act, onChange, onFrame } from "./loop.js";
import { attempt } from "./messages.js";
import { showStage } from "./panels.js";

/** @type {((fields: URLSearchParams) => void)[]} */
const listeners = [];

/**
 * Calls a function with the fields of the fragment, at the start and whenever the user changes it.
 * @param {(fields: URLSearchParams) => void} listener
 */
export function onFragment(listener) {
  listeners.push(listener);
}

/**
 * Changes the fragment without acting on it.
 * @param {string} fragment
 */
function setFragment(fragment) {
  try {
    history.replaceState(null, "", `#${fragment}`);
  } catch {
    // Some browsers refuse in a sandboxed frame, or after many calls. Play goes on.
  }
}

let pinned = false;
/** The first frame leaves the fragment as the user gave it, unless a panel has changed it already. */
let asGiven = true;

/**
 * Keeps the fragment on these fields, whatever is played. Without any, it follows the player again.
 * @param {Record<string, string>} [fields]
 */
export function pinFragment(fields) {
  [pinned, asGiven] = [Boolean(fields), false];
  setFragment(fields ? String(new URLSearchParams(fields)) : call("address"));
}

function open() {
  const fields = new URLSearchParams(location.hash.slice(1));
  attempt(() => act("open", Object.fromEntries(fields)) && showStage());
  for (const listener of listeners) attempt(() => listener(fields));
}

/** Acts on the fragment. Call it after every onFragment. */
export function startFragment() {
  open();
  addEventListener("hashchange", open);

  const follow = whenChanged(() => {
    if (!asGiven && !pinned) setFragment(call("address"));
    asGiven = false;
  });
  onFrame((screen) => follow(screen.origin));
  onChange(() => follow(call("origin")));
}
