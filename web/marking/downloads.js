// Taking the marks away.

import { button } from "../button.js";
import { download, fill, make, whenChanged } from "../dom.js";
import { fromBase64 } from "../files.js";
import { call } from "../go.js";
import { showMessage } from "../messages.js";

/**
 * Makes the buttons that download the marks.
 * @param {() => void} onChange Called after a download, and when the points have changed.
 */
export function buildDownloads(onChange) {
  const points = make("input", { id: "marking-points", type: "number", min: 0, step: "any" });
  points.addEventListener("input", () => {
    call("marking.setPoints", points.valueAsNumber || 0);
    onChange();
  });

  /** @param {string} format */
  function downloadAs(format) {
    const { name, data, note } = call("marking.download", format);
    download(name, fromBase64(data));
    if (note) showMessage(note);
    onChange();
  }
  /** @param {string} format @param {string} label */
  const formatButton = (format, label) =>
    button(label, () => downloadAs(format), {
      id: `marking-save-${format.toLowerCase()}`,
      class: format === "marks" && "primary",
    });

  const element = make("div", { id: "marking-downloads", class: "row" });
  const showButtons = whenChanged((/** @type {string[]} */ gradebooks) =>
    fill(
      element,
      formatButton("marks", "Download marks"),
      formatButton("feedback", "Feedback sheets"),
      ...gradebooks.map((site) => formatButton(site, `File for ${site}`)),
      gradebooks.length > 0 && make("label", {}, "out of ", points),
    ),
  );
  /** @param {import("../calls.js").marking.View} view */
  function show(view) {
    showButtons(view.gradebooks ?? []);
    points.valueAsNumber = view.points;
  }
  return { element, show };
}
