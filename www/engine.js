// One running copy of the Rust program. The wasm is compiled once, but each element has an
// instance of its own: after a panic an instance is of no more use, and the others must not suffer.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const text = atob(WASM);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/**
 * Tells a site's policy from a browser's age: only the policy refuses even an empty module.
 * @returns {Promise<FailureCode>}
 */
async function whyWasmFailed() {
  if (typeof WebAssembly === "undefined") return "browser-too-old";
  const empty = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  return WebAssembly.compile(empty).then(
    () => "browser-too-old",
    () => "wasm-blocked",
  );
}

/** @returns {Promise<Glue>} */
async function instantiate() {
  if (!("roundRect" in CanvasRenderingContext2D.prototype)) throw new Error("no roundRect");
  compiled = compiled || compile();
  const glue = createGlue();
  await glue({ module_or_path: await compiled });
  return glue;
}

class Engine {
  /**
   * @param {Glue} glue
   * @param {Element} root
   * @param {{ emit: (name: string, detail: any) => void, keep: (record: string) => void, crash: () => void }} owner
   */
  constructor(glue, root, owner) {
    this.glue = glue;
    /** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} */
    this.calls = new Map();
    this.lastCall = 0;
    let isWatching = false;
    glue.start(root, {
      emit: (name, detail) => owner.emit(name, this.parse(detail)),
      keep: owner.keep,
      answer: (call, isKept, json) => {
        const [promise, value] = [this.calls.get(call), this.parse(json)];
        this.calls.delete(call);
        if (isKept) promise?.resolve(value);
        else promise?.reject(codedError(value.error, value.code));
      },
      watch: () => {
        if (isWatching) return;
        isWatching = true;
        queueMicrotask(() => {
          isWatching = false;
          if (glue.is_stuck()) owner.crash();
        });
      },
    });
  }

  /**
   * Starts a call that Rust answers when it is done, which may be frames later.
   * @param {(call: number) => void} start
   * @returns {Promise<any>}
   */
  call(start) {
    return new Promise((resolve, reject) => {
      this.calls.set(++this.lastCall, { resolve, reject });
      this.guarded(() => start(this.lastCall));
    });
  }

  /**
   * A panic throws. The watch above reports it, so the caller need not.
   * @template T
   * @param {() => T} act
   * @returns {T | undefined}
   */
  guarded(act) {
    try {
      return act();
    } catch (error) {
      console.error(error);
      return undefined;
    }
  }

  /** @param {Error} error */
  rejectAll(error) {
    for (const { reject } of this.calls.values()) reject(error);
    this.calls.clear();
  }

  /**
   * A large board comes as a number, and is built only if it is read.
   * @param {string | undefined} json
   * @returns {any}
   */
  parse(json) {
    const value = JSON.parse(json ?? "null");
    const position = value?.board;
    if (typeof position !== "number") return value;
    /** @type {string[] | undefined} */
    let rows;
    const get = () => {
      rows = rows || JSON.parse(this.glue.board_at(position) ?? "[]");
      return rows;
    };
    return Object.defineProperty(value, "board", { get, enumerable: true });
  }
}
