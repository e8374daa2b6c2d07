const { MINES, TRAP, TWO_PLAYERS, expect, expectPainted, keysFor, setHidden, test } = require("./support/play.js");
const { takeTime } = require("./support/time.js");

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

// Forced colours leave a canvas alone.
for (const media of [{ forcedColors: "active" }, { contrast: "more" }]) {
  test(`${Object.keys(media)} brings the contrast theme`, async ({ arcade, page }) => {
    await arcade.open(MINES);
    await page.emulateMedia(media);
    await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", "contrast");
    await expectPainted(arcade, [2, 2], "tile");
  });
}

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
