// Draws the frames that internal/draw/frame packs. That package describes the format.

const MATRIX = 0,
  COLOR = 1,
  CLIP = 2,
  UNCLIP = 3,
  RECTANGLE = 4,
  ELLIPSE = 5;
const POLYGON = 6,
  LINE = 7,
  TEXT = 8,
  BITMAP = 9,
  SPRITE = 10;

/** Taken now, since a learner's worker has no globals later. It has no document at all. */
const { document, fonts, FontFace, ImageData, OffscreenCanvas } = /** @type {any} */ (globalThis);

const IDENTITY = [1, 0, 0, 1, 0, 0];
const FONT = "Kindling Picture";
/** For the letters that it lacks. The first three have the widths that Go measures. */
const OTHER_FONTS = '"Liberation Sans", Arimo, Arial, sans-serif';
/** Browsers round small font sizes and cap large ones, so text beyond these is scaled instead. */
const SMALLEST_FONT = 8,
  LARGEST_FONT = 1000;
const MAX_CANVAS_SIDE = 8192;
const MAX_SPRITE_PIXELS = 1 << 23;
const MAX_CACHED_PIXELS = 1 << 25;
/** What a cached canvas is taken to cost beyond its pixels, which also bounds their number. */
const CANVAS_OVERHEAD = 1 << 13;

/** @typedef {Map<number, Uint8Array>} Parts The content of bitmaps and sprites, by id. */

/**
 * Loads the font of all text in pictures. Wait for it before painting.
 * @param {ArrayBuffer | Uint8Array<ArrayBuffer>} file
 */
export async function loadFont(file) {
  (document?.fonts ?? fonts).add(await new FontFace(FONT, file).load());
}

/**
 * An OffscreenCanvas is the last resort, as its clips have jagged edges in Chromium.
 * @type {(width: number, height: number) => HTMLCanvasElement}
 */
const makeCanvas = (width, height) =>
  document ? Object.assign(document.createElement("canvas"), { width, height }) : new OffscreenCanvas(width, height);

/**
 * Returns the red, green, blue and opacity of each pixel of a frame, row by row.
 * @param {Uint8Array} frame
 */
export function pixelsOf(frame) {
  const [width, height] = new Float32Array(frame.buffer, frame.byteOffset + 4, 2).map(wholePixels);
  const context = /** @type {CanvasRenderingContext2D} */ (makeCanvas(width, height).getContext("2d"));
  new Drawing(context, frame, IDENTITY).run();
  return context.getImageData(0, 0, width, height).data;
}

