// Plain `trunk serve`, as somebody who has just cloned the project runs it.

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const { Arcade, expect, test } = require("./support/arcade.js");
const { freePort } = require("./support/server.js");

test("trunk serve offers all four files on loopback, and reloads on a change", async ({ page, errors }, info) => {
  test.slow();
  // The other tests are reading dist/, and the usual port may be in use.
  const trunk = spawn("trunk", ["serve", "--dist", info.outputPath("dist"), "--port", String(await freePort())]);
  let log = "";
  trunk.on("error", (error) => errors.push(`Trunk must be on the PATH: ${error}`));
  for (const stream of [trunk.stdout, trunk.stderr]) stream.on("data", (text) => (log += text));
  try {
    await expect.poll(() => log, { timeout: 240_000 }).toMatch(/listening at[\s\S]*http:|ERROR/);
    expect(log).not.toContain("ERROR");
    const addresses = log.match(/http:\/\/[^\s/]+\//g);
    expect(addresses.filter((address) => !/\/\/(127\.0\.0\.1|localhost)/.test(address))).toEqual([]);

    const arcade = new Arcade(page, { url: addresses[0] });
    for (const name of ["example.html", "glass-arcade.html", "embed.html", ""]) {
      await page.goto(`${addresses[0]}${name}?game=mines&seed=${name || "index"}`);
      expect(await arcade.ready()).toBe(null);
      expect((await arcade.play("flag 1 1")).moves).toBe(1);
    }

    const reloaded = page.waitForEvent("load", { timeout: 120_000 });
    // Saving a file as it is will do, but Trunk ignores changes for a moment after a build.
    await expect(async () => {
      fs.writeFileSync("www/example.html", fs.readFileSync("www/example.html"), { flag: "r+" });
      await expect.poll(() => log.match(/starting build/g).length, { timeout: 2000 }).toBeGreaterThan(1);
    }).toPass();
    await reloaded;
    expect(await arcade.ready()).toBe(null);
    await page.close();
  } finally {
    trunk.kill();
  }
});
