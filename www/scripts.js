// Several of the arcade's scripts in one page. The first defines the element, and each gives that
// element its program.

/** The element's class has a method of this name. Raise the number whenever `Program` or `Glue` changes. */
const JOIN = Symbol.for("glass-arcade.join.1");

/**
 * By their game. The whole arcade's is null.
 * @type {Map<string | null, Program>}
 */
const programs = new Map();

/** Sends "program" when one is added. */
const arrivals = new EventTarget();

/**
 * @param {string | null} game
 * @param {() => Program} load
 */
function addProgram(game, load) {
  if (programs.has(game) || programs.has(null)) return;
  programs.set(game, load());
  arrivals.dispatchEvent(new Event("program"));
}

/**
 * The program that can open `query`. If none can, it is `current`, which then says what is missing.
 * @param {string} query
 * @param {Program} current
 * @returns {Program}
 */
function programFor(query, current) {
  const game = gameAskedFor(new URLSearchParams(query));
  if (game === current.game) return current;
  return programs.get(null) ?? programs.get(game) ?? current;
}

/**
 * Null stands for what only the whole arcade has.
 * @param {URLSearchParams} options
 * @returns {string | null}
 */
function gameAskedFor(options) {
  if (["lesson", "course", "tool", "assignment"].some((name) => options.get(name))) return null;
  const recorded = /ga1\.(\w+)\./.exec(options.get("record") ?? "");
  return recorded?.[1] ?? options.get("game")?.trim().toLowerCase() ?? null;
}
