// Sets up Blockly's workspace: its look, its keys and its toolbox.

import * as Blockly from "blockly/core";
import * as English from "blockly/msg/en";
import { defineShapes, START, typeOf } from "./shapes.js";
import { Shelves } from "./shelves.js";
import { NEW_VARIABLE, toolbox } from "./toolbox.js";

/** @import { blocks } from "../calls.js" */

/** White words on each have a contrast of at least 4.5. style.css has the colours that follow the theme. */
const COLOURS = {
  start: "#b93f0b",
  actions: "#1f66c9",
  sensors: "#0b7a8c",
  loops: "#237a3b",
  conditions: "#9a6200",
  logic: "#5a57c2",
  numbers: "#52708f",
  variables: "#b83270",
  lists: "#8a4fb0",
  functions: "#a8452f",
};

/** @template T @param {(colour: string, group: string) => T} style */
const styles = (style) => Object.fromEntries(Object.entries(COLOURS).map(([group, c]) => [group, style(c, group)]));

const theme = Blockly.Theme.defineTheme("kindling", {
  name: "kindling",
  blockStyles: styles((colourPrimary, group) => ({ colourPrimary, hat: group === "start" ? "cap" : "" })),
  categoryStyles: styles((colour) => ({ colour })),
  fontStyle: { family: "system-ui, sans-serif", weight: "600", size: 13 },
});

Blockly.setLocale(/** @type {any} */ (English));
// Ctrl+Enter runs the program, here as in the text editor. Shift+F10 still opens a block's menu.
for (const key of Blockly.ShortcutRegistry.registry.getKeyCodesByShortcutName("menu")) {
  if (key.endsWith(`+${Blockly.utils.KeyCodes.ENTER}`)) Blockly.ShortcutRegistry.registry.removeKeyMapping(key, "menu");
}
Blockly.Scrollbar.scrollbarThickness = 12;
Blockly.ContextMenuRegistry.registry.unregister("blockInline"); // A file does not keep it.

/** Below this width in pixels, the toolbox lies along the top. */
const NARROW = 460;
/** In Blockly's units: the room that shows that a block is not joined to the one above it. */
const CLEARANCE = 24;

/**
 * Makes an empty workspace for a task.
 * @param {HTMLElement} place
 * @param {blocks.Palette} palette
 */
export function makeWorkspace(place, palette) {
  defineShapes(palette.kinds);
  const workspace = Blockly.inject(place, {
    theme,
    renderer: "zelos",
    toolbox: toolbox(palette),
    horizontalLayout: innerWidth < NARROW,
    plugins: { flyoutsVerticalToolbox: Shelves },
    media: "data:,", // Nothing that needs Blockly's pictures or sounds is switched on.
    ...{ sounds: false, trashcan: false, comments: false, collapse: false, disable: false, modalInputs: false },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { controls: false, pinch: true, wheel: true, startScale: 0.7, minScale: 0.4, maxScale: 1.6 },
  });
  // The keyboard starts at the end of the program, so that a block from the toolbox joins it.
  workspace.getRestoredFocusableNode = (previous) => {
    const last = workspace.getBlocksByType(START)[0]?.lastConnectionInStack(false)?.getSourceBlock();
    return previous ?? (last instanceof Blockly.BlockSvg ? last : null);
  };
  workspace.registerButtonCallback(NEW_VARIABLE, () => Blockly.Variables.createVariableButtonHandler(workspace));
  return workspace;
}

/** Greys the blocks that are joined to neither the start nor a function. @param {Blockly.Workspace} workspace */
export function greyLoose(workspace) {
  for (const top of workspace.getTopBlocks(false)) {
    const loose = top.type !== START && top.type !== typeOf("define");
    for (const block of top.getDescendants(false)) block.setDisabledReason(loose, "loose");
  }
}

/**
 * Moves a new block from on top of others to below them. One that is tapped in the toolbox's drawer lands where it lay.
 * @param {Blockly.WorkspaceSvg} workspace
 * @param {Blockly.Events.BlockCreate} event
 */
export function moveClear(workspace, { blockId, group }) {
  const tops = workspace.getTopBlocks(false);
  const block = tops.find(({ id }) => id === blockId);
  if (!block) return;
  const box = block.getBoundingRectangle();
  const others = tops.filter((top) => top !== block).map((top) => top.getBoundingRectangle());
  if (!others.some((other) => other.intersects(box))) return;
  const column = others.filter(({ left, right }) => left <= box.right && right >= box.left);
  Blockly.Events.setGroup(group); // One Undo takes the block away.
  block.moveBy(0, Math.max(...column.map(({ bottom }) => bottom)) + CLEARANCE - box.top);
  Blockly.Events.setGroup(false);
  workspace.scrollBoundsIntoView(block.getBoundingRectangle());
}

/**
 * Mends two things that Blockly tells a screen reader: it lists the parts of a toolbox's block among the
 * toolbox's own entries, and says that blocks own joints which it has not drawn.
 * @param {HTMLElement} place
 */
export async function mendRoles(place) {
  await Blockly.renderManagement.finishQueuedRenders();
  for (const part of place.querySelectorAll(".blocklyFlyout [role=figure]")) part.ariaHidden = "true";
  for (const owner of place.querySelectorAll("[aria-owns]")) {
    const owned = owner.getAttribute("aria-owns")?.split(" ") ?? [];
    if (!owned.some((id) => document.getElementById(id))) owner.removeAttribute("aria-owns");
  }
}

/**
 * A frame after Blockly lights a joint, it reorders the blocks beside it, and a block that has the focus by then loses it.
 * @param {FocusEvent} event
 */
export function keepFocus({ target, relatedTarget }) {
  if (relatedTarget || !(target instanceof SVGElement) || document.querySelector(":active")) return;
  queueMicrotask(() => document.activeElement === document.body && target.focus({ preventScroll: true }));
}

/** Does something that Blockly neither reports nor can undo. @param {() => void} work */
export function quietly(work) {
  Blockly.Events.disable();
  try {
    work();
  } finally {
    Blockly.Events.enable();
  }
}
