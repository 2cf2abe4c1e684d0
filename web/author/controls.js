// The pieces that the author's screen is built from.

import { button, rapidButton } from "../button.js";
import { make, whenChanged } from "../dom.js";
import { act } from "../loop.js";
import { attempt, clearMessage } from "../messages.js";

/** @import { Args, Verb, author } from "../calls.js" */
/** @import { Child } from "../dom.js" */

/** Counted so that a field whose value Go has refused or rounded shows the real one again. */
let requests = 0;

/**
 * Tells Go what the author did.
 * @template {Verb<"author">} V
 * @param {V} verb
 * @param {Args<`author.${V}`>} args
 */
export function write(verb, ...args) {
  requests++;
  clearMessage();
  attempt(() => act(/** @type {const} */ (`author.${verb}`), ...args));
}

/**
 * Makes an element look like a new one. What has the same place, tag and id is kept, with its focus and its
 * listeners, so a control's id must say all that its listeners depend on.
 * @param {HTMLElement} old
 * @param {HTMLElement} wanted
 */
function reshape(old, wanted) {
  const value = "value" in wanted ? wanted.value : undefined;
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  reshapeChildren(old, wanted);
  if (old.matches("input, select, textarea") && "value" in old && old.value !== value) old.value = value;
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement} wanted
 */
function reshapeChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, i) => {
    const old = parent.childNodes[i];
    const areElements = old instanceof HTMLElement && child instanceof HTMLElement;
    if (!old) parent.append(child);
    else if (areElements && old.tagName === child.tagName && old.id === child.id) reshape(old, child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * Makes a part of the screen that is drawn afresh from its data, and left as it is while there is none.
 * @template Data
 * @param {HTMLElement} element
 * @param {(data: Data) => Child[]} draw
 */
export function region(element, draw) {
  const update = whenChanged((/** @type {[Data, number]} */ [data]) =>
    reshapeChildren(element, make("div", {}, ...draw(data))),
  );
  return { element, show: (/** @type {Data | undefined} */ data) => data && update([data, requests]) };
}

/**
 * Returns a function that moves an element of the level editor to the exercises, or back.
 * @param {Element} element
 * @param {(element: Element) => void} put
 */
export function lender(element, put) {
  const home = new Comment();
  element.before(home);
  return (/** @type {boolean} */ lent) => (lent ? put(element) : home.after(element));
}

/**
 * Makes the small button that removes something.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} action
 */
export const removeButton = (id, label, action) =>
  button("×", action, { id: `author-${id}`, class: "remove", "aria-label": label, title: label });

/**
 * Makes a row of buttons, each of which is on or off.
 * @param {string} id
 * @param {string} label
 * @param {author.Choice[]} choices
 * @param {(id: string) => void} choose
 */
export function choiceButtons(id, label, choices, choose) {
  const buttons = choices.map((choice) => {
    const attributes = { id: `author-${id}-${choice.id}`, "aria-pressed": String(choice.on) };
    return rapidButton([choice.label, choice.done && " ✓"], () => choose(choice.id), attributes);
  });
  return make("div", { id: `author-${id}`, class: "choices", role: "group", "aria-label": label }, ...buttons);
}

/**
 * Makes a list to choose one thing from.
 * @param {string} id
 * @param {string} label
 * @param {author.Choice[]} choices
 * @param {(id: string) => void} choose
 */
export function choiceList(id, label, choices, choose) {
  const options = choices.map((choice) => make("option", { value: choice.id, selected: choice.on }, choice.label));
  const list = make("select", { id: `author-${id}`, "aria-label": label }, ...options);
  list.addEventListener("change", () => choose(list.value));
  return list;
}

/**
 * Makes a field for a line of text.
 * @param {string} id
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => void} take
 */
export function textInput(id, label, value, take) {
  const input = make("input", { id: `author-${id}`, value, "aria-label": label, autocomplete: "off" });
  input.addEventListener("input", () => take(input.value));
  return input;
}

/**
 * Makes a field for a whole number. An empty one gives 0.
 * @param {string} id
 * @param {string} label
 * @param {number | ""} value
 * @param {(typed: number) => void} take
 */
export function numberInput(id, label, value, take) {
  const input = make("input", { id: `author-${id}`, type: "number", min: 0, value, "aria-label": label });
  input.addEventListener("change", () => take(input.valueAsNumber || 0));
  return input;
}

/**
 * Writes a control's label above it.
 * @param {HTMLElement} control
 */
export const labelled = (control) => make("label", { class: "field" }, control.getAttribute("aria-label"), control);
