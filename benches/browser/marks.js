// Marking a class in the page, from the drop to the table. ARCADE_PUPILS gives other sizes of class.

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { ms, report } = require("./common.js");

/** @typedef {import("./common.js").Page} Page */
/** @typedef {import("./common.js").Visit} Visit */

const SIZES = (process.env.ARCADE_PUPILS ?? "60 600").split(" ");

/**
 * Gives the assignment, and then the class. The time starts with the class.
 * @type {(page: Page, folder: string, size: string) => Promise<number>}
 */
async function drop(page, folder, size) {
  await page.locator("[type=file]").setInputFiles(path.join(folder, "assignment.txt"));
  await page.getByRole("heading", { name: "Assignment" }).waitFor();
  await page.evaluate("probe.longest = 0");
  const start = performance.now();
  await page.locator("[type=file]").setInputFiles(path.join(folder, `${size}.txt`));
  return start;
}

/** @type {(visit: Visit) => Promise<void>} */
async function marks(visit) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "arcade-marks-"));
  execFileSync("cargo", ["bench", "--quiet", "--profile", "dev", "--bench", "marks", "--", folder, ...SIZES]);
  for (const size of SIZES) {
    await visit("?tool=marks", async (page) => {
      const start = await drop(page, folder, size);
      await page.locator("[data-results]").waitFor({ timeout: 0 });
      const [seconds, longest] = [(performance.now() - start) / 1000, await page.evaluate("probe.longest")];
      if (await page.getByText("not marked").count()) throw new Error("Some answers were not marked.");
      await page.getByText(`${size} of ${size} handed in.`).first().waitFor();
      report(`Marking ${size} pupils with five C items each`, `${seconds.toFixed(1)} s, longest task ${ms(longest)}`);
    });
  }
  await visit("?tool=marks", async (page) => {
    await drop(page, folder, SIZES.at(-1));
    await page.getByText(/Marked [1-9]/).waitFor();
    const start = performance.now();
    await page.getByRole("button", { name: "Stop" }).dispatchEvent("click");
    await page.getByText("Stopped: some answers").waitFor();
    report("From Stop to the marks so far", ms(performance.now() - start));
  });
  fs.rmSync(folder, { recursive: true });
}

module.exports = { marks };
