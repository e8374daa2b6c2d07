// Measures the release build in Chromium. Run it through scripts/bench, on a quiet machine.
// Arguments name the parts to run: start, frames, throttled, input, large, tasks, idle, memory, solvers,
// cSpeed, cTasks, marks.

const { chromium } = require("@playwright/test");
const { chromiumPath } = require("../../tests/browser/support/browser.js");
const { serve } = require("../../tests/browser/support/server.js");
const { GAMES, ms, percentile, report } = require("./common.js");
const { START_PAGE, frames, start, throttled } = require("./compare.js");
const { marks } = require("./marks.js");
const { installProbe } = require("./probe.js");
const { cSpeed, cTasks } = require("./workshop.js");

/** @typedef {import("./common.js").Page} Page */
/** @typedef {import("./common.js").Visit} Visit */

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {Record<string, (visit: Visit, visitEarlier: Visit) => Promise<void>>} */
const PARTS = {
  start,
  frames,
  throttled,
  cSpeed,
  cTasks,
  marks,

  async input(visit) {
    const keys = { mines: "j", snake: "ArrowUp", tictactoe: "k", maze: "ArrowRight" };
    for (const [name, [query]] of Object.entries(GAMES)) {
      const frames = await visit(`?${query}`, async (page) => {
        await page.evaluate(async () => {
          const game = document.querySelector("glass-arcade");
          // Pixels tell of a new picture, however little of it was painted again.
          const picture = () => game.shadowRoot.querySelector("canvas").toDataURL();
          await probe.endOfFrame();
          const [before, { moves }] = [picture(), game.state];
          window.waited = new Promise((resolve) => {
            let frames = 0;
            const watch = async () => {
              do await probe.nextFrame();
              while (++frames < 60 && (game.state.moves === moves || picture() === before));
              resolve(frames);
            };
            addEventListener("keyup", watch, { once: true, capture: true });
          });
        });
        await page.keyboard.press(keys[name]);
        return page.evaluate("waited");
      });
      report(`Key to painted result, ${name}`, `frame ${frames}`);
    }
  },

  async large(visit) {
    const pairs = {
      mines: ["game=mines&preset=expert&at=8,8", "game=mines&rows=255&cols=255&mines=13000&at=8,8", ["flag 1 1"]],
      snake: ["game=snake&speed=step", "game=snake&speed=step&rows=100&cols=100", [..."wwddssaa"]],
      maze: ["game=maze", "game=maze&rows=999&cols=999", ["right", "left"]],
    };
    for (const [name, [usual, largest, moves]] of Object.entries(pairs)) {
      const medians = [];
      for (const query of [usual, largest]) {
        const frames = await visit(`?${query}`, (page) =>
          page.evaluate(async (moves) => {
            for (let turn = 0; turn < 200; turn++) {
              await document.querySelector("glass-arcade").play(moves[turn % moves.length]);
              await probe.nextFrame();
            }
            return probe.frames;
          }, moves),
        );
        medians.push(percentile(frames, 0.5));
      }
      report(
        `A frame on the largest board, ${name}`,
        `${ms(medians[1])}, ${(medians[1] / medians[0]).toFixed(2)}× the default's`,
      );
    }
  },

  async tasks(visit) {
    const typed =
      (...moves) =>
      (page) =>
        page.evaluate(async (moves) => {
          const game = document.querySelector("glass-arcade");
          for (const move of moves) await new Promise(probe.timed((done) => game.play(move).then(done)));
        }, moves);
    const watch =
      (...names) =>
      async (page) => {
        for (const name of names) {
          if (!(await page.getByRole("button", { name }).isVisible())) await click(page, "More");
          await click(page, name);
        }
        await page.waitForTimeout(3000);
      };
    const cases = [
      ["no-guess deal, level 23", "game=mines&level=23&start=no-guess", typed("13 13", "hint")],
      ["no-guess deal, 255×255", "game=mines&rows=255&cols=255&mines=26000&start=no-guess", typed("99 99", "hint")],
      ["flood, 255×255", "game=mines&rows=255&cols=255&mines=50", typed("99 99", "undo", "redo")],
      ["autoplay with chances, Expert", "game=mines&preset=expert", watch("Chances", "Autoplay", "Fast-forward")],
      ["autopilot, 100×100", "game=snake&rows=100&cols=100", watch("Autopilot", "Fast-forward")],
      ["best and hint, 15×15", "game=tictactoe&rows=15&cols=15&opponent=best", typed("8 8", "hint", "1 1")],
      ["hint and undo, 999×999", "game=maze&rows=999&cols=999", typed("right", "hint", "undo")],
      ...["flood-fill", "minimax", "carve-maze", "find-path"].map((name) => [
        `lesson ${name}`,
        `lesson=${name}`,
        async (page) => {
          await watch("Play")(page);
          await page.getByRole("slider").last().press("End");
          await click(page, "Step back");
        },
      ]),
    ];
    for (const [label, query, act] of cases) {
      const longest = await visit(`?${query}`, async (page) => {
        await page.waitForTimeout(200);
        await page.evaluate("probe.longest = 0");
        await act(page);
        await page.waitForTimeout(600);
        return page.evaluate("probe.longest");
      });
      report(`The longest task, ${label}`, ms(longest));
    }
  },

  async idle(visit) {
    const hide =
      "Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))";
    const states = {
      idle: ["maze", ""],
      paused: ["snake", "document.querySelector('glass-arcade').pause()"],
      hidden: ["snake", hide],
    };
    for (const [state, [game, script]] of Object.entries(states)) {
      const requested = await visit(`?game=${game}`, async (page) => {
        await page.keyboard.press("ArrowUp");
        await page.evaluate(script);
        await page.waitForTimeout(700);
        await page.evaluate("probe.requested = 0");
        await page.waitForTimeout(2000);
        return page.evaluate("probe.requested");
      });
      report(`Frames requested in two seconds, ${state}`, String(requested));
    }
  },

  async memory(visit) {
    await visit("?game=maze&rows=999&cols=999", async (page) => {
      const tools = await page.context().newCDPSession(page);
      for (const [when, move] of [
        ["dealt", "right"],
        ["after a hint", "hint"],
      ]) {
        await page.evaluate(
          (move) =>
            document
              .querySelector("glass-arcade")
              .play(move)
              .then(() => {}),
          move,
        );
        await tools.send("HeapProfiler.collectGarbage");
        const [wasm, heap] = [
          await page.evaluate("probe.memories[0].buffer.byteLength"),
          await tools.send("Runtime.getHeapUsage"),
        ];
        report(
          `Memory with a 999×999 maze, ${when}`,
          `${((wasm + heap.usedSize) / 1e6).toFixed(1)} MB, wasm and JavaScript`,
        );
      }
    });
  },

  async solvers(visit) {
    const cases = [
      ["No-guess deal, 9×9/10", "preset=beginner&start=no-guess", "5 5"],
      ["No-guess deal, 16×16/40", "preset=intermediate&start=no-guess", "8 8"],
      ["No-guess deal, 30×16/99", "preset=expert&start=no-guess", "8 8"],
      ["No-guess deal, 25×25/170", "level=9&start=no-guess", "13 13"],
      ["No-guess deal, 25×25/250", "level=13&start=no-guess", "13 13"],
      ["Hint, Expert", "preset=expert&at=8,8", "hint"],
    ];
    for (const [label, query, move] of cases) {
      const times = await visit(`?game=mines&${query}`, (page) =>
        page.evaluate(async (move) => {
          const [game, times] = [document.querySelector("glass-arcade"), []];
          for (let seed = 1; seed <= 100; seed++) {
            game.setAttribute("seed", `bench-${seed}`);
            await game.ready;
            const start = performance.now();
            await game.play(move);
            times.push(performance.now() - start);
          }
          return times;
        }, move),
      );
      report(
        `${label}, through play(), median / 99th percentile`,
        `${ms(percentile(times, 0.5))} / ${ms(percentile(times, 0.99))}`,
      );
    }
  },
};

