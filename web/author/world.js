// The world's step: the editor's canvas, and beside it the worlds, their goal and how they vary.

import { button, choiceCard } from "../button.js";
import { showDialog } from "../dialog.js";
import { byId, make } from "../dom.js";
import { call } from "../go.js";
import { choiceButtons, choiceList, labelled, lender, numberInput, region, removeButton, write } from "./controls.js";

/** @import { author } from "../calls.js" */

/** @param {author.World} world */
function worlds({ choices, canAdd, canRemove, others, canDrop }) {
  return [
    make(
      "div",
      { class: "row", hidden: !canAdd },
      make("h3", {}, "Worlds"),
      choiceButtons("world", "Worlds", choices, (id) => write("chooseWorld", Number(id))),
      button("+", () => write("addWorld"), {
        id: "author-add-world",
        "aria-label": "Add a world",
        title: "Add a world",
      }),
      canRemove && removeButton("remove-world", "Remove this world", () => write("removeWorld")),
    ),
    others && make("p", { class: "aside" }, others),
    canDrop && button("Check only the drawn worlds", () => write("dropGenerated"), { id: "author-drop" }),
  ];
}

/** @param {author.Choice[]} left */
function goal(left) {
  const byAnswer = left.some((field) => field.on);
  const kinds = [
    { id: "drawn", label: "As drawn, or a win", on: !byAnswer },
    { id: "answer", label: "What my answer leaves behind", on: byAnswer },
  ];
  return make(
    "div",
    { class: "stack" },
    make(
      "div",
      { class: "sentence" },
      make("h3", {}, "Goal"),
      choiceList("goal", "Goal", kinds, (id) => write("leaveAll", id === "answer")),
    ),
    byAnswer && choiceButtons("left", "What is compared", left, (id) => write("toggle", "left", id)),
  );
}

/**
 * @param {author.Variation} rule
 * @param {number} i
 */
function amounts({ numbers, measure }, i) {
  if (!numbers) return false;
  const labels = numbers.length > 1 ? ["Least", "Most"] : ["Chance"];
  const [first, second] = numbers.map((number, end) =>
    numberInput(`rule-${i}-number-${end}`, labels[end], number, (typed) => write("setNumber", i, end > 0, typed)),
  );
  return make("div", { class: "sentence" }, first, second && "to", second, measure);
}

/**
 * @param {author.Variation} rule
 * @param {number} i
 */
function cells({ where, canWiden, marking }, i) {
  const pressed = { "aria-pressed": String(Boolean(marking)), title: "Mark where on the board this holds" };
  return make(
    "div",
    { class: "sentence" },
    button("Mark", () => write("toggleMark", i), { id: `author-rule-${i}-mark`, ...pressed }),
    make("span", {}, where),
    canWiden && button("All", () => write("markAll", i), { id: `author-rule-${i}-all`, title: "The whole board" }),
  );
}

/**
 * @param {author.Variation} rule
 * @param {number} i
 */
function ruleCard(rule, i) {
  const name = `Variation ${i + 1}`;
  return make(
    "div",
    { id: `author-rule-${i}`, class: "rule", role: "group", "aria-label": name, style: `--rule: ${rule.color}` },
    make(
      "div",
      { class: "sentence" },
      make("i", {}, `${i + 1}`),
      make("b", {}, rule.title),
      rule.subjects && choiceList(`rule-${i}-of`, "What varies", rule.subjects, (id) => write("setSubject", i, id)),
      removeButton(`rule-${i}-remove`, `Remove variation ${i + 1}`, () => write("removeRule", i)),
    ),
    amounts(rule, i),
    rule.ways && choiceButtons(`rule-${i}-way`, "Ways to face", rule.ways, (id) => write("toggleFacing", i, id)),
    rule.where && cells(rule, i),
    make("p", { class: "aside", role: "status" }, rule.marking),
    make("p", { class: "problem" }, rule.problem),
  );
}

function askWhatVaries() {
  const offers = call("author.screen").open?.world?.offers ?? [];
  const buttons = offers.map(({ label, help }, i) => {
    const add = () => {
      dialog.close();
      write("addRule", label);
      byId("editor-board").focus({ preventScroll: true });
    };
    return choiceCard(label, help, add, { id: `author-offer-${i}`, "data-offer": label });
  });
  const dialog = showDialog("What differs from world to world?", make("div", { id: "author-offers" }, ...buttons));
}

/** @param {author.World} world */
function goalAndVariation({ left, par, variations = [], offers }) {
  return [
    left && goal(left),
    par !== undefined &&
      labelled(numberInput("par", "Par: the fewest actions", par, (typed) => write("setPar", typed))),
    offers && button("+ Let something vary…", askWhatVaries, { id: "author-vary" }),
    ...variations.map(ruleCard),
  ];
}

/** Makes the step. Its loans borrow the canvas and the size from the level editor. */
export function buildWorld() {
  const above = region(make("div", { class: "stack" }), worlds);
  const below = region(make("div", { class: "stack" }), goalAndVariation);
  const side = make("div", { class: "card" }, above.element, below.element);
  const element = make("div", { id: "author-worlds", class: "step" }, side);
  /** @type {Element | null} */
  let marked = null;
  return {
    element,
    loans: [
      lender(byId("editor-desk"), (desk) => side.before(desk)),
      lender(byId("editor-size"), (size) => above.element.after(size)),
    ],
    /** @param {author.World | undefined} world */
    show(world) {
      element.hidden = !world;
      element.toggleAttribute("data-drawn", Boolean(world?.drawn));
      above.show(world);
      below.show(world);
      const marking = side.querySelector(".rule:has([id$=-mark][aria-pressed=true])");
      const scrolls = side.scrollHeight > side.clientHeight; // or else the card is under the board
      if (marking && marking !== marked)
        (scrolls ? marking : byId("editor-board")).scrollIntoView({ block: "nearest" });
      marked = marking;
    },
  };
}
