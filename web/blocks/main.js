// The editor for blocks.

import * as Blockly from "blockly/core";
import { rapidButton } from "../button.js";
import { fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { makeBridge } from "./bridge.js";
import { load, save } from "./file.js";
import { followFunctions } from "./functions.js";
import { toolbox } from "./toolbox.js";
import { greyLoose, keepFocus, makeWorkspace, mendRoles, moveClear, quietly } from "./workspace.js";

const KEYS =
  "T goes to the toolbox, and Enter takes a block. The arrows move it, and Enter puts it down. " +
  "On a block: M moves it, Delete removes it, and Enter changes a number or a menu.";

/**
 * Makes the editor.
 * @param {(source: string) => void} onEdit
 * @returns {import("../code/editor.js").Editor}
 */
export function makeEditor(onEdit) {
  const place = make("div", { id: "blocks-workspace", onfocusout: keepFocus });
  // Otherwise a quick drag starts a fling, and the browser spends the next tap on stopping it.
  place.addEventListener("touchmove", (event) => event.target instanceof SVGElement && event.preventDefault());
  const bridge = makeBridge();
  /** @type {Blockly.WorkspaceSvg} */
  let workspace;
  /** @type {ReturnType<typeof save>} */
  let saved = { source: "", numbered: [] };
  let refreshToolbox = () => {};

  /** Brings all that follows from the blocks up to date. It is no step of its own for Undo. */
  function settle() {
    quietly(() => {
      followFunctions(workspace);
      greyLoose(workspace);
    });
    refreshToolbox();
    mendRoles(place);
  }

  /** @param {boolean} byLearner */
  function note(byLearner) {
    const before = saved.source;
    saved = save(workspace);
    if (saved.source === before) return;
    bridge.show(saved.source);
    if (byLearner) onEdit(saved.source);
  }

  /** @param {Blockly.Events.Abstract} event */
  function hear(event) {
    if (workspace.isDragging()) return;
    const typing = event instanceof Blockly.Events.BlockFieldIntermediateChange;
    if (event instanceof Blockly.Events.ToolboxItemSelect) mendRoles(place);
    if (event instanceof Blockly.Events.BlockCreate && event.recordUndo) moveClear(workspace, event);
    if (!event.isUiEvent || event instanceof Blockly.Events.BlockDrag) {
      if (!typing) settle();
      note(true);
    }
    const chosen = Blockly.getSelected();
    const block = chosen instanceof Blockly.BlockSvg && chosen.isShadow() ? chosen.getParent() : chosen;
    if (!(event instanceof Blockly.Events.ViewportChange)) bridge.choose(saved.numbered.findIndex((b) => b === block));
  }

  /** @param {string} source */
  function show(source) {
    const file = call("blocks.open", source);
    for (const block of workspace.getTopBlocks(false)) block.dispose();
    load(workspace, file);
    settle();
    note(false);
  }

  /** Moves a class to a block, and scrolls to show it. @param {string} name @param {number} number */
  function mark(name, number) {
    const block = saved.numbered[number];
    const old = place.querySelector(`.${name}`);
    if (old === block?.getSvgRoot()) return;
    old?.classList.remove(name);
    if (!block || block.isDeadOrDying()) return;
    block.getSvgRoot().classList.add(name);
    workspace.scrollBoundsIntoView(block.getBoundingRectangleWithoutChildren());
  }

  new ResizeObserver(() => workspace && Blockly.svgResize(workspace)).observe(place);
  return {
    element: make(
      "div",
      { id: "blocks", "data-own-keys": true },
      place,
      make("div", { class: "row" }, ...tools(() => workspace)),
      make("p", { class: "keys" }, KEYS),
    ),
    aside: bridge.element,
    open({ source }) {
      workspace?.dispose();
      fill(place);
      const palette = call("blocks.palette");
      workspace = makeWorkspace(place, palette);
      const update = whenChanged((/** @type {ReturnType<typeof toolbox>} */ box) => workspace.updateToolbox(box));
      refreshToolbox = () => update(toolbox(palette, workspace));
      saved = { source: "", numbered: [] };
      bridge.open();
      quietly(() => show(source));
      workspace.scroll(0, 0);
      workspace.addChangeListener(hear);
    },
    replace(source) {
      Blockly.Events.setGroup(true);
      try {
        show(source);
      } finally {
        Blockly.Events.setGroup(false);
      }
    },
    markRunning(number) {
      mark("running", number);
      if (number > 0) bridge.choose(number);
    },
    markWrong: (problem) => mark("wrong", problem?.line ?? 0),
  };
}

/** Makes the buttons for what a keyboard and a wheel can do, and a finger cannot. @param {() => Blockly.WorkspaceSvg} workspace */
function tools(workspace) {
  return [
    rapidButton("Undo", () => workspace().undo(false), { id: "blocks-undo", class: "minor" }),
    rapidButton("Redo", () => workspace().undo(true), { id: "blocks-redo", class: "minor" }),
    rapidButton("−", () => workspace().zoomCenter(-1), { class: "minor", "aria-label": "Smaller blocks" }),
    rapidButton("+", () => workspace().zoomCenter(1), { class: "minor", "aria-label": "Larger blocks" }),
  ];
}
