// The question that Enter asks. It sits under the board, so that the coordinates stay in view.

import { byId, messageOf, whenChanged } from "./dom.js";
import { act, frame, onFrame } from "./loop.js";

/** Shows the question whenever Go asks it. */
export function startPrompt() {
  const form = byId("prompt");
  const answer = /** @type {HTMLInputElement} */ (byId("answer"));
  const show = whenChanged((/** @type {import("./calls.js").game.Prompt | null} */ prompt) => {
    if (form.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
    form.hidden = !prompt;
    if (!prompt) return;
    byId("question").textContent = prompt.question;
    byId("prompt-error").textContent = answer.value = "";
    answer.placeholder = prompt.example;
    answer.focus();
  });
  onFrame((screen) => show(screen.prompt));

  // After a click on the board, the next key is still meant for the question.
  /** @param {KeyboardEvent} event */
  const takeKey = (event) => {
    if (form.hidden || (event.target !== document.body && event.target !== byId("board"))) return;
    event.stopPropagation();
    answer.focus();
    if (event.key === "Escape") cancel();
  };
  addEventListener("keydown", takeKey, { capture: true });

  const cancel = () => {
    act("cancelPrompt");
    frame();
  };
  byId("prompt-cancel").addEventListener("click", cancel);
  form.addEventListener("keydown", (event) => {
    if (event.key === "Escape") cancel();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      act("reply", answer.value);
      frame();
    } catch (error) {
      byId("prompt-error").textContent = messageOf(error);
      answer.select();
    }
  });
}
