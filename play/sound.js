// Plays the sounds that package sound writes down.

/** @typedef {[string, ...any[]]} Notation The kind of a sound, and then its numbers or its parts. */

/** Tones and noise are this loud, which leaves room for several at once. */
const LOUDNESS = 0.22;
/** In seconds. A tone that began or ended at once would click. */
const FADE = 0.008;

/** Plays sounds, once the player has touched the page: a browser allows none before that. */
export class Speaker {
  #muted = false;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioNode | undefined} All that is playing goes through it. */
  #output;
  /** @type {Map<string, Promise<AudioBuffer | undefined>>} */
  #recordings = new Map();
  /** @type {AudioBuffer | undefined} */
  #noise;

  get muted() {
    return this.#muted;
  }

  set muted(muted) {
    this.#muted = muted;
    if (muted) this.stop();
  }

  /** Cuts off all that is playing. */
  stop() {
    this.#output?.disconnect();
    this.#output = undefined;
  }

  /**
   * @param {string} [sounds] A line for each sound.
   * @param {string} [recordings] A line for each recording that has not been given before.
   */
  async play(sounds = "", recordings = "") {
    for (const [id, file] of lines(recordings).map((line) => line.split(" "))) this.#recordings.set(id, decode(file));
    if (!sounds || this.#muted || navigator.userActivation?.hasBeenActive === false) return;
    // Sounds given to a context that waits for a touch would all play at that touch.
    if (this.#context && this.#context.state !== "running") return;
    const context = (this.#context ??= openContext());
    if (!this.#output) {
      this.#output = new DynamicsCompressorNode(context);
      this.#output.connect(context.destination);
    }
    const output = this.#output;
    for (const line of lines(sounds)) await this.#schedule(JSON.parse(line), context.currentTime + FADE, output);
  }

  /**
   * @param {Notation} notation
   * @param {number} start
   * @param {AudioNode} output
   * @returns {Promise<number>} The time at which the sound ends.
   */
  async #schedule([kind, ...parts], start, output) {
    const { context } = output;
    let end = start;
    switch (kind) {
      case "sequence":
      case "together":
        for (const part of parts)
          end = Math.max(end, await this.#schedule(part, kind === "sequence" ? end : start, output));
        return end;
      case "volume": {
        const volume = new GainNode(context, { gain: parts[0] });
        volume.connect(output);
        return this.#schedule(parts[1], start, volume);
      }
      case "tone": {
        const [from, to, seconds] = parts;
        const tone = new OscillatorNode(context, { type: "triangle" });
        tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
        return fade(tone, start, seconds, 0.7, output);
      }
      case "noise": {
        this.#noise ??= makeNoise(context);
        return fade(
          new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true }),
          start,
          parts[0],
          0,
          output,
        );
      }
      case "recording": {
        const buffer = await this.#recordings.get(parts[0]);
        const recording = new AudioBufferSourceNode(context, { buffer });
        recording.connect(output);
        recording.start(start);
        return start + (buffer?.duration ?? 0);
      }
      default:
        return start + parts[0];
    }
  }
}

/** @param {string} text */
const lines = (text) => text.split("\n").filter(Boolean);

function openContext() {
  const context = new AudioContext();
  for (const touch of ["keydown", "pointerup"]) addEventListener(touch, () => context.resume(), true);
  return context;
}

/** @param {string} base64 */
async function decode(base64) {
  const file = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  try {
    return await new OfflineAudioContext(1, 1, 44100).decodeAudioData(file.buffer);
  } catch {
    console.error("This browser cannot play one of the program's sound files.");
  }
}

/** @param {BaseAudioContext} context */
function makeNoise(context) {
  // The low rate takes the edge off the hiss.
  const noise = context.createBuffer(1, 11025, 11025);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  return noise;
}

/**
 * Plays a source, and fades it in and out.
 * @param {AudioScheduledSourceNode} source
 * @param {number} start
 * @param {number} seconds
 * @param {number} held The part of the time that passes before it fades out.
 * @param {AudioNode} output
 */
function fade(source, start, seconds, held, output) {
  const rise = Math.min(FADE, seconds / 2),
    end = start + seconds;
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(LOUDNESS, start + rise)
    .setValueAtTime(LOUDNESS, start + Math.max(rise, held * seconds))
    .linearRampToValueAtTime(0, end);
  source.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
  return end;
}
