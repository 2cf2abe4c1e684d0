// The ways into the course: the invitation beside the game, the map's panel, and a pack that has just come.

import { afterPaint, byId } from "./dom.js";
import { goTo, onFragment } from "./fragment.js";
import { call } from "./go.js";
import { attempt } from "./messages.js";
import { addPanel, isOpen, onPanelChange } from "./panels.js";
import { loadPart } from "./parts.js";

/**
 * Goes to a map or an exercise. Someone who has never chosen a language is asked for one.
 * @param {Record<string, string>} address
 */
export async function enter(address) {
  await afterPaint(); // Opening an exercise takes a slow machine a while, so the press is shown first.
  goTo(address);
  const languages = isOpen("code") ? call("code.firstChoice") : [];
  if (languages.length > 0) (await loadPart("course")).askLanguage(languages);
}

/** @param {typeof enter | typeof goTo} go Takes the way into a pack that has just come, if there is one. */
async function openNewPack(go) {
  const address = call("takeEntrance");
  if (Object.keys(address).length > 0) await go(address);
}

function invite() {
  byId("course-start").textContent = call("course.hasBegun") ? "Go on learning" : "Start lesson one";
}

/** Adds the map and the invitation. Call it after every other onFragment. */
export function startLearn() {
  addPanel({ id: "course", label: "Course map", alone: true, build() {} });
  onFragment(async (fields) => {
    if (isOpen("course")) await (await loadPart("course")).showMap(fields.get("of") ?? "");
    else if (fields.size === 0) await openNewPack(enter);
    else call("takeEntrance"); // The address has the last word.
  });
  addEventListener("fileopened", () => attempt(() => openNewPack(goTo)));

  byId("course-start").addEventListener("click", () => attempt(() => enter(call("course.wayOn"))));
  addEventListener("fileopened", invite);
  onPanelChange(invite);
  invite();
}
