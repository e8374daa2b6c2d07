const {
  MINES,
  SMALL_SNAKE,
  TRAP,
  TWO_PLAYERS,
  expect,
  expectPainted,
  keysFor,
  setHidden,
  sheet,
  test,
} = require("./support/play.js");
const { takeTime } = require("./support/time.js");

const press = (name) => (arcade) => arcade.choose(name);
const keys =
  (...names) =>
  (arcade) =>
    arcade.press(...names);
const play =
  (...moves) =>
  (arcade) =>
    arcade.play(...moves);
const back = keys("Escape");

async function openPosition(arcade) {
  await sheet(arcade).getByRole("textbox").fill("3x3x1\n1HH\nHHH\nHHH");
  await arcade.press("Tab", "Enter");
  await expect(arcade.cell(2, 2)).toHaveAccessibleName(/chance/);
}

async function submitBadForm(arcade) {
  await sheet(arcade).getByRole("spinbutton").first().fill("0");
  await arcade.press("Enter");
}

/** Each tour is an address and steps from it. Every screen on the way is checked. */
const TOURS = {
  menu: ["", press("Set up Minesweeper"), back, press("Settings"), back, press("Open a board"), openPosition],
  failure: ["game=chess"],
  mines: [MINES, play("1 5", "hint"), keys("p"), play("3 3"), press("Share"), back, press("Replay")],
  snake: [SMALL_SNAKE, keys("f"), submitBadForm],
  tictactoe: [TWO_PLAYERS, keys("t"), back, play("1 1", "2 1", "1 2", "2 2", "1 3")],
  maze: [TRAP, play("right", "right"), play("undo", "down", "down", "right", "right", "right")],
};

/** Calls `check` once for each different screen of a tour. */
async function takeTour(arcade, [query, ...steps], options, check) {
  await arcade.open(`${query}&${options}`);
  await check();
  for (const step of steps) {
    await step(arcade);
    await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
    if (step !== back) await check();
  }
}

for (const theme of ["light", "dark", "contrast", "console"]) {
  test(`axe finds nothing on any screen in the ${theme} theme`, async ({ arcade }) => {
    test.slow();
    // Themes differ only in their colours.
    const rules = theme === "light" ? undefined : ["color-contrast"];
    for (const tour of Object.values(TOURS))
      await takeTour(arcade, tour, `theme=${theme}`, () => arcade.expectAccessible(rules));
  });
}

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  /** The controls that stick out at a side, or are too small for a finger. */
  const misfits = (arcade) =>
    arcade.element.locator(".layer:not([inert]) :is(button, input, textarea, dd):visible").evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, right, width, height } = (control.closest("label") ?? control).getBoundingClientRect();
          return left < 0 || right > 320 || (control.tagName !== "DD" && Math.min(width, height) < 24);
        })
        .map((control) => control.outerHTML),
    );

  test("every control fits and is large enough", async ({ arcade }) => {
    const check = async () => expect.soft(await misfits(arcade)).toEqual([]);
    for (const tour of Object.values(TOURS)) await takeTour(arcade, tour, "lang=en", check);
  });

  test("axe finds nothing among the controls for fingers, in Chinese and with more contrast", async ({
    arcade,
    page,
  }) => {
    await page.emulateMedia({ contrast: "more" });
    await takeTour(arcade, [TRAP, press("更多")], "lang=zh", async () => {
      expect(await misfits(arcade)).toEqual([]);
      await arcade.expectAccessible();
    });
    await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", "contrast");
  });
});

for (const ratio of [1, 1.25, 2, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 700, height: 500 } });

    test("the canvas has a pixel for each of the screen's, and cells fall on whole ones", async ({ arcade }) => {
      await arcade.open(MINES);
      for (const key of ["ArrowRight", "Equal"]) {
        await arcade.press(key);
        const canvas = arcade.element.locator(".board canvas");
        const [frame, cell] = [await canvas.boundingBox(), await arcade.cell(2, 2).boundingBox()];
        expect(Math.abs((await canvas.evaluate(({ width }) => width)) - frame.width * ratio)).toBeLessThan(1);
        for (const length of [cell.width, cell.x - frame.x]) {
          expect(Math.abs(length * ratio - Math.round(length * ratio))).toBeLessThan(0.15);
        }
        await expectPainted(arcade, [2, 2], "tile");
      }
    });
  });
}

test("forced colours, which leave a canvas alone, bring the contrast theme", async ({ arcade, page }) => {
  await arcade.open(MINES);
  await page.emulateMedia({ forcedColors: "active" });
  await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", "contrast");
  await expectPainted(arcade, [2, 2], "tile");
});

test("moves are animated unless motion is reduced, and then the frames stop", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open(MINES);
  await pass(100);
  await arcade.play("1 5");
  expect(await pass(2000)).toBeLessThanOrEqual(1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arcade.play("5 1");
  expect(await pass(2000)).toBeGreaterThan(10);
  expect(await pass(10_000)).toBe(0);
});

test("no frames are asked for while idle, paused or hidden", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  const expectNoFrames = async () => {
    await pass(200);
    expect(await pass(10_000)).toBe(0);
  };
  for (const query of ["", MINES, TWO_PLAYERS, TRAP, "game=snake&walls=wrap"]) {
    await arcade.open(query);
    await arcade.press("ArrowRight", "k");
    await expectNoFrames();
  }
  await arcade.choose("Autopilot");
  expect(await pass(200)).toBeGreaterThan(5);
  await arcade.press("p");
  await expectNoFrames();
  await arcade.press("p");
  await setHidden(page, true);
  await expectNoFrames();
});

test("a large board scrolls by wheel, zooms with Ctrl and follows the cursor", async ({ arcade, page }) => {
  await arcade.open("game=mines&rows=200&cols=200&seed=1");
  await arcade.cell(8, 8).hover();
  await page.mouse.wheel(0, 200);
  await expect(arcade.cell(1, 1)).not.toBeInViewport();
  await arcade.press("ArrowRight");
  await expect(arcade.cell(1, 2)).toBeInViewport();
  const { width } = await arcade.cell(1, 2).boundingBox();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await arcade.cell(1, 2).boundingBox()).width).toBeGreaterThan(width);
  await arcade.press(...keysFor("D".repeat(33)), "j");
  await expect(arcade.cell(34, 2)).toBeFocused();
  await expectPainted(arcade, [34, 2], "flag");
});
