const base = require("@playwright/test");
const axe = require("axe-core");
const { serve } = require("./server.js");

const { expect } = base;

/** One <glass-arcade> on a page, as a test drives it. */
class Arcade {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.element = page.locator("glass-arcade").first();
  }

  /** Opens the arcade's own page at a query such as "game=mines&seed=7". */
  async open(query = "") {
    await this.page.goto(`${this.site.url}${query && "?"}${query}`);
    await this.ready();
  }

  /** Opens a host page with this body and the script. */
  async host(body) {
    const name = `host-${Object.keys(this.site.pages).length}.html`;
    this.site.pages[new URL(name, this.site.url).pathname] =
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title><script src="glass-arcade.js"></script><main>${body}</main>`;
    await this.page.goto(this.site.url + name);
    if (await this.element.count()) await this.ready();
  }

  ready() {
    return this.element.evaluate((element) =>
      element.ready.then(
        () => null,
        (error) => error.code,
      ),
    );
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  record() {
    return this.element.evaluate((element) => element.record);
  }

  /** Plays typed moves through the element, and gives the last state. */
  play(...moves) {
    return this.element.evaluate(async (element, moves) => {
      for (const move of moves) await element.play(move);
      return element.state;
    }, moves);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Presses a button, and More first if that is where it is. */
  async choose(name) {
    await this.button(name).or(this.button("More")).first().waitFor();
    if (!(await this.button(name).first().isVisible())) await this.button("More").click();
    await this.button(name).first().click();
  }

  /** The box for typed moves, which is opened if need be. */
  async typedBox() {
    const box = this.element.getByPlaceholder("Type a move");
    if (!(await box.isVisible())) await this.choose("Type a move");
    return box;
  }

  /** Rows and columns count from 1. */
  cell(row, col) {
    return this.element.getByRole("grid").locator(`[aria-rowindex="${row}"] > [aria-colindex="${col}"]`);
  }

  get liveRegion() {
    return this.element.locator("[aria-live]");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Runs all of axe's rules for WCAG 2.2 AA and for best practice. `where` is named in a failure. */
  async expectAccessible(where) {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const findings = await this.page.evaluate(async () => {
      const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
      const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    });
    expect.soft(findings, where).toEqual([]);
  }
}

const test = base.test.extend({
  // The site lies in a subfolder, as it would on most hosts.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve({ prefix: "/some/folder/" });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** What the console has shown as errors. A test fails if any are left here at its end. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],

  arcade: ({ page, site }, use) => use(new Arcade(page, site)),
});

module.exports = { Arcade, expect, test };
