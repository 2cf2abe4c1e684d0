// Keeps the blocks that call a function in step with the block that defines it.

import { call } from "../go.js";
import { setMore, typeOf } from "./shapes.js";

/** @import * as Blockly from "blockly/core" */

/** The name that each function had when its calls were last brought up to date. @type {WeakMap<Blockly.Block, string>} */
const known = new WeakMap();

/**
 * Lists the functions of a workspace.
 * @param {Blockly.Workspace} workspace
 */
export function functionsOf(workspace) {
  return workspace.getBlocksByType(typeOf("define")).map((block) => ({
    block,
    name: /** @type {string} */ (block.getFieldValue("slot0")),
    inputs: call("blocks.inputs", block.getFieldValue("slot1")),
    returns: block.getDescendants(false).some(({ type }) => type === typeOf("return")),
  }));
}

/** Numbers a function whose name another has, so that their calls stay apart. @param {Blockly.Workspace} workspace */
function keepNamesApart(workspace) {
  const all = functionsOf(workspace);
  const unchanged = all.filter(({ block, name }) => known.get(block) === name);
  const taken = new Set(unchanged.map(({ name }) => name));
  for (const { block, name } of all.filter((f) => !unchanged.includes(f))) {
    let free = name;
    for (let n = 2; taken.has(free); n++) free = `${name} ${n}`;
    taken.add(free);
    block.setFieldValue(free, "slot0");
  }
}

/**
 * Gives each call its function's name and sockets, and makes a variable for each input.
 * @param {Blockly.Workspace} workspace
 */
export function followFunctions(workspace) {
  keepNamesApart(workspace);
  const all = functionsOf(workspace);
  for (const caller of ["call", "result"].flatMap((name) => workspace.getBlocksByType(typeOf(name)))) {
    const called = caller.getFieldValue("slot0");
    const callee = all.find(({ block }) => known.get(block) === called) ?? all.find(({ name }) => name === called);
    if (!callee) continue;
    caller.setFieldValue(callee.name, "slot0");
    setMore(caller, callee.inputs);
  }
  const variables = workspace.getVariableMap();
  for (const { block, name, inputs } of all) {
    known.set(block, name);
    for (const input of inputs) if (!variables.getVariable(input)) variables.createVariable(input);
  }
}
