// Carries blocks between Blockly's workspace and a file. internal/learn/lang/blocks describes and checks the file.

import * as Blockly from "blockly/core";
import { isSocket, kindOf, moreInputs, START, typeOf } from "./shapes.js";

/** @import { blocks } from "../calls.js" */
/** @typedef {Blockly.serialization.blocks.State} State */

/** @type {Record<string, string>} */
const LITERALS = { number: "number", string: "word", boolean: "truth" };
const MORE = { sort: "anything", blank: "number", start: 0 };
const MARGIN = 24;

/** @param {blocks.Slot} slot @param {unknown} value */
function fieldState({ sort }, value) {
  if (sort === "menu") return JSON.stringify(value);
  return sort === "variable" ? { name: value } : value;
}

/** @param {string} name @param {unknown} value @returns {State} */
function literalState(name, value) {
  return { type: typeOf(name), fields: { slot0: fieldState(kindOf(typeOf(name)).slots[0], value) } };
}

/** A literal that a socket's blank can hold lies in that, and any other is a block. @param {blocks.Slot} slot @param {unknown} value */
function socketState({ blank, start }, value) {
  const menu = blank && kindOf(typeOf(blank)).slots[0].choices;
  const fits = menu ? menu.some((choice) => choice.value === value) : blank === LITERALS[typeof value];
  const shadow = blank && value !== null ? literalState(blank, fits ? value : start) : undefined;
  return { shadow, block: value === null || (blank && fits) ? undefined : blockState(value) };
}

/**
 * Turns a block of a file into Blockly's form. A slot that is left out gets its value in the toolbox.
 * @param {unknown} block
 * @returns {State}
 */
export function blockState(block) {
  if (!Array.isArray(block)) return literalState(LITERALS[typeof block], block);
  const [name, ...values] = block;
  const { slots, more } = kindOf(typeOf(name));
  /** @type {State & Required<Pick<State, "fields" | "inputs">>} */
  const state = { type: typeOf(name), fields: {}, inputs: {} };
  slots.forEach((slot, i) => {
    const value = i < values.length ? values[i] : slot.start;
    if (slot.sort === "stack") state.inputs[`slot${i}`] = { block: stackState(value ?? []) };
    else if (isSocket(slot)) state.inputs[`slot${i}`] = socketState(slot, value);
    else state.fields[`slot${i}`] = fieldState(slot, value);
  });
  const rest = values.slice(slots.length);
  rest.forEach((value, i) => (state.inputs[`more${i}`] = socketState(MORE, value)));
  if (name === "list") state.fields.length = rest.length;
  else if (more) state.extraState = rest.map(() => "");
  return state;
}

/** @param {unknown[]} stack @returns {State | undefined} */
function stackState(stack) {
  /** @type {State | undefined} */
  let first;
  for (const block of stack.toReversed()) first = { ...blockState(block), ...(first && { next: { block: first } }) };
  return first;
}

/**
 * Adds a file's blocks to an empty workspace. A stack with no place goes under the one before,
 * or beside the start if it would be out of sight there.
 * @param {Blockly.WorkspaceSvg} workspace
 * @param {blocks.File} file
 */
export function load(workspace, { start, functions = [], loose = [], places = [] }) {
  const first = { type: START, next: { block: stackState(start) } };
  let below = MARGIN;
  /** @type {Blockly.BlockSvg[]} */
  const stacks = [];
  [first, ...functions.map(blockState), ...loose.map(stackState)].forEach((state, i) => {
    if (!state) return;
    const [x, y] = places[i] ?? [MARGIN, below];
    const added = Blockly.serialization.blocks.append({ ...state, x, y }, workspace, { recordUndo: true });
    const block = /** @type {Blockly.BlockSvg} */ (added);
    below = Math.max(below, y + block.getHeightWidth().height + 2 * MARGIN);
    stacks.push(block);
  });
  if (places.length === 0) bringIntoSight(workspace, stacks);
}

/**
 * Moves the stacks under the start to its right, if they run out of the view and there is room.
 * @param {Blockly.WorkspaceSvg} workspace
 * @param {Blockly.BlockSvg[]} stacks From the top down.
 */
function bringIntoSight(workspace, stacks) {
  const view = workspace.getMetricsManager().getViewMetrics(true);
  const [start, ...others] = stacks.map((stack) => stack.getBoundingRectangle());
  const hidden = others.some((box) => box.bottom > view.height);
  const fits = others.every((box) => start.right + box.right <= view.width);
  const short = start.getHeight() < view.height / 3; // Under such a start, a function has more room to grow.
  if (!hidden || !fits || short) return;
  for (const stack of stacks.slice(1)) stack.moveBy(start.right, start.top - others[0].top);
}

/** @param {Blockly.Block} block @param {blocks.Slot} slot @param {string} name */
function fieldValue(block, { sort }, name) {
  if (sort === "variable") return block.getField(name)?.getText();
  return sort === "menu" ? JSON.parse(block.getFieldValue(name)) : block.getFieldValue(name);
}

/**
 * Writes the workspace as a file, and lists its blocks by their numbers, from 1.
 * @param {Blockly.WorkspaceSvg} workspace
 */
export function save(workspace) {
  /** @type {(Blockly.BlockSvg | undefined)[]} */
  const numbered = [undefined];

  /** @param {Blockly.Block | null | undefined} block @returns {unknown} */
  function written(block) {
    if (!block) return null;
    const { name, slots, literal } = kindOf(block.type);
    if (literal) return fieldValue(block, slots[0], "slot0");
    numbered.push(/** @type {Blockly.BlockSvg} */ (block));
    const values = slots.map((slot, i) => {
      if (slot.sort === "stack") return stack(block.getInputTargetBlock(`slot${i}`));
      return isSocket(slot) ? written(block.getInputTargetBlock(`slot${i}`)) : fieldValue(block, slot, `slot${i}`);
    });
    return [name, ...values, ...moreInputs(block).map((input) => written(input.connection?.targetBlock()))];
  }

  /** @param {Blockly.Block | null} block */
  function stack(block) {
    const all = [];
    for (; block; block = block.getNextBlock()) all.push(written(block));
    return all;
  }

  const tops = workspace.getTopBlocks(true).filter((block) => !block.isInsertionMarker());
  const [start] = workspace.getBlocksByType(START);
  const functions = tops.filter((block) => block.type === typeOf("define"));
  const loose = tops.filter((block) => block !== start && !functions.includes(block));
  const places = [start, ...functions, ...loose].map((block) => block.getRelativeToSurfaceXY());
  /** @type {blocks.File} */
  const file = {
    kindling: "blocks",
    version: 1,
    start: stack(start.getNextBlock()),
    functions: functions.map(written),
    loose: loose.map(stack),
    places: places.map(({ x, y }) => [Math.round(x), Math.round(y)]),
  };
  return { source: `${JSON.stringify(file)}\n`, numbered };
}
