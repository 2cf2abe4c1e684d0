// Turns keys, mouse and touch into the lines of a world.Script.

/** @typedef {(line: string) => void} Send */

/** @type {Record<string, string>} */
const NAMES = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  " ": "space",
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  Delete: "delete",
  Shift: "shift",
};
/** @type {Record<string, string>} */
const LABELS = { left: "←", right: "→", up: "↑", down: "↓" };

/**
 * @param {Send} send
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} wanted Whether the program has a key handler.
 */
export function forwardKeys(send, canvas, wanted) {
  /** @type {Map<string, string>} By physical key, since Shift may change the character before the release. */
  const down = new Map();
  /** @param {string} code */
  const release = (code) => {
    if (down.has(code)) send(`release ${down.get(code)}`);
    down.delete(code);
  };
  addEventListener("keydown", (event) => {
    const key = NAMES[event.key] ?? ([...event.key].length === 1 ? event.key.toLowerCase() : "");
    const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!key || shortcut || !wanted() || controlNeeds(event.target, key)) return;
    event.preventDefault();
    if (event.repeat || down.has(event.code)) return;
    down.set(event.code, key);
    send(`press ${key}`);
  });
  addEventListener("keyup", (event) => {
    release(event.code);
    canvas.classList.toggle("tabbed", event.key === "Tab");
    // A Mac reports no release of the keys that came up while Command was down.
    if (event.key === "Meta") [...down.keys()].forEach(release);
  });
  addEventListener("blur", () => [...down.keys()].forEach(release));
}

/**
 * @param {EventTarget | null} target
 * @param {string} key
 */
function controlNeeds(target, key) {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches("button, summary")) return key === "space" || key === "enter";
  return target.matches("input, pre:focus-visible") && key in LABELS;
}

/**
 * @param {Send} send
 * @param {HTMLCanvasElement} canvas
 * @param {{width: number, height: number}} picture
 * @param {() => boolean} wanted Whether the program has a mouse handler.
 */
export function forwardMouse(send, canvas, picture, wanted) {
  let pressed = false;
  /** @type {(action: string, event: PointerEvent) => void} */
  const tell = (action, event) => {
    if (!wanted() || !event.isPrimary) return;
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * picture.width) / box.width;
    const y = ((event.clientY - box.top) * picture.height) / box.height;
    send(`mouse ${action} ${Math.floor(x)} ${Math.floor(y)}`);
  };
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!pressed || !event.isPrimary) return;
    pressed = false;
    tell("up", event);
  };
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    pressed = true;
    canvas.setPointerCapture(event.pointerId); // so that a drag off the picture still ends
    tell("down", event);
  });
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointermove", (event) => tell(pressed ? "drag" : "move", event));
  canvas.addEventListener("pointerenter", (event) => tell("enter", event));
  canvas.addEventListener("pointerleave", (event) => tell("leave", event));
}

/**
 * Makes a touch button for each key.
 * @param {Send} send
 * @param {HTMLElement} holder
 * @param {string} keys Their names, with spaces between.
 */
export function showButtons(send, holder, keys) {
  holder.replaceChildren(
    ...keys
      .split(" ")
      .filter(Boolean)
      .map((key) => {
        const button = document.createElement("button");
        button.textContent = LABELS[key] ?? key[0].toUpperCase() + key.slice(1);
        button.ariaLabel = key;
        button.addEventListener("pointerdown", (event) => {
          event.preventDefault();
          button.setPointerCapture(event.pointerId);
          send(`press ${key}`);
        });
        for (const end of ["pointerup", "pointercancel"]) button.addEventListener(end, () => send(`release ${key}`));
        button.addEventListener("mousedown", (event) => event.preventDefault());
        button.addEventListener("contextmenu", (event) => event.preventDefault());
        button.addEventListener("click", (event) => {
          if (event.detail === 0) send(`key ${key}`); // by keyboard or screen reader
        });
        return button;
      }),
  );
}
