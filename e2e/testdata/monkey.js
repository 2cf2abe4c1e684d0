// Seeded random keys, clicks and console calls. monkey(n) makes n of them and returns the faults that it saw.
/* global gameState */
{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.goMemory = instance.exports.mem;
    return instance;
  };
  // Downloads and file pickers leave the page.
  HTMLAnchorElement.prototype.click =
    HTMLInputElement.prototype.click =
    HTMLInputElement.prototype.showPicker =
      () => {};
  // Made-up pointers cannot be captured.
  Element.prototype.setPointerCapture = () => {};
  console.log = () => {};

  let seed = 1;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const oneOf = (choices) => choices[below(choices.length)];
  const KEYS = [..."wasdzrhmnlp.01234567 ", "Enter", "Escape", "Delete", "Tab"];
  const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  const FUNCTIONS = `help gameState loadGame undo restart newGame movePlayer moveForward turnLeft turnRight pick drop
    moveObjectTo frontIsClear firePositions objectPosition move tileAt playerPosition press pause resume tick`.split(
    /\s+/,
  );
  const VALUES = [0, 1, 3, 9, -1, 1.5, 1e99, NaN, "w", "d", "down", "", null, undefined, [], {}, { game: "crystals" }];

  const key = () => {
    const key = oneOf(below(2) ? ARROWS : KEYS);
    const event = { key, code: key, bubbles: true, cancelable: true, ctrlKey: !below(20), repeat: !below(8) };
    (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", event));
    if (below(10)) (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keyup", event));
  };
  const click = () => {
    const root = document.querySelector("dialog[open]") ?? document;
    const target = oneOf(
      [...root.querySelectorAll("button, summary, select, canvas")].filter((e) => e.checkVisibility()),
    );
    if (!target) return;
    const box = target.getBoundingClientRect();
    const at = () => ({
      clientX: box.x + (below(100) * box.width) / 100,
      clientY: box.y + (below(100) * box.height) / 100,
    });
    target.closest("[tabindex], button")?.focus({ preventScroll: true });
    for (const type of ["pointerdown", "pointermove", "pointerup", "lostpointercapture", "click"]) {
      target.dispatchEvent(
        new PointerEvent(type, { ...at(), bubbles: true, cancelable: true, isPrimary: true, detail: 1 }),
      );
    }
    if (target instanceof HTMLSelectElement) {
      target.selectedIndex = below(target.length);
      target.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
  const call = () => {
    const name = oneOf(FUNCTIONS);
    const args =
      name === "loadGame" && below(2) ? [gameState()] : Array.from({ length: below(3) }, () => oneOf(VALUES));
    try {
      globalThis[name](...args);
    } catch (error) {
      if (!error.message.startsWith(name) || error.message.includes("a fault in")) throw error;
    }
  };

  globalThis.monkey = async (count) => {
    const faults = new Set();
    await new Promise((done) => setTimeout(done, 300)); // for a screen that is being unpacked
    for (let i = 0; i < count; i++) {
      oneOf([key, key, key, key, key, key, click, call, call, call])();
      if (i % 100 > 0) continue;
      await new Promise(requestAnimationFrame);
      for (const fault of document.querySelector("main").textContent.match(/a fault in Kindling.{0,200}/g) ?? [])
        faults.add(fault);
    }
    return [...faults];
  };
}