/**
 * Serves the site in `folder`, or else in dist/.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} [folder]
 * @returns {Promise<{ visit: Visit, close: () => void }>}
 */
async function openSite(browser, folder) {
  const plain = await serve({ folder, pages: { "/start.html": START_PAGE } });
  // These give a page a clock that is finer than a tenth of a millisecond.
  const isolated = await serve({
    folder,
    headers: { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
  });

  /** @type {Visit} */
  const visit = async (query, measure, slowdown = 1) => {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
    const page = await context.newPage();
    await page.addInitScript(installProbe);
    // The browser is still busy with the new profile, and with closing the last.
    await page.waitForTimeout(800);
    await page.goto(query.startsWith("?") ? `${isolated.url}${query}&seed=1&sound=off` : plain.url + query);
    await page.evaluate("document.querySelector('glass-arcade')?.ready.then(() => {})");
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const result = await measure(page);
    await context.close();
    return result;
  };
  const close = () => {
    plain.close();
    isolated.close();
  };
  return { visit, close };
}

/** @returns {Promise<void>} */
async function main() {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  console.log(`Chromium ${browser.version()}, 1366×768, a new profile for each visit`);
  const now = await openSite(browser);
  const earlier = await openSite(browser, process.env.ARCADE_EARLIER_DIST);
  const asked = process.argv.slice(2);
  for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name](now.visit, earlier.visit);
  await browser.close();
  now.close();
  earlier.close();
}

main();
