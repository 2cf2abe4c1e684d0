// The toolbox: the blocks that Go offers, with one for each of the learner's own functions and variables.

import { blockState } from "./file.js";
import { functionsOf } from "./functions.js";

/** @import * as Blockly from "blockly/core" */
/** @import { blocks } from "../calls.js" */

/** The key of the button that makes a variable. */
export const NEW_VARIABLE = "new-variable";

/** @param {object} state */
const entry = (state) => ({ kind: "block", ...state });

/** @param {string} name @param {Blockly.Workspace} [workspace] */
function entries(name, workspace) {
  if (name === "list") return [entry(blockState(["list"])), entry(blockState(["list", 1, 2, 3]))];
  if (name === "get") {
    const own = workspace?.getVariableMap().getAllVariables() ?? [];
    const names = new Set(["count", ...own.map((variable) => variable.getName())]);
    const button = { kind: "button", text: "New variable…", callbackKey: NEW_VARIABLE };
    return [...[...names].map((variable) => entry(blockState(["get", variable]))), button];
  }
  if (name !== "call" && name !== "result") return [entry(blockState([name]))];
  const own = (workspace ? functionsOf(workspace) : []).filter(({ returns }) => returns || name === "call");
  return own.map((f) => entry({ ...blockState([name, f.name]), extraState: f.inputs }));
}

/**
 * Describes the toolbox to Blockly.
 * @param {blocks.Palette} palette
 * @param {Blockly.Workspace} [workspace]
 */
export function toolbox({ groups, strip }, workspace) {
  const categories = groups.map(({ name, kinds }) => ({
    kind: "category",
    name: name[0].toUpperCase() + name.slice(1),
    categorystyle: name,
    contents: kinds.flatMap((kind) => entries(kind, workspace)).map((item) => ({ ...item, gap: 14 })),
  }));
  if (!strip) return { kind: "categoryToolbox", contents: categories };
  return { kind: "flyoutToolbox", contents: categories.flatMap((category) => category.contents) };
}
