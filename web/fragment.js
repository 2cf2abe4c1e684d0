// The part of the address after "#". It selects what to show, and follows the user, so that reload and Back work.

import { whenChanged } from "./dom.js";
import { call } from "./go.js";
import { act, onChange, onFrame } from "./loop.js";
import { ageMessage, attempt, clearOldMessage } from "./messages.js";
import { currentPanel, onPanelChange, openPanelFor } from "./panels.js";

/** A change to one of these fields is a step that Back takes back. Any other, such as the next level, is not. */
const STEPS = ["panel", "exercise", "game"];

/** @type {((fields: URLSearchParams) => void)[]} */
const listeners = [];
/** @type {((fields: URLSearchParams) => void)[]} */
const watchers = [];
/** @type {Record<string, string> | undefined} */
let pinned;
let lastStep = "";
let isDue = false;
/** The browser has just brought the user here, so its history has this step already. */
let hasArrived = false;

/**
 * Calls a function with the fields of each fragment that the user goes to, once its panel is open.
 * @param {(fields: URLSearchParams) => void} listener
 */
export function onFragment(listener) {
  listeners.push(listener);
}

/**
 * Calls a function with the fields that lead to what is showing, whenever they may have changed.
 * @param {(fields: URLSearchParams) => void} watcher
 */
export function onAddress(watcher) {
  watchers.push(watcher);
}

/**
 * Gives the open panel another address than "#panel=ID", until it closes.
 * @param {Record<string, string>} [fields] Without any, it has its usual one again.
 */
export function pinFragment(fields) {
  pinned = fields;
  recordSoon();
}

function address() {
  const panel = currentPanel();
  if (pinned) return String(new URLSearchParams(pinned));
  if (panel?.alone) return `panel=${panel.id}`;
  return call("address") + (panel ? `&panel=${panel.id}` : "");
}

/** One press may close a panel, open another and choose an exercise. Only where it ends is recorded. */
function recordSoon() {
  if (!isDue) queueMicrotask(record);
  isDue = true;
}

function record() {
  const fragment = address();
  const fields = new URLSearchParams(fragment);
  const step = STEPS.map((name) => fields.get(name)).join();
  const staysAsGiven = hasArrived && !currentPanel();
  try {
    if (!hasArrived && step !== lastStep) history.pushState(null, "", `#${fragment}`);
    else if (!staysAsGiven) history.replaceState(null, "", `#${fragment}`);
  } catch {
    // Some browsers refuse in a sandboxed frame, or after many calls. Play goes on.
  }
  if (step !== lastStep) clearOldMessage(); // It was about the place that the user has left.
  [lastStep, isDue, hasArrived] = [step, false, false];
  for (const watcher of watchers) watcher(fields);
}

/**
 * Goes where a fragment leads.
 * @param {string | Record<string, string>} fragment
 */
export function goTo(fragment) {
  const fields = new URLSearchParams(fragment);
  attempt(() => act("open", Object.fromEntries(fields)));
  attempt(() => openPanelFor(fields));
  for (const listener of listeners) attempt(() => listener(fields));
  recordSoon();
}

function arrive() {
  hasArrived = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  goTo(location.hash.slice(1));
}

/** Acts on the fragment. Call it after every addPanel and onFragment. */
export function startFragment() {
  onPanelChange(() => pinFragment());
  arrive();
  for (const type of ["click", "keydown", "hashchange"]) addEventListener(type, ageMessage, { capture: true });
  addEventListener("hashchange", arrive);

  const follow = whenChanged(recordSoon);
  onFrame((screen) => follow(screen.origin));
  onChange(() => follow(call("origin")));
}
