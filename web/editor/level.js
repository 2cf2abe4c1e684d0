// The card for the board being edited: its name, note, size and settings.

import { button } from "../button.js";
import { fill, make, whenChanged } from "../dom.js";
import { share } from "../share.js";
import { edit, textField } from "./controls.js";

/** @import { editor } from "../calls.js" */

/**
 * Makes the card for the board.
 * @returns {import("./controls.js").Part}
 */
export function buildLevelCard() {
  const fields = [textField("name", "Level name"), textField("note", "Note for the player")];
  const [width, height] = ["width", "height"].map((side) =>
    make("input", { id: `editor-${side}`, type: "number", min: 1, max: 1024, onchange: resize }),
  );
  let entries = 0; // counted so that a refused value is replaced by the real one
  function resize() {
    edit("resize", width.valueAsNumber, height.valueAsNumber);
    entries++;
  }
  const showSize = whenChanged((/** @type {number[]} */ [columns, rows]) => {
    width.valueAsNumber = columns;
    height.valueAsNumber = rows;
  });
  const settings = make("div", { id: "editor-settings" });
  /** @param {string} label */
  function settingField(label) {
    const input = make("input", { autocomplete: "off" });
    input.addEventListener("change", () => {
      edit("set", label, input.value);
      entries++;
    });
    return make("label", { class: "field" }, label, input);
  }
  const showLabels = whenChanged((/** @type {string[]} */ labels) => fill(settings, ...labels.map(settingField)));
  const showSettings = whenChanged((/** @type {[editor.Pair[], number]} */ [pairs]) => {
    showLabels(pairs.map(({ name }) => name));
    settings.querySelectorAll("input").forEach((input, i) => (input.value = pairs[i].value));
  });
  const size = make(
    "div",
    { id: "editor-size", class: "line" },
    make("label", { class: "field" }, "Width", width),
    make("label", { class: "field" }, "Height", height),
    settings,
    button("Share…", () => share(true), { id: "editor-share", class: "for-levels" }),
  );
  return {
    element: make(
      "div",
      { id: "editor-level", class: "card for-levels" },
      ...fields.map((field) => field.element),
      size,
    ),
    show(screen) {
      for (const field of fields) field.show(screen);
      showSize([screen.width, screen.height, entries]);
      showSettings([screen.settings ?? [], entries]);
    },
  };
}
