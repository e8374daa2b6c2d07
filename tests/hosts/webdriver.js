// Just enough WebDriver to drive the system's own Firefox and WebKitGTK, which Playwright cannot.

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { expect } = require("@playwright/test");
const { freePort } = require("../browser/support/server.js");

const KEYS = {
  Enter: "\ue007",
  Escape: "\ue00c",
  End: "\ue010",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

/** In the page: the last thing on the top screen that `selector` finds and whose text has `words`. */
function find(game, selector, words = "") {
  const all = game.shadowRoot.querySelectorAll(`.layer:not([inert]) :is(${selector})`);
  return [...all].findLast((it) => it.textContent.includes(words) && it.getClientRects().length > 0);
}

class Browser {
  /** `command` starts a driver, given its port. */
  static async start(command, capabilities) {
    const [browser, port] = [new Browser(), await freePort()];
    const [program, ...args] = command(port);
    // In a process group of its own, so that its display and its browser end with it.
    browser.driver = spawn(program, args, { detached: true, stdio: "ignore" });
    browser.address = `http://127.0.0.1:${port}`;
    try {
      await expect(() => browser.send("/status")).toPass({ timeout: 60_000 });
      const session = await browser.send("/session", { capabilities: { alwaysMatch: capabilities } });
      browser.address += `/session/${session.sessionId}`;
      browser.version = session.capabilities.browserVersion;
    } catch (error) {
      process.kill(-browser.driver.pid);
      throw error;
    }
    return browser;
  }

  async send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(this.address + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  open(url) {
    return this.send("/url", { url });
  }

  /** Calls `act` in the page, with the first <glass-arcade> and `args`. It may use `find`. */
  evaluate(act, ...args) {
    const script = `${find}; return (${act})(document.querySelector("glass-arcade"), ...arguments)`;
    return this.send("/execute/sync", { script, args });
  }

  /** The text or the value of what `selector` finds, or null while nothing is there. */
  read(selector) {
    return this.evaluate((game, selector) => {
      const found = find(game, selector);
      return found?.value ?? found?.textContent ?? null;
    }, selector);
  }

  /** Puts `text` in place of a box's own. Keys would be slow, and the editor would indent them. */
  async fill(selector, text) {
    await this.click(selector);
    const replace = (game, selector, text) => {
      find(game, selector).select();
      document.execCommand("insertText", false, text);
    };
    await this.evaluate(replace, selector, text);
  }

  press(...keys) {
    const actions = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
    return this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Waits for what `selector` finds with `words` in it, and clicks the middle of what is in sight of it. */
  async click(selector, words = "") {
    await expect
      .poll(() => this.evaluate((...given) => Boolean(find(...given)), selector, words), `${selector} ${words}`)
      .toBe(true);
    const middleOf = (...given) => {
      const target = find(...given);
      target.scrollIntoView({ block: "nearest", inline: "nearest" });
      return new Promise((resolve) => {
        const observer = new IntersectionObserver(([{ intersectionRect: box }]) => {
          observer.disconnect();
          resolve({ x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) });
        });
        observer.observe(target);
      });
    };
    const place = await this.evaluate(middleOf, selector, words);
    const actions = [
      { type: "pointerMove", ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async screenshot(file) {
    fs.writeFileSync(file, await this.send("/screenshot"), "base64");
  }

  async stop() {
    await this.send("", undefined, "DELETE").finally(() => process.kill(-this.driver.pid));
  }
}

module.exports = { Browser };
