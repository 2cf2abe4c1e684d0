// The brushes and the tools.

import { canvasOf } from "../board.js";
import { button, rapidButton } from "../button.js";
import { fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { icon } from "../icon.js";
import { isDark } from "../settings.js";
import { actionIcon, edit } from "./controls.js";

/** @import { editor } from "../calls.js" */
/** @import { Part } from "./controls.js" */

const TOOLS = /** @type {const} */ ([
  ["pencil", "Pencil", "P"],
  ["rectangle", "Rectangle", "R"],
  ["frame", "Outline", "O"],
  ["fill", "Fill", "F"],
  ["scroll", "Scroll", undefined],
]);

/**
 * @param {Element} group
 * @param {string} attribute
 * @param {string} chosen
 */
function press(group, attribute, chosen) {
  for (const choice of group.querySelectorAll(`[${attribute}]`)) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute(attribute) === chosen));
  }
}

/**
 * @param {editor.Pair} brush
 * @param {number} digit
 */
function brushButton({ name: brush }, digit) {
  const face = [canvasOf(call("editor.brushPicture", brush, isDark())), make("span", {}, brush)];
  return rapidButton(face, () => edit("brush", brush), { "data-brush": brush, "aria-keyshortcuts": digit });
}

/**
 * Makes the row of brushes.
 * @returns {Part}
 */
export function buildPalette() {
  const element = make("div", { id: "editor-palette", role: "group", "aria-label": "Brushes" });
  const showBrushes = whenChanged((/** @type {{brushes: editor.Pair[], look: unknown}} */ { brushes }) => {
    fill(element, ...brushes.map(brushButton));
  });
  return {
    element,
    show({ brushes, brush }) {
      showBrushes({ brushes, look: [isDark(), devicePixelRatio] });
      press(element, "data-brush", brush);
    },
  };
}

/**
 * Makes the row that says what the brush paints: the start or the goal, and which of its kinds. Most games have neither.
 * @returns {Part}
 */
export function buildBrushChoices() {
  const layers = [false, true].map((goal) =>
    button(goal ? "Goal" : "Start", () => edit("goal", goal), { "data-goal": String(goal) }),
  );
  const layer = make("div", { class: "row", role: "group", "aria-label": "What to paint (G)" }, ...layers);
  const options = make("select", { id: "editor-option" });
  options.addEventListener("change", () => edit("option", options.value));
  const element = make("div", { id: "editor-choices", class: "row" }, layer, options);
  const showOptions = whenChanged((/** @type {string[]} */ names) =>
    fill(options, ...names.map((name) => make("option", {}, name))),
  );
  return {
    element,
    show(screen) {
      press(layer, "data-goal", String(screen.goal));
      showOptions(screen.options ?? []);
      options.value = screen.brushes.find(({ name }) => name === screen.brush)?.value ?? "";
      options.ariaLabel = `Kind of ${screen.brush}`;
      options.hidden = !options.value;
      layer.hidden = !screen.can.goal;
      element.hidden = layer.hidden && screen.brushes.every(({ value }) => !value);
    },
  };
}

/**
 * Makes the row of tools, with undo and redo.
 * @returns {Part}
 */
export function buildTools() {
  const tools = TOOLS.map(([tool, label, key]) => {
    const attributes = { class: "icon", "data-tool": tool, "aria-label": label, "aria-keyshortcuts": key };
    const title = key ? `${label} (${key})` : label;
    return rapidButton([icon(tool), make("span", {}, label)], () => edit("tool", tool), { ...attributes, title });
  });
  const history = make(
    "div",
    { id: "editor-history", class: "row" },
    actionIcon("undo", "Undo"),
    actionIcon("redo", "Redo"),
  );
  const element = make("div", { id: "editor-tools", role: "group", "aria-label": "Tools" }, ...tools, history);
  return {
    element,
    show({ tool, can }) {
      press(element, "data-tool", tool);
      tools[tools.length - 1].hidden = !can.scroll;
    },
  };
}
