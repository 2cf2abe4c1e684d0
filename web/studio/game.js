// A running game: it joins the worker to the screen, the author's view, the speaker and what is kept.

import { Speaker } from "../../play/sound.js";
import { readStatus } from "../../play/status.js";
import { button } from "../button.js";
import { make } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { decodeFiles } from "./decode.js";
import { fontLoaded } from "./font.js";
import { makeInside } from "./inside.js";
import { Player } from "./player.js";
import { makeScreen } from "./screen.js";

/** @import { projects, studio } from "../calls.js" */
/** @import { News } from "./player.js" */

/**
 * Makes the place where games run.
 * @param {(problem: studio.Problem | null, carriedOn: boolean) => void} onProblem Called when it comes, changes or goes.
 */
export function makeGame(onProblem) {
  const player = new Player(hear);
  const send = (/** @type {string} */ line) => player.send(line);
  const screen = makeScreen(send, () => attempt(() => game && run(game, { focus: true })));
  const inside = makeInside(send, () => attempt(forgetKept));
  const speaker = new Speaker();
  const sound = button("Sound", toggleSound, { id: "studio-sound", "aria-pressed": "true", hidden: true });
  const element = make("div", { id: "studio-game" }, ...screen.elements, ...inside.elements);
  /** @type {projects.Game | undefined} The one that was run last. */
  let game;
  /** @type {projects.Game | undefined} The one that the worker's news is of. */
  let playing;
  /** The number of views that were painted since the screen last changed. */
  let unseen = 0;
  let [kept, trouble] = ["", ""];
  let [carriedOn, wantsFocus, away] = [false, false, false];

  function toggleSound() {
    speaker.muted = !speaker.muted;
    sound.ariaPressed = String(!speaker.muted);
  }

  function forgetKept() {
    if (!game) return;
    playing = undefined; // so that the views still on their way keep nothing
    call("studio.keep", game.id, "");
    return run(game);
  }

  // Another tab may be playing the same game.
  addEventListener("storage", () => {
    const stored = playing && call("studio.kept", playing.id);
    if (stored && stored !== kept) send(`kept ${stored}`);
  });

  const visibility = () => (away || document.hidden ? "hidden" : "visible");
  document.addEventListener("visibilitychange", () => send(visibility()));

  /**
   * @param {projects.Game} next
   * @param {{carryOn?: boolean, focus?: boolean}} [options] Focus gives the keys to a game that uses them.
   */
  async function run(next, { carryOn = false, focus = false } = {}) {
    if (next.id !== game?.id || next.language !== game.language) {
      screen.say(next.language === "python" ? "Starting Python…" : "Starting…");
      inside.clear();
      [carryOn, playing] = [false, undefined];
    }
    [game, wantsFocus] = [next, focus];
    const [files, font] = await Promise.all([decodeFiles(next.files), fontLoaded()]);
    if (game !== next) return;
    kept = call("studio.kept", next.id);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const lines = kept ? [visibility(), `kept ${kept}`] : [visibility()];
    speaker.stop();
    player.font = font;
    player.run({ language: next.language, source: next.source, seed, carryOn, files }, lines);
  }

  /** @param {News} news */
  function hear({ report: { problem, output }, view, run: started }) {
    if (started && started.source === game?.source) {
      [playing, carriedOn, trouble] = [game, started.carryOn, "none yet"];
      if (!carriedOn) inside.clear();
    }
    if (!playing && view) return;
    if (output) inside.print(output);
    if (view) show(view);
    element.classList.toggle("failed", Boolean(problem));
    if (problem && element.querySelector("canvas[hidden]")) screen.say("");
    if ((problem?.message ?? "") !== trouble) onProblem(problem, carriedOn);
    trouble = problem?.message ?? "";
    if (started) performance.mark("studio-ran");
  }

  /** The next view is made while this one is painted, unless the screen has yet to show the one before. */
  function askForNextView() {
    const isEarly = unseen > 0;
    unseen++;
    if (!isEarly) send("painted");
    requestAnimationFrame(() => {
      unseen--;
      if (isEarly) send("painted");
    });
  }

  /** @param {Uint8Array} view */
  function show(view) {
    askForNextView();
    const status = readStatus(view);
    screen.show(view, status);
    inside.show(status);
    sound.hidden = status.sounds !== "true";
    speaker.play(status.sound, status.recordings);
    if (wantsFocus && status.buttons) screen.focus();
    wantsFocus = false;
    if (playing && status.kept && status.kept !== kept) {
      kept = status.kept;
      call("studio.keep", playing.id, kept);
    }
  }

  return {
    element,
    sound,
    run,
    /** Stops the clock while the game is out of sight. @param {boolean} isAway */
    setAway(isAway) {
      away = isAway;
      send(visibility());
    },
  };
}
