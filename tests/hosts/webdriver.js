// Just enough WebDriver to drive the system's own Firefox and WebKitGTK, which Playwright cannot.

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { expect } = require("@playwright/test");
const { freePort } = require("../browser/support/server.js");

const KEYS = { Enter: "\ue007", ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };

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

  /** Calls `act` in the page, with the first <glass-arcade> and `args`. */
  evaluate(act, ...args) {
    const script = `return (${act})(document.querySelector("glass-arcade"), ...arguments)`;
    return this.send("/execute/sync", { script, args });
  }

  press(...keys) {
    const actions = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
    return this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Clicks the middle of what `selector` finds inside the element. */
  async click(selector) {
    const place = await this.evaluate((game, selector) => {
      const { x, y, width, height } = game.shadowRoot.querySelector(selector).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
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
