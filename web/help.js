// What changes with the game: the help beside the board, the touch pad and the notes.

import { lazyCanvas } from "./board.js";
import { byId, fill, make } from "./dom.js";
import { call } from "./go.js";
import { onFrame } from "./loop.js";
import { isDark, onLookChange } from "./settings.js";
import { KEY_CAPS, showPad } from "./touch.js";

/** @import { session } from "./calls.js" */

/** Draws a key of the keyboard. @param {string} key */
export const keyCap = (key) => make("kbd", {}, KEY_CAPS[key] ?? key.toUpperCase());

/**
 * Makes a list of calls, each with its line of help.
 * @param {session.Function[]} lines
 */
function functionList(lines) {
  const rows = lines.flatMap((line) => [make("dt", {}, make("code", {}, line.call)), make("dd", {}, line.help)]);
  return make("dl", { class: "functions" }, ...rows);
}

/** @param {string} game */
function legend(game) {
  const items = call("legend", game).map(({ name, help }, index) =>
    make(
      "li",
      {},
      lazyCanvas(() => call("legendPicture", game, index, isDark())),
      make("span", {}, make("strong", {}, name), help),
    ),
  );
  return items.length > 0 && make("ul", { class: "legend" }, ...items);
}

/** @param {string} game */
function showHelp(game) {
  const help = call("help", game);
  showPad(help.controls);
  const keys = help.controls.flatMap((control) => [
    make("dt", {}, ...[control.key, ...(control.also ?? [])].map(keyCap)),
    make("dd", {}, control.help),
  ]);
  fill(
    byId("help-body"),
    ...help.goal.map((paragraph) => make("p", {}, paragraph)),
    legend(game),
    make("h2", {}, "Keys"),
    make("dl", { class: "keys" }, ...keys),
    make("h2", {}, "Play by code"),
    make("p", {}, "Call these in the Code panel, or in your browser's console (F12)."),
    functionList(help.own),
    make("h2", {}, "In the console, for any game"),
    functionList(help.common),
  );
  const notes = help.notes;
  fill(
    byId("notes"),
    notes && make("h3", {}, notes.title),
    notes && make("ol", {}, ...notes.items.map((item) => make("li", {}, item))),
  );
}

/** Follows the game that is showing. */
export function startHelp() {
  let showing = "";
  onFrame(({ game }) => {
    if (game !== showing) showHelp(game);
    showing = game;
  });
  onLookChange(() => showing && showHelp(showing));

  // Beside the board the help is open. Above it, it is folded so that the board stays in view.
  const beside = matchMedia("(min-width: 900px)");
  const fold = () => byId("help").toggleAttribute("open", beside.matches);
  beside.addEventListener("change", fold);
  fold();
}
