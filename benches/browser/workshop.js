// The workshop: its speed beside picoc-js, its longest tasks, and what it does while a program waits.

const fs = require("node:fs");
const { ms, report } = require("./common.js");

/** @typedef {import("./common.js").Page} Page */
/** @typedef {import("./common.js").Visit} Visit */

const WORKSHOP = "?tool=workshop";
const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <conio.h>\n#include <windows.h>\n";

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @type {(page: Page, code: string) => Promise<void>} */
const paste = (page, code) =>
  page.locator(".editor-text").evaluate((box, value) => {
    Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }, code);

/**
 * The processor time of the page's longest task, with its layout and painting, from Chromium's trace.
 * @type {(page: Page, act: () => Promise<unknown>) => Promise<string>}
 */
async function longest(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  await page.waitForTimeout(300);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = traceEvents.filter(({ tid, tdur }) => tdur && mainThreads.includes(tid));
  if (tasks.length === 0) throw new Error("The trace has no tasks.");
  return ms(tasks.reduce((most, { tdur }) => Math.max(most, tdur), 0) / 1000);
}

/** @type {(visit: Visit) => Promise<void>} */
async function cSpeed(visit) {
  for (const name of ["minimax.c", "neighbours.c"]) {
    const code = fs.readFileSync(`tests/data/c-speed/${name}`, "utf8");
    const ours = await visit(WORKSHOP, async (page) => {
      await paste(page, code);
      return page.evaluate(async () => {
        const start = performance.now();
        const { output } = await document.querySelector("glass-arcade").run();
        return { output, millis: performance.now() - start };
      });
    });
    const theirs = await visit("start.html", async (page) => {
      await page.addScriptTag({ path: process.env.ARCADE_PICOC });
      return page.evaluate(
        (code) =>
          new Promise((resolve) => {
            const [start, lines] = [performance.now(), []];
            // It runs in one task, so a timer that it sets off fires when it has ended.
            picocjs.runC(code, (line) => {
              lines.push(line);
              setTimeout(() => resolve({ output: lines.join("\n"), millis: performance.now() - start }));
            });
          }),
        code,
      );
    });
    if (ours.output.trim() !== theirs.output.trim()) throw new Error(`${name}: ${ours.output} or ${theirs.output}?`);
    const share = (theirs.millis / ours.millis).toFixed(0);
    report(`${name}, run() / picoc-js`, `${ms(ours.millis)} / ${ms(theirs.millis)}, 1/${share}`);
  }
}

/** @type {(visit: Visit) => Promise<void>} */
async function cTasks(visit) {
  const programs = {
    "an endless loop": "for (int i = 0; ; i ^= 1) {}",
    "a flood of lines": 'for (int i = 0; ; i++) printf("line %d\\n", i);',
    "a flood that fills the rows": 'for (int i = 0; ; i++) printf("%d,", rand());',
    "a loop of cls": 'for (;;) { system("cls"); for (int i = 0; i < 900; i++) printf("%c ", 65 + rand() % 26); }',
    "a loop over two boards": "static int a[30][40], b[30][40]; for (;;) a[rand() % 30][0] = b[0][0]++ % 9;",
  };
  for (const [label, body] of Object.entries(programs)) {
    const times = await visit(WORKSHOP, async (page) => {
      await paste(page, `${HEADERS}int main() { ${body} }`);
      await page.waitForTimeout(900);
      const running = await longest(page, async () => {
        await click(page, "Run");
        await page.waitForTimeout(5000);
        await click(page, "Stop");
      });
      return [running, await longest(page, () => click(page, "Step back"))];
    });
    report(`The longest task in 5 s of ${label} / step back`, times.join(" / "));
  }
  for (const count of [500, 5000]) {
    const lines = Array.from({ length: count }, (_, at) => `int f${at}(int n) { return n * ${at}; } // 注释`);
    const typing = await visit(WORKSHOP, async (page) => {
      await paste(page, `${HEADERS}${lines.join("\n")}\nint main() {}`);
      await page.locator(".editor-text").press("Control+Home");
      await page.waitForTimeout(1500);
      return longest(page, async () => {
        await page.keyboard.type("int x;\n", { delay: 100 });
        // The compiler checks the text after a pause.
        await page.waitForTimeout(1500);
      });
    });
    report(`The longest task while typing in ${count} lines`, typing);
  }
  for (const [label, body] of Object.entries({ waits: "getch();", sleeps: "Sleep(60000);" })) {
    const requested = await visit(WORKSHOP, async (page) => {
      await paste(page, `${HEADERS}int main() { ${body} }`);
      await click(page, "Run");
      await page.waitForTimeout(700);
      await page.evaluate("probe.requested = probe.longest = 0");
      await page.waitForTimeout(2000);
      return page.evaluate("[probe.requested, probe.longest]");
    });
    report(`Frames and work in two seconds, while a program ${label}`, `${requested[0]}, ${ms(requested[1])}`);
  }
}

module.exports = { cSpeed, cTasks };
