// One running copy of the Rust program. The wasm is compiled once, but each element has an
// instance of its own: after a panic an instance is of no more use, and the others must not suffer.

/**
 * @typedef {object} Owner
 * @property {(name: string, detail: unknown) => void} emit
 * @property {() => string} linkBase
 * @property {(name: string) => string} ownFile
 * @property {Program["addSecondPart"]} addSecondPart
 * @property {() => void} crash
 */

class Engine {
  /** The record as of the last move, which outlasts a crash. */
  lastRecord = "";
  #glue;
  #owner;
  /** @type {Map<number, { resolve: (state: State | null) => void, reject: (error: Error) => void }>} */
  #calls = new Map();
  #lastCall = 0;
  /** @type {State | null} */
  #lastState = null;
  #lazyBoards;
  /** @type {AudioContext | undefined} */
  #audio;
  #frameRequest = 0;
  #isWatching = false;
  #isEmitting = false;
  /** @type {"packed" | "coming" | "here"} */
  #secondPart = "packed";

  /**
   * @param {Glue} glue
   * @param {Element} root
   * @param {Owner} owner
   */
  constructor(glue, root, owner) {
    this.#glue = glue;
    this.#owner = owner;
    this.#lazyBoards = new LazyBoards((position) => this.#ask(() => glue.board_at(position)));
    /** @type {Shell} */
    const shell = {
      emit: (name, json) => this.#emit(name, JSON.parse(json)),
      answer: (call, isKept, json) => this.#answer(call, isKept, JSON.parse(json)),
      keep: (record) => {
        this.lastRecord = record;
      },
      own_audio: (audio) => {
        this.#audio = audio;
      },
      watch: () => this.#watch(),
      want_frame: (isWanted) => this.#wantFrame(isWanted),
      link_base: owner.linkBase,
      own_file: owner.ownFile,
      has_second_part: () => this.#askForSecondPart(),
    };
    this.#ask(() => glue.start(root, shell));
  }

  /** A focus listener can run in the middle of Rust's turn, and then gets what was last reported. */
  get state() {
    const json = this.#ask(this.#glue.state);
    return json === undefined ? this.#lastState : this.#lazyBoards.attach(JSON.parse(json));
  }

  get record() {
    return this.#ask(this.#glue.record) ?? this.lastRecord;
  }

  /**
   * Starts a call that Rust answers when it is done, which may be frames later.
   * @param {(glue: Glue, call: number) => void} start
   * @returns {Promise<State | null>}
   */
  call(start) {
    const call = ++this.#lastCall;
    return new Promise((resolve, reject) => {
      this.#calls.set(call, { resolve, reject });
      this.#inTurn(() => start(this.#glue, call));
    });
  }

  /**
   * @param {Signal} name
   * @param {number} share For `seen`: how much of the element is in sight.
   */
  signal(name, share = 0) {
    this.#inTurn(() => this.#glue.signal(name, share));
  }

  /**
   * Ends the program, and gives the snapshot from which another can go on.
   * @param {Error} reason For the calls that are still waiting.
   */
  stop(reason) {
    const snapshot = this.#glue.is_stuck() ? undefined : this.#ask(this.#glue.stop);
    this.#wantFrame(false);
    this.#audio?.close();
    for (const { reject } of this.#calls.values()) reject(reason);
    this.#calls.clear();
    return snapshot;
  }

  /**
   * A listener that calls back waits until Rust is done and every event is out, so that all
   * listeners hear of things in the order in which they happened.
   * @param {() => void} act
   */
  #inTurn(act) {
    if (this.#isEmitting || this.#glue.is_stuck()) queueMicrotask(() => this.#ask(act));
    else this.#ask(act);
  }

  /**
   * A panic throws. The watch reports it to the owner, so the caller need not.
   * @template T
   * @param {() => T} act
   * @returns {T | undefined}
   */
  #ask(act) {
    try {
      return act();
    } catch (error) {
      console.error(error);
      return undefined;
    }
  }

  /** Rust asks on every frame, until it is here. */
  #askForSecondPart() {
    const { addSecondPart } = this.#owner;
    if (!addSecondPart) return true;
    if (this.#secondPart === "packed") {
      this.#secondPart = "coming";
      addSecondPart(this.#glue).then(
        () => {
          this.#secondPart = "here";
        },
        (error) => {
          console.error(error);
          this.#owner.crash();
        },
      );
    }
    return this.#secondPart === "here";
  }

  /** @param {boolean} isWanted */
  #wantFrame(isWanted) {
    if (isWanted === this.#frameRequest > 0) return;
    if (!isWanted) cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = isWanted ? requestAnimationFrame(this.#frame) : 0;
  }

  #frame = (/** @type {number} */ time) => {
    this.#frameRequest = 0;
    this.#isWatching = true;
    this.#ask(() => this.#glue.frame(time));
    this.#endWatch();
  };

  #watch() {
    if (this.#isWatching) return;
    this.#isWatching = true;
    queueMicrotask(() => this.#endWatch());
  }

  #endWatch() {
    this.#isWatching = false;
    if (this.#glue.is_stuck()) this.#owner.crash();
  }

  /**
   * @param {string} name
   * @param {any} detail
   */
  #emit(name, detail) {
    if (name === "arcade-ready" || name === "arcade-move") {
      this.#lazyBoards.follow(detail, name === "arcade-ready");
      this.#lastState = detail;
      if (!detail) this.lastRecord = "";
    }
    const wasEmitting = this.#isEmitting;
    this.#isEmitting = true;
    this.#owner.emit(name, this.#lazyBoards.attach(detail));
    this.#isEmitting = wasEmitting;
  }

  /**
   * @param {number} call
   * @param {boolean} isKept
   * @param {any} value
   */
  #answer(call, isKept, value) {
    const promise = this.#calls.get(call);
    this.#calls.delete(call);
    if (isKept) promise?.resolve(this.#lazyBoards.attach(value));
    else promise?.reject(codedError(value.error, value.code));
  }
}
