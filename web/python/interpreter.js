// CPython, as Pyodide compiles it. Pyodide's own loader is left out: its work is to join Python
// to JavaScript, which takes most of its start, and is just what a learner's program must not have.

// @ts-expect-error The package has types only for its loader.
import createModule from "pyodide/pyodide.asm.mjs";
import { Seal } from "./seal.js";

const LIBRARY = "/lib/python314.zip";
const OBEY = "from runtime.engine import engine; engine.obey()";
/** Bytes of memory, more than ordinary programs make Python take. */
const LARGE = 80 << 20;

/** A sealed Python that runs Kindling's engine. */
export class Interpreter {
  #module;
  #seal;
  /** Where OBEY is in Python's memory. */
  #obey;
  #stackPointer;
  #kept = new Uint8Array();

  /**
   * @param {{wasm: WebAssembly.Module, library: ArrayBuffer}} files
   * @param {(request: string) => string} ask
   */
  static async start({ wasm, library }, ask) {
    const seal = new Seal(ask);
    const module = await new Promise((resolve, reject) => {
      const settings = {
        arguments: ["-S"],
        API: { config: {}, runtimeEnv: {} },
        preRun: [
          (/** @type {any} */ { FS, ENV }) => {
            FS.mkdirTree("/lib/python3.14/lib-dynload");
            FS.writeFile(LIBRARY, new Uint8Array(library));
            Object.assign(ENV, { PYTHONHASHSEED: "0", PYTHONUTF8: "1" });
          },
        ],
        /** @param {any} imports @param {(instance: WebAssembly.Instance, wasm: WebAssembly.Module) => void} use */
        instantiateWasm(imports, use) {
          seal.wrap(imports.env, () => /** @type {any} */ (settings).HEAPU8);
          WebAssembly.instantiate(wasm, imports)
            .then((instance) => use(instance, wasm))
            .catch(reject);
        },
      };
      createModule(settings).then(resolve, reject);
    });
    return new Interpreter(module, seal);
  }

  /** @param {any} module @param {Seal} seal */
  constructor(module, seal) {
    this.#module = module;
    this.#seal = seal;
    this.#obey = module.stringToNewUTF8(OBEY);
    this.#stackPointer = module.___stack_pointer.value;
    this.order("import", []);
    seal.close();
    this.keep();
  }

  /**
   * Has the engine carry out an order, and returns its answer. After it throws, only restore may be called.
   * @param {string} name
   * @param {unknown} argument
   */
  order(name, argument) {
    this.#seal.begin(`${name} ${JSON.stringify(argument)}`);
    this.#module._PyRun_SimpleString(this.#obey);
    return JSON.parse(this.#seal.answer());
  }

  /** Copies Python's memory, for restore. */
  keep() {
    this.#kept = this.#module.HEAPU8.slice(0, this.#used());
  }

  /** Undoes all that has happened since keep. */
  restore() {
    const { HEAPU8, FS, ___stack_pointer } = this.#module;
    HEAPU8.fill(0, this.#kept.length, this.#used());
    HEAPU8.set(this.#kept);
    ___stack_pointer.value = this.#stackPointer;
    for (const stream of FS.streams.slice(3)) if (stream) FS.close(stream);
  }

  /** Says whether a program has made Python's memory grow far. */
  isLarge() {
    return this.#used() > LARGE;
  }

  /** Returns the end of the memory that has been handed out. */
  #used() {
    return this.#module._sbrk(0);
  }
}
