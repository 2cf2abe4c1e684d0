// Whose work this is: the name at the top of the page, "Not me", and handing in.

import { button } from "./button.js";
import { askForLine, showDialog } from "./dialog.js";
import { byId, download, fill, make, sentenceOf } from "./dom.js";
import { call } from "./go.js";
import { showMessage } from "./messages.js";
import { addMenuItem } from "./panels.js";

function showName() {
  const name = call("pupil.name");
  fill(byId("pupil"), make("span", {}, name || "Your name"), make("small", {}, name ? "Not me" : "Type it here"));
  byId("pupil").classList.toggle("nameless", name === "");
  byId("pupil").classList.toggle("wanted", name !== "" || byId("pack").textContent !== "");
}

/**
 * Asks for a name until one is taken.
 * @param {string} title
 * @param {string} value What the field starts with.
 * @param {(name: string) => void} take May throw, with the reason.
 */
function askName(title, value, take) {
  const field = make("input", { id: "pupil-name", value, autocomplete: "off", autocapitalize: "words" });
  return askForLine({ title, label: "Your first and last name", verb: "OK", problemId: "pupil-problem" }, field, take);
}

/**
 * Makes a button that leaves its dialog for something else.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} action
 */
function wayOn(id, label, action) {
  const click = () => {
    way.closest("dialog")?.close();
    try {
      action();
    } catch (error) {
      showMessage(sentenceOf(error));
    }
  };
  const way = button(label, click, { "data-pupil": id });
  return way;
}

/** @param {() => void} [then] */
function nameThisWork(then) {
  const name = call("pupil.name");
  const dialog = askName(name ? "Correct your name" : "What is your name?", name, (typed) => {
    call("pupil.setName", typed);
    showName();
    if (then) queueMicrotask(then); // after the dialog has closed
  });
  if (!name) dialog.lastChild?.before(wayOn("not-me", "Not me: the work here is someone else’s", choosePupil));
}

function addPupil() {
  askName("What is your name?", "", (typed) => {
    call("pupil.add", typed);
    location.reload();
  });
}

function choosePupil() {
  const name = call("pupil.name");
  const others = call("pupil.others").map((other) =>
    wayOn("other", other.name || "Work without a name", () => {
      call("pupil.choose", other.key);
      location.reload();
    }),
  );
  showDialog(
    "Who are you?",
    make("p", {}, `${name ? `The work of ${name}` : "The work that is here"} is kept, and you get your own.`),
    ...others,
    wayOn("new", "I am new here…", addPupil),
    name && wayOn("correct", `I am ${name}, but spelled differently…`, () => nameThisWork()),
  );
}

/** Downloads the file that the pupil gives to their teacher, and asks for their name first if need be. */
export function handIn() {
  if (!call("pupil.name")) return nameThisWork(handIn);
  try {
    const { name, text } = call("pupil.handIn");
    showMessage(
      `Look for “${name}” in your downloads, and send it to your teacher. It also restores your programs on another device.`,
    );
    download(name, text);
  } catch (error) {
    showMessage(sentenceOf(error));
  }
}

/** Shows the name, and keeps it true. */
export function startPupil() {
  byId("pupil").addEventListener("click", () => (call("pupil.name") ? choosePupil() : nameThisWork()));
  addEventListener("fileopened", showName);
  addEventListener("focus", showName);
  addMenuItem("hand-in", "Hand in", handIn);
  showName();
}
