// A large board can be a megabyte, so Rust sends only its position in the game's history, and the
// rows are built if somebody reads them.

/** @typedef {import("./glass-arcade").ArcadeState} State */

class LazyBoards {
  #rowsAt;
  #position = 0;
  /** Raised whenever earlier positions may have come to mean other boards. */
  #era = 0;

  /** @param {(position: number) => string | undefined} rowsAt Gives JSON. */
  constructor(rowsAt) {
    this.#rowsAt = rowsAt;
  }

  /**
   * @param {{ board: unknown } | null} state The latest, as Rust sent it.
   * @param {boolean} isNewGame
   */
  follow(state, isNewGame) {
    const position = typeof state?.board === "number" ? state.board : 0;
    if (isNewGame || position <= this.#position) this.#era++;
    this.#position = position;
  }

  /**
   * Turns a `board` that is a position into a getter. Anything else passes through.
   * @param {any} state
   * @returns {State | null}
   */
  attach(state) {
    const [position, era] = [state?.board, this.#era];
    if (typeof position !== "number") return state;
    /** @type {string[] | null} */
    let rows = null;
    const get = () => {
      if (!rows && era === this.#era) rows = JSON.parse(this.#rowsAt(position) ?? "null");
      return rows;
    };
    return Object.defineProperty(state, "board", { get, enumerable: true });
  }
}
