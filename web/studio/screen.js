// What a player sees of a game: its picture, its help and its touch buttons.

import { forwardKeys, forwardMouse, showButtons } from "../../play/input.js";
import { Painter } from "../../play/painter.js";
import { button } from "../button.js";
import { fill, make, whenChanged } from "../dom.js";

/** @import { Status } from "../../play/status.js" */

/** How much a shared game is enlarged in a window. On a full screen there is no limit. */
const LARGEST_ZOOM = 2;

/**
 * Makes the screen, which sends the game its keys and mouse.
 * @param {(line: string) => void} send
 * @param {() => void} again Starts the game again.
 */
export function makeScreen(send, again) {
  const canvas = make("canvas", { id: "studio-picture", tabindex: 0, role: "img", hidden: true });
  const againButton = button("Play again", again, { id: "studio-again", class: "primary", hidden: true });
  const notice = make("p", { id: "studio-notice", role: "status" });
  const holder = make("div", { id: "studio-screen" }, canvas, notice, againButton);
  const help = make("p", { id: "studio-help" });
  const buttons = make("div", { id: "studio-keys", role: "group", "aria-label": "Keys" });
  const painter = new Painter(canvas);
  /** @type {Status} */
  let status = {};
  /** @type {Uint8Array | undefined} */
  let shown;

  /** @param {number} width @param {number} height */
  function zoom(width, height) {
    const largest = document.body.hasAttribute("data-playing") ? LARGEST_ZOOM : 1;
    const fitting = Math.min(holder.clientWidth / width, holder.clientHeight / height) || largest;
    return document.fullscreenElement ? fitting : Math.min(fitting, largest);
  }

  const paint = () => shown && painter.paint(shown, zoom);
  new ResizeObserver(paint).observe(holder);

  /** The keys are the game's unless something else has the focus. A shared game has nothing else to type in. */
  function hasKeys() {
    const focus = document.activeElement;
    return (
      canvas.checkVisibility() &&
      (focus === document.body || Boolean(focus?.closest("#studio-screen, [data-playing] #studio-panel")))
    );
  }
  forwardKeys(send, canvas, () => Boolean(status.buttons) && status.mode !== "stopped" && hasKeys());
  forwardMouse(send, canvas, painter, () => status.mouse === "true");
  addEventListener("keydown", ({ key, repeat, target }) => {
    const onGame = target === canvas || target === document.body;
    if (key === "Enter" && !repeat && onGame && hasKeys() && !againButton.hidden) again();
  });

  const showWords = whenChanged((/** @type {string[]} */ [title, words, keys]) => {
    canvas.ariaLabel = title || "The program’s picture";
    fill(help, title && make("strong", {}, title, " "), words);
    showButtons(send, buttons, keys);
  });

  return {
    elements: [holder, help, buttons],
    focus: () => canvas.focus({ preventScroll: true }),

    /** @param {string} text Takes the place of the picture. */
    say(text) {
      canvas.hidden = againButton.hidden = true;
      notice.textContent = text;
      showWords(["", "", ""]);
    },

    /** @param {Uint8Array} view @param {Status} news */
    show(view, news) {
      status = news;
      const [width, height] = new Float32Array(view.buffer, view.byteOffset + 4, 2);
      const isEmpty = !width || !height;
      if (isEmpty && status.mode === "failed") return; // The last picture helps to see what went wrong.
      shown = view;
      paint();
      canvas.hidden = isEmpty;
      canvas.classList.toggle("pointed", status.mouse === "true");
      notice.textContent = isEmpty ? "There is no picture yet." : "";
      againButton.hidden = status.mode !== "stopped";
      showWords([status.title, status.help, status.buttons]);
    },
  };
}
