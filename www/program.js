// This script's wasm and styles, made ready for elements to use.

/**
 * What a script gives the element, which another of the scripts may have defined.
 * @typedef {object} Program
 * @property {string | null} game Its one game, or null for the whole arcade.
 * @property {CSSStyleSheet[]} sheets
 * @property {() => Promise<Glue | FailureCode>} instantiate
 * @property {(name: string) => string} ownFile
 * @property {((glue: Glue) => Promise<void>) | null} addSecondPart
 */

/**
 * The compiling starts at once, so that it goes on while the browser reads the rest of the page.
 * @returns {Program}
 */
function loadProgram() {
  const own = { game: GAME, ownFile, addSecondPart: HAS_SECOND_PART ? addSecondPart : null };
  if (!isModernBrowser()) return { ...own, sheets: [], instantiate: async () => "browser-too-old" };
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled = compile();
  // An element will report the failure, if there ever is one.
  compiled.catch(() => {});
  const instantiate = async () => {
    try {
      compiled ??= compile();
      const glue = createGlue();
      await glue(await compiled);
      if (GAME === null) await samplesParsed();
      return glue;
    } catch (error) {
      if (await isWasmBlocked()) return "wasm-blocked";
      console.error(error);
      compiled = undefined;
      return "crashed";
    }
  };
  return {
    ...own,
    instantiate,
    // They are parsed only once the compiling is under way.
    get sheets() {
      return [ownSheet()];
    },
  };
}

/**
 * Tries the newest features in use: container queries came last to Chrome, and the two classes
 * to Firefox and Safari.
 */
function isModernBrowser() {
  return (
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    "replaceSync" in CSSStyleSheet.prototype &&
    CSS.supports("container-type", "size")
  );
}

/** Only a site's policy refuses even an empty module. */
async function isWasmBlocked() {
  const empty = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  return !(await WebAssembly.compile(empty).catch(() => null));
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  return WebAssembly.compile(await unpack(fromBase64(WASM)));
}

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(base64) {
  // The built-in way is several times quicker, but only newer browsers have it.
  if ("fromBase64" in Uint8Array) return /** @type {any} */ (Uint8Array).fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @type {CSSStyleSheet | undefined} */
let programSheet;

/** The tools' styles come with their code. */
function ownSheet() {
  programSheet ??= styleSheet(HAS_SECOND_PART ? STYLES : STYLES + TOOL_STYLES);
  return programSheet;
}

/**
 * A strict content security policy forbids style elements, but not this.
 * @param {string} text
 */
function styleSheet(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/**
 * The text of one of the arcade's files. The script reads its own source, since it can fetch
 * nothing from a file or offline.
 * @param {string} name
 * @returns {string}
 */
function ownFile(name) {
  return FILES[name].join(`(${glassArcade})();\n`);
}