/** Paints frames on one canvas. */
export class Painter {
  /** The size of the last picture, in its own pixels. */
  width = 0;
  height = 0;
  /** @type {Parts} */
  #parts = new Map();
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * Sizes the canvas for a frame and draws it.
   * @param {Uint8Array} frame It must begin at a multiple of 4 in its buffer.
   * @param {(width: number, height: number) => number} [zoom] Chooses how much to enlarge a picture.
   */
  paint(frame, zoom = () => 1) {
    const canvas = this.#canvas;
    [this.width, this.height] = new Float32Array(frame.buffer, frame.byteOffset + 4, 2);
    const wanted = zoom(this.width, this.height) * devicePixelRatio;
    const scale = Math.min(wanted, MAX_CANVAS_SIDE / Math.max(this.width, this.height));
    const width = wholePixels(this.width * scale),
      height = wholePixels(this.height * scale);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${(width * wanted) / scale / devicePixelRatio}px`;

    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.clearRect(0, 0, width, height);
    this.#parts = new Drawing(context, frame, [scale, 0, 0, scale, 0, 0], this.#parts).run();
  }
}

/** @param {number} length */
const wholePixels = (length) => Math.max(1, Math.ceil(length - 1e-3));

/**
 * Rounds to a pixel. The edge that two tiles share must round the same way for
 * both, so the point of doubt is moved off the half, where edges often lie.
 * @param {number} place
 */
const snap = (place) => Math.floor(place + 0.5137);

/** @type {Map<string, HTMLCanvasElement>} The least recently used come first. */
const cache = new Map();
let cachedPixels = 0;

/**
 * Returns the canvas of a bitmap or sprite at one size, and fills it if it is new.
 * @param {number} id
 * @param {number} width
 * @param {number} height
 * @param {(context: CanvasRenderingContext2D) => void} fill
 */
function cached(id, width, height, fill) {
  const key = `${id} ${width} ${height}`;
  let canvas = cache.get(key);
  if (!canvas) {
    canvas = makeCanvas(width, height);
    fill(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    cachedPixels += width * height + CANVAS_OVERHEAD;
    for (const [oldKey, old] of cache) {
      if (cachedPixels <= MAX_CACHED_PIXELS) break;
      cachedPixels -= old.width * old.height + CANVAS_OVERHEAD;
      cache.delete(oldKey);
    }
  }
  cache.delete(key);
  cache.set(key, canvas);
  return canvas;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One pass over a frame. It tells the context only what has changed. */
class Drawing {
  /** @type {Parts} */
  parts = new Map();
  /** @type {Map<number, Map<number, HTMLCanvasElement>>} A quick way into the cache, by id and size. */
  sprites = new Map();
  position = 3;
  color = "";
  /** @type {number[] | undefined} */
  appliedMatrix;
  appliedFill = "";
  appliedStroke = "";
  appliedSize = 0;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Uint8Array} frame
   * @param {number[]} base Maps the picture to the context's pixels.
   * @param {Parts} [earlier] The parts of the frame before, which this one may leave out.
   */
  constructor(context, frame, base, earlier) {
    const [length] = new Uint32Array(frame.buffer, frame.byteOffset, 1);
    this.context = context;
    this.frame = frame;
    this.words = new Uint32Array(frame.buffer, frame.byteOffset, length);
    this.floats = new Float32Array(frame.buffer, frame.byteOffset, length);
    this.base = base;
    this.matrix = base;
    this.earlier = earlier;
  }

  /** Draws the frame, leaves the context as it was, and returns the parts that were used. */
  run() {
    const { context, words } = this;
    context.save();
    context.lineCap = "round";
    context.fontKerning = "none";
    context.textRendering = "geometricPrecision";
    while (this.position < words.length) {
      const op = this.word();
      if (op === MATRIX) {
        this.matrix = multiply(this.base, this.floats.subarray(this.position, (this.position += 6)));
      } else if (op === COLOR) {
        this.color = `#${this.word().toString(16).padStart(8, "0")}`;
      } else if (op === UNCLIP) {
        context.restore();
        this.appliedMatrix = undefined;
        this.appliedFill = this.appliedStroke = "";
        this.appliedSize = 0;
      } else {
        this.figure(op, this.float(), this.float(), this.float(), this.float());
      }
    }
    context.restore();
    return this.parts;
  }

  /** @type {(op: number, x: number, y: number, w: number, h: number) => void} */
  figure(op, x, y, w, h) {
    if (op === SPRITE) return this.sprite(x, y, w, h);
    this.transform(this.matrix);
    switch (op) {
      case CLIP:
        return this.clip(x, y, w, h);
      case RECTANGLE:
        return this.rectangle(x, y, w, h);
      case ELLIPSE:
        return this.ellipse(x, y, w, h);
      case POLYGON:
        return this.path(x, y, true);
      case LINE:
        return this.path(x, y, false);
      case TEXT:
        return this.text(x, y, w);
      case BITMAP:
        return this.bitmap(x, y, w, h);
    }
  }

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  clip(x, y, w, h) {
    this.context.save();
    this.context.beginPath();
    this.context.rect(x, y, w, h);
    this.context.clip();
  }

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  rectangle(x, y, w, h) {
    const pen = this.float(),
      radius = this.float();
    if (!pen && !radius) {
      this.useFill();
      return this.context.fillRect(x, y, w, h);
    }
    this.context.beginPath();
    this.context.roundRect(x + pen / 2, y + pen / 2, w - pen, h - pen, Math.max(0, radius - pen / 2));
    this.finish(pen, radius ? "round" : "miter");
  }

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  ellipse(x, y, w, h) {
    const pen = this.float();
    this.context.beginPath();
    if (w === h)
      this.context.arc(x + w / 2, y + h / 2, (w - pen) / 2, 0, 2 * Math.PI); // which is quicker
    else this.context.ellipse(x + w / 2, y + h / 2, (w - pen) / 2, (h - pen) / 2, 0, 0, 2 * Math.PI);
    this.finish(pen, "round");
  }

  /** @type {(x: number, y: number, closed: boolean) => void} */
  path(x, y, closed) {
    const { context } = this;
    const pen = this.float(),
      count = this.word();
    context.beginPath();
    const startX = x + this.float(),
      startY = y + this.float();
    let isDot = true;
    context.moveTo(startX, startY);
    for (let i = 1; i < count; i++) {
      const toX = x + this.float(),
        toY = y + this.float();
      isDot &&= toX === startX && toY === startY;
      context.lineTo(toX, toY);
    }
    // A canvas strokes nothing for a line of no length, where a pen would leave a dot.
    if (isDot) context.arc(startX, startY, pen / 2, 0, 2 * Math.PI);
    else if (closed) context.closePath();
    this.finish(isDot ? 0 : pen, "round");
  }

  /** @type {(x: number, y: number, w: number) => void} */
  text(x, y, w) {
    const size = this.float(),
      baseline = this.float();
    const fontSize = Math.min(Math.max(size, SMALLEST_FONT), LARGEST_FONT),
      zoom = size / fontSize;
    if (fontSize !== this.appliedSize)
      this.context.font = `${(this.appliedSize = fontSize)}px "${FONT}", ${OTHER_FONTS}`;
    if (zoom !== 1) this.transform(multiply(this.matrix, [zoom, 0, 0, zoom, 0, 0]));
    this.useFill();
    // The limit squeezes characters from other fonts into the room that Go measured.
    this.context.fillText(decoder.decode(this.block()), x / zoom, (y + baseline) / zoom, (w / zoom) * 1.001);
  }

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  bitmap(x, y, w, h) {
    const id = this.part();
    const canvas = cached(id, w, h, (context) => {
      context.putImageData(new ImageData(new Uint8ClampedArray(this.content(id)), w, h), 0, 0);
    });
    this.context.drawImage(canvas, x, y);
  }

  /** @type {(x: number, y: number, w: number, h: number) => void} */
  sprite(x, y, w, h) {
    const id = this.part();
    const m = this.matrix;
    const left = snap(m[0] * x + m[4]),
      width = snap(m[0] * (x + w) + m[4]) - left;
    const top = snap(m[3] * y + m[5]),
      height = snap(m[3] * (y + h) + m[5]) - top;
    if (
      m[1] ||
      m[2] ||
      m[0] < 0 ||
      m[3] < 0 ||
      width * height > MAX_SPRITE_PIXELS ||
      Math.max(width, height) > MAX_CANVAS_SIDE
    ) {
      this.transform(m);
      this.clip(x, y, w, h);
      new Drawing(this.context, this.content(id), multiply(m, [1, 0, 0, 1, x, y])).run();
      return this.context.restore();
    }
    if (!width || !height) return;
    let sizes = this.sprites.get(id);
    if (!sizes) this.sprites.set(id, (sizes = new Map()));
    const size = width * MAX_CANVAS_SIDE + height;
    let canvas = sizes.get(size);
    if (!canvas) {
      canvas = cached(id, width, height, (context) => {
        new Drawing(context, this.content(id), [width / w, 0, 0, height / h, 0, 0]).run();
      });
      sizes.set(size, canvas);
    }
    this.transform(IDENTITY);
    this.context.drawImage(canvas, left, top);
  }

  /** @type {(pen: number, join: CanvasLineJoin) => void} */
  finish(pen, join) {
    const { context } = this;
    if (!pen) {
      this.useFill();
      return context.fill();
    }
    if (this.appliedStroke !== this.color) context.strokeStyle = this.appliedStroke = this.color;
    context.lineWidth = pen;
    context.lineJoin = join;
    context.stroke();
  }

  useFill() {
    if (this.appliedFill !== this.color) this.context.fillStyle = this.appliedFill = this.color;
  }

  /** @param {number[]} m */
  transform(m) {
    if (m !== this.appliedMatrix) this.context.setTransform(m[0], m[1], m[2], m[3], m[4], m[5]);
    this.appliedMatrix = m;
  }

  /** Reads the id of a bitmap or sprite, and keeps its content. */
  part() {
    const id = this.word() + this.word() * 2 ** 32;
    const content = this.block();
    if (!this.parts.has(id)) this.parts.set(id, this.earlier?.get(id) ?? content.slice());
    return id;
  }

  /** @param {number} id */
  content(id) {
    return /** @type {Uint8Array} */ (this.parts.get(id));
  }

  block() {
    const length = this.word(),
      start = this.position * 4;
    this.position += Math.ceil(length / 4);
    return this.frame.subarray(start, start + length);
  }

  word() {
    return this.words[this.position++];
  }

  float() {
    return this.floats[this.position++];
  }
}

/** @type {(m: number[], n: ArrayLike<number>) => number[]} */
const multiply = (m, n) => [
  m[0] * n[0] + m[2] * n[1],
  m[1] * n[0] + m[3] * n[1],
  m[0] * n[2] + m[2] * n[3],
  m[1] * n[2] + m[3] * n[3],
  m[0] * n[4] + m[2] * n[5] + m[4],
  m[1] * n[4] + m[3] * n[5] + m[5],
];
