// What the element says when Rust cannot: the wasm did not start, or it crashed.

/** @typedef {"wasm-blocked" | "browser-too-old" | "crashed" | "not-connected"} FailureCode */

/** @type {Record<FailureCode | "record" | "restart", [english: string, chinese: string]>} */
const SHELL_WORDS = {
  "wasm-blocked": [
    "This site does not allow WebAssembly, which Glass Arcade needs. Its Content-Security-Policy must add 'wasm-unsafe-eval' to script-src.",
    "本网站不允许运行 WebAssembly，玻璃游戏厅无法启动。网站的 Content-Security-Policy 需要在 script-src 中加上 'wasm-unsafe-eval'。",
  ],
  "browser-too-old": [
    "Glass Arcade needs WebAssembly, and Chrome 111, Firefox 121, Safari 16.4 or later.",
    "玻璃游戏厅需要 WebAssembly，以及 Chrome 111、Firefox 121、Safari 16.4 或更新的浏览器。",
  ],
  crashed: [
    "Something went wrong inside Glass Arcade. Your game is in the record below, and Restart goes on from there.",
    "玻璃游戏厅出错了。你的对局已保存在下面的记录里，点“重新启动”即可接着玩。",
  ],
  "not-connected": ["The element is not in a page.", "这个元素不在页面中。"],
  record: ["Record", "对局记录"],
  restart: ["Restart", "重新启动"],
};

/**
 * @param {keyof SHELL_WORDS} key
 * @param {string} language
 * @returns {string}
 */
function shellSays(key, language) {
  return SHELL_WORDS[key][/^zh([-_]|$)/i.test(language) ? 1 : 0];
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
 * A panel in plain DOM, which needs no styles: the browser may be too old for those too.
 * @param {FailureCode} code
 * @param {string} language
 * @param {{ record: string, restart: () => void }} [recovery]
 * @returns {HTMLElement}
 */
function failurePanel(code, language, recovery) {
  const panel = document.createElement("div");
  panel.className = "failure";
  const message = panel.appendChild(document.createElement("p"));
  message.setAttribute("role", "alert");
  message.textContent = shellSays(code, language);
  if (recovery) {
    const record = panel.appendChild(document.createElement("textarea"));
    Object.assign(record, { className: "copyable", readOnly: true, value: recovery.record });
    record.setAttribute("aria-label", shellSays("record", language));
    const restart = panel.appendChild(document.createElement("button"));
    Object.assign(restart, { className: "primary", textContent: shellSays("restart", language) });
    restart.addEventListener("click", recovery.restart);
  }
  return panel;
}
