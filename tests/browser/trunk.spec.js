// Plain `trunk serve`, as somebody who has just cloned the project runs it.

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { Arcade, expect, test } = require("./support/arcade.js");
const { freePort } = require("./support/server.js");

/** Not in git, but in a folder that Trunk watches. */
const SCRATCH = "www/reload.tmp";

let trunk;

test.afterEach(async ({ page }) => {
  // An open page would log that it has lost the server.
  await page.close();
  trunk?.kill();
  fs.rmSync(SCRATCH, { force: true });
});

test("trunk serve offers all four files on loopback, and reloads on a change", async ({ page }, info) => {
  test.slow();
  // The other tests are reading dist/, and the usual port may be in use.
  const port = await freePort();
  trunk = spawn("trunk", ["serve", "--dist", info.outputPath("dist"), "--port", String(port)]);
  let log = "";
  trunk.on("error", (error) => (log += `ERROR: Trunk must be on the PATH: ${error}`));
  for (const stream of [trunk.stdout, trunk.stderr]) stream.on("data", (text) => (log += text));
  await expect.poll(() => log, { timeout: 240_000 }).toMatch(/listening at[\s\S]*http:|ERROR/);
  expect(log).not.toContain("ERROR");
  const url = `http://127.0.0.1:${port}/`;
  expect(log.match(/http:\/\/[^\s/]+\//g)).toEqual([url]);

  const arcade = new Arcade(page, { url });
  for (const name of ["example.html", "glass-arcade.html", "embed.html", ""]) {
    await page.goto(`${url}${name}?game=mines&seed=${name || "index"}`);
    expect(await arcade.ready()).toBe(null);
    expect((await arcade.play("flag 1 1")).moves).toBe(1);
  }
  // Nothing of a release's offline use may outlive the server.
  await expect(page.locator('link[rel=manifest], script[src="install.js"]')).toHaveCount(0);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  let loads = 0;
  page.on("load", () => loads++);
  // Trunk ignores changes for a moment after a build.
  await expect(async () => {
    fs.writeFileSync(SCRATCH, "A change");
    await expect.poll(() => loads, { timeout: 10_000 }).toBeGreaterThan(0);
  }).toPass({ timeout: 120_000 });
  expect(await arcade.ready()).toBe(null);
});
