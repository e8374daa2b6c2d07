// What the element says when Rust cannot: the wasm did not start, or it crashed.

/** @typedef {"wasm-blocked" | "browser-too-old" | "crashed" | "not-connected" | "unknown-method"} FailureCode */

/** @type {Record<FailureCode | "kept" | "record" | "restart" | "afresh", [english: string, chinese: string]>} */
const SHELL_WORDS = {
  "wasm-blocked": [
    "This site does not allow WebAssembly, which Glass Arcade needs. Its Content-Security-Policy must add 'wasm-unsafe-eval' to script-src.",
    "本网站不允许运行 WebAssembly，玻璃游戏厅无法启动。网站的 Content-Security-Policy 需要在 script-src 中加上 'wasm-unsafe-eval'。",
  ],
  "browser-too-old": [
    "Glass Arcade needs WebAssembly, and Chrome 109, Firefox 115, Safari 16.4 or later.",
    "玻璃游戏厅需要 WebAssembly，以及 Chrome 109、Firefox 115、Safari 16.4 或更新的浏览器。",
  ],
  crashed: ["Something went wrong inside Glass Arcade.", "玻璃游戏厅出错了。"],
  "not-connected": ["The element is not in a page.", "这个元素不在页面中。"],
  "unknown-method": ["embed.html has no such method.", "embed.html 没有这个方法。"],
  kept: [
    "Your game is in the record below, and Restart goes on from there.",
    "你的对局已保存在下面的记录里，点“重新启动”即可接着玩。",
  ],
  record: ["Record", "对局记录"],
  restart: ["Restart", "重新启动"],
  afresh: ["Start afresh", "从头开始"],
};

/** @param {string} language */
function isChinese(language) {
  return /^zh([-_]|$)/i.test(language);
}

/**
 * @param {keyof typeof SHELL_WORDS} key
 * @param {string} language
 * @returns {string}
 */
function shellSays(key, language) {
  return SHELL_WORDS[key][isChinese(language) ? 1 : 0];
}

/**
 * @param {string} message
 * @param {string} code
 * @returns {Error & { code: string }}
 */
function codedError(message, code) {
  return Object.assign(new Error(message), { code });
}

/**
 * @param {FailureCode} code
 * @param {string} language
 */
function shellError(code, language) {
  return codedError(shellSays(code, language), code);
}

/**
 * A panel in plain DOM, which needs no styles: the browser may be too old for those too.
 * @param {FailureCode} code
 * @param {string} language
 * @param {string} record
 * @param {(isAfresh: boolean) => void} restart
 * @returns {HTMLElement}
 */
function failurePanel(code, language, record, restart) {
  const panel = Object.assign(document.createElement("div"), { className: "failure" });
  panel.lang = isChinese(language) ? "zh-Hans" : "en";
  const say = (/** @type {keyof typeof SHELL_WORDS} */ key) => shellSays(key, language);
  const add = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    panel.appendChild(Object.assign(document.createElement(tag), properties));

  add("p", { textContent: say(code) }).setAttribute("role", "alert");
  if (code !== "crashed") return panel;
  if (record) {
    add("p", { textContent: say("kept") });
    add("textarea", { className: "copyable", readOnly: true, value: record }).setAttribute("aria-label", say("record"));
  }
  add("button", { className: "primary", textContent: say("restart"), onclick: () => restart(false) });
  // Going on may lead straight into the same fault.
  if (record) add("button", { textContent: say("afresh"), onclick: () => restart(true) });
  return panel;
}
