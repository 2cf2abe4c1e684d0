// The card for the board being edited: its name, note and size.

import { make, whenChanged } from "../dom.js";
import { attempt } from "../messages.js";
import { share } from "../share.js";
import { edit, textField } from "./controls.js";

/**
 * Makes the card for the board.
 * @returns {import("./controls.js").Part}
 */
export function buildLevelCard() {
  const fields = [textField("name", "Level name"), textField("note", "Note for the player")];
  const [width, height] = ["width", "height"].map((side) =>
    make("input", { id: `editor-${side}`, type: "number", min: 1, max: 1024, onchange: resize }),
  );
  let resizes = 0;
  function resize() {
    edit("resize", width.valueAsNumber, height.valueAsNumber);
    resizes++; // so that a refused size is replaced by the real one
  }
  const showSize = whenChanged((/** @type {number[]} */ [columns, rows]) => {
    width.valueAsNumber = columns;
    height.valueAsNumber = rows;
  });
  const size = make(
    "div",
    { class: "line" },
    make("label", { class: "field" }, "Width", width),
    make("label", { class: "field" }, "Height", height),
    make("button", { id: "editor-share", onclick: () => attempt(() => share(true)) }, "Share…"),
  );
  return {
    element: make("div", { class: "card" }, ...fields.map((field) => field.element), size),
    show(screen) {
      for (const field of fields) field.show(screen);
      showSize([screen.width, screen.height, resizes]);
    },
  };
}
