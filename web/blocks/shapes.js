// Gives Blockly a shape for each kind of block that Go describes.

import * as Blockly from "blockly/core";

/** @import { blocks } from "../calls.js" */

/** The type of the block that a program hangs from. */
export const START = "when_run";

/** Blockly's names for sorts, from which it takes a socket's outline. @type {Record<string, string | null>} */
const CHECKS = {
  anything: null,
  number: "Number",
  truth: "Boolean",
  word: "String",
  list: "Array",
  cell: "Array",
  cells: "Array",
};

const LONGEST_LIST = 100;
const LARGEST_NUMBER = 1e15;

/** @type {Map<string, blocks.Kind>} */
const kinds = new Map();

/** Blockly's type for a kind. It is also a class of the block's element. @param {string} name */
export const typeOf = (name) => `block-${name.replaceAll(" ", "-")}`;

/**
 * Returns the kind that has one of Blockly's types.
 * @param {string} type
 */
export const kindOf = (type) => /** @type {blocks.Kind} */ (kinds.get(type));

/** Whether a slot takes a block that gives a value. @param {blocks.Slot} slot */
export const isSocket = (slot) => slot.sort in CHECKS;

/** The inputs that follow the slots of a list or a call. @param {Blockly.Block} block */
export const moreInputs = (block) => block.inputList.filter((input) => input.name.startsWith("more"));

/**
 * Gives a list or a call one socket for each label. A block in a socket that goes is left loose.
 * @param {Blockly.Block} block
 * @param {string[]} labels
 */
export function setMore(block, labels) {
  for (const input of moreInputs(block).slice(labels.length)) block.removeInput(input.name);
  labels.forEach((label, i) => {
    if (block.getInput(`more${i}`)) return block.setFieldValue(label, `label${i}`);
    const input = block.appendValueInput(`more${i}`).appendField(label, `label${i}`);
    input.connection?.setShadowState({ type: typeOf("number") });
  });
}

/** @param {blocks.Slot} slot @returns {Blockly.Field} */
function field({ sort, choices = [], start }) {
  if (sort === "menu") return new Blockly.FieldDropdown(choices.map((c) => [c.label, JSON.stringify(c.value)]));
  if (sort === "digits") return new Blockly.FieldNumber(0, -LARGEST_NUMBER, LARGEST_NUMBER);
  if (sort === "variable") return new Blockly.FieldVariable(String(start));
  if (sort === "function") return new Blockly.FieldLabelSerializable("");
  return new Blockly.FieldTextInput("", undefined, { spellcheck: false });
}

/**
 * Lays a label's words and slots out on a block.
 * @param {Blockly.Block} block
 * @param {blocks.Kind} kind
 */
function addSlots(block, { label, slots }) {
  /** @type {[string | Blockly.Field, string?][]} */
  const waiting = [];
  const flush = (/** @type {Blockly.Input} */ input) => waiting.splice(0).forEach((args) => input.appendField(...args));
  for (const piece of label.split(/\s*(%\d)\s*/).filter(Boolean)) {
    const i = piece[0] === "%" ? Number(piece[1]) - 1 : -1;
    if (i < 0) waiting.push([piece]);
    else if (isSocket(slots[i])) flush(block.appendValueInput(`slot${i}`).setCheck(CHECKS[slots[i].sort]));
    else if (slots[i].sort !== "stack") waiting.push([field(slots[i]), `slot${i}`]);
    else {
      if (waiting.length > 0) flush(block.appendDummyInput());
      block.appendStatementInput(`slot${i}`);
    }
  }
  if (waiting.length > 0) flush(block.appendDummyInput());
}

/** @param {Blockly.Block} list */
function addLength(list) {
  const resize = (/** @type {number | string} */ length) => {
    setMore(list, Array(Number(length)).fill(""));
    return length;
  };
  const length = new Blockly.FieldNumber(0, 0, LONGEST_LIST, 1);
  list.appendDummyInput().appendField("of").appendField(length, "length").appendField("items");
  length.setValidator(resize);
}

/** A call keeps the names of its function's inputs, so that copies and undo have its sockets. */
const callState = {
  /** @this {Blockly.Block} */
  saveExtraState() {
    return moreInputs(this).map((_, i) => this.getFieldValue(`label${i}`));
  },
  /** @this {Blockly.Block} @param {string[]} labels */
  loadExtraState(labels) {
    setMore(this, labels);
  },
};

/** Defines the blocks of a task. @param {blocks.Kind[]} all */
export function defineShapes(all) {
  Blockly.Blocks[START] = {
    /** @this {Blockly.Block} */
    init() {
      this.jsonInit({
        message0: "when run",
        nextStatement: null,
        style: "start",
        tooltip: "Join blocks under this one.",
      });
      this.setDeletable(false);
    },
  };
  for (const kind of all) {
    kinds.set(typeOf(kind.name), kind);
    Blockly.Blocks[typeOf(kind.name)] = {
      ...(kind.more && kind.name !== "list" && callState),
      /** @this {Blockly.Block} */
      init() {
        addSlots(this, kind);
        if (kind.name === "list") addLength(this);
        if (kind.gives) this.setOutput(true, CHECKS[kind.gives]);
        else if (kind.name !== "define") this.jsonInit({ previousStatement: null, nextStatement: null });
        this.setInputsInline(true);
        this.setStyle(kind.group || "actions");
        this.setTooltip(kind.help);
      },
    };
  }
}
