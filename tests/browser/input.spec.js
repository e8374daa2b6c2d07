// Presses do what they were aimed at, or nothing.
const { fingersOn } = require("./support/fingers.js");
const play = require("./support/play.js");
const { takeTime } = require("./support/time.js");

const { MINES, centreOf, endPanel, expect, expectState, sheet, test } = play;

const PHONES = [
  [320, 568],
  [360, 640],
  [390, 720],
  [844, 390],
];

for (const [width, height] of PHONES) {
  test.describe(`on a phone of ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("two taps at one pixel play the cell that was there, on every edge and corner", async ({ arcade, page }) => {
      const pass = await takeTime(page);
      await arcade.open("game=mines&level=5&seed=1");
      const places = [1, 13, 25].flatMap((row) => [1, 13, 25].map((col) => [row, col]));
      for (const [row, col] of places) {
        await arcade.element.evaluate((element, seed) => element.setAttribute("seed", seed), `r${row}c${col}`);
        await arcade.ready();
        await pass(1000, 10);
        const { x, y } = await centreOf(arcade.cell(row, col));
        await page.touchscreen.tap(x, y);
        await expect(arcade.element.locator(".board-note")).toBeInViewport({ ratio: 1 });
        await pass(100);
        await page.touchscreen.tap(x, y);
        await expect(arcade.liveRegion).toContainText(`At row ${row}, column ${col}:`);
      }
    });
  });
}

test.describe("with a finger", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("an arrow pressed just after the crash does not press the end panel", async ({ arcade, page }) => {
    const pass = await takeTime(page);
    await arcade.open("game=snake&seed=1&rows=4&cols=10&speed=step");
    const up = await centreOf(arcade.button("Up"));
    while ((await arcade.state()).status === "playing") await page.touchscreen.tap(up.x, up.y);
    await pass(300);
    for (const name of ["Play again", "Share"]) await arcade.button(name).tap();
    await expect(endPanel(arcade)).toBeVisible();
    await expect(sheet(arcade)).toHaveCount(0);
    await pass(500);
    await arcade.button("Play again").tap();
    await expectState(arcade, { status: "playing", moves: 0 });
  });

  for (const [game, way, stroke] of [
    ['game="snake" speed="step"', "Down", [0, 90]],
    ['game="maze" level="2"', "Right", [90, 0]],
  ]) {
    test(`an embed with ${game} lets the page scroll until it is tapped`, async ({ arcade, page }) => {
      const fingers = await fingersOn(page);
      await arcade.host(`<glass-arcade ${game} seed="1"></glass-arcade><div style="height: 3000px"></div>`);
      await page.evaluate(() => {
        window.heard = [];
        for (const type of ["pointermove", "touchmove"]) addEventListener(type, () => heard.push(type));
      });
      const board = arcade.element.locator(".board");
      for (const start of [board, arcade.button(way), board]) {
        await fingers.slide([await centreOf(start), 0, -60]);
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
        await page.waitForTimeout(600);
        await page.evaluate(() => scrollTo(0, 0));
      }
      await expectState(arcade, { moves: 0 });

      await arcade.button(way).tap();
      await expectState(arcade, { moves: 1 });
      await expect(board).toHaveAttribute("data-slides");
      await page.evaluate(() => heard.splice(0));
      await fingers.slide([await centreOf(board), ...stroke]);
      await expectState(arcade, { moves: 2 });
      expect(await page.evaluate(() => heard)).toEqual([]);
    });
  }
});

test("two buttons or the middle one chord, and show the neighbours pressed", async ({ arcade, page }) => {
  const picture = () => arcade.cell(2, 3).screenshot();
  for (const buttons of [["left", "right"], ["right", "left"], ["middle"]]) {
    await arcade.open(`game=mines&board=*../.../..*&seed=${buttons[0]}`);
    await arcade.play("1 2", "flag 1 1");
    const raised = await picture();
    await arcade.cell(1, 2).hover();
    for (const button of buttons) await page.mouse.down({ button });
    expect((await picture()).equals(raised)).toBe(false);
    await expectState(arcade, { moves: 2 });
    for (const button of buttons) await page.mouse.up({ button });
    await expectState(arcade, { moves: 3, board: ["F10", "121", "..."] });

    await arcade.cell(3, 3).hover();
    for (const button of buttons) await page.mouse.down({ button });
    for (const button of buttons) await page.mouse.up({ button });
    await expectState(arcade, { status: "playing" });
  }
});

test("a double click opens a dialog and leaves it open", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.button("Settings").dblclick();
  await expect(sheet(arcade)).toBeVisible();
});

test("an embed that is nearly out of sight leaves the keys to its page", async ({ arcade, page }) => {
  await arcade.host('<glass-arcade game="mines" preset="beginner"></glass-arcade><div style="height: 3000px"></div>');
  await arcade.cell(5, 5).click({ button: "right" });
  const scrollAndPress = async (top) => {
    await page.evaluate((top) => scrollTo(0, top), top);
    await page.waitForTimeout(400);
    await arcade.press("ArrowDown", "Space");
  };
  await scrollAndPress(450);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(500);
  await expectState(arcade, { moves: 1 });
  await page.waitForTimeout(600);
  await scrollAndPress(300);
  await expectState(arcade, { moves: 2 });
});

test("the arcade's page in a frame does not take its host's focus", async ({ arcade, page }) => {
  await arcade.host('<input aria-label="Name">');
  await page.getByLabel("Name").focus();
  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("iframe"), { src: "index.html?game=mines", height: 500 }),
    );
  });
  await expect(page.frameLocator("iframe").getByRole("grid")).toBeVisible();
  await page.keyboard.type("kw");
  await expect(page.getByLabel("Name")).toHaveValue("kw");
});

test("Ctrl+Z undoes on a Cyrillic layout", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.play("1 2");
  await arcade.cell(1, 2).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expectState(arcade, { moves: 0 });
});
