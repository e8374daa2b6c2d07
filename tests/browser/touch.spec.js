const { fingersOn } = require("./support/fingers.js");
const { MINES, centreOf, endPanel, expect, expectState, message, sheet, test } = require("./support/play.js");
const { takeTime } = require("./support/time.js");

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const cellWidth = async (arcade) => (await arcade.cell(13, 13).boundingBox()).width;

test("Minesweeper: a long press flags once, with or without Android's context menu", async ({ arcade, page }) => {
  const [pass, fingers] = [await takeTime(page), await fingersOn(page)];
  await arcade.open(MINES);
  await expect(message(arcade)).toContainText("Tap to reveal");
  for (const [cell, isAndroid] of [
    [arcade.cell(1, 1), false],
    [arcade.cell(3, 3), true],
  ]) {
    await fingers.down(await centreOf(cell));
    await pass(600);
    if (isAndroid) await cell.dispatchEvent("contextmenu");
    await pass(600);
    await fingers.up();
    await expect(cell).toHaveAccessibleName(/flag/);
  }
  await arcade.button("Flag mode").tap();
  await arcade.cell(5, 5).tap();
  await arcade.button("Flag mode").tap();
  await arcade.cell(1, 5).tap();
  await arcade.cell(5, 1).tap();
  await expectState(arcade, { status: "won", minesLeft: 0, moves: 5 });
});

test("a 25×25 board opens whole, a tap zooms in, a drag pans and a pinch zooms out", async ({ arcade, page }) => {
  const [pass, fingers] = [await takeTime(page), await fingersOn(page)];
  await arcade.open("game=mines&level=5&seed=1");
  await expect(arcade.cell(1, 1)).toBeInViewport({ ratio: 0.99 });
  await expect(arcade.cell(25, 25)).toBeInViewport({ ratio: 0.99 });
  await arcade.cell(13, 13).tap();
  await expect.poll(() => cellWidth(arcade)).toBeGreaterThanOrEqual(24);

  const before = await centreOf(arcade.cell(13, 13));
  await fingers.slide([before, -80, 0]);
  await pass(1000);
  expect((await centreOf(arcade.cell(13, 13))).x).toBeCloseTo(before.x - 80, -1);
  await expectState(arcade, { moves: 0 });
  await arcade.cell(13, 13).tap();
  await expect(arcade.cell(13, 13)).toHaveAccessibleName(/nearby/);

  await fingers.slide([{ ...before, x: 60 }, 100, 0], [{ ...before, x: 300 }, -100, 0]);
  await pass(1000);
  expect(await cellWidth(arcade)).toBeLessThan(15);
  await expectState(arcade, { moves: 1 });
});

test("a finger on a board that fits scrolls the page around it, and flags nothing", async ({ arcade, page }) => {
  const [pass, fingers] = [await takeTime(page), await fingersOn(page)];
  await arcade.host('<glass-arcade game="mines" preset="beginner"></glass-arcade><div style="height: 3000px"></div>');
  await fingers.slide([await centreOf(arcade.cell(8, 5)), 0, -120]);
  await pass(1000);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectState(arcade, { moves: 0 });
});

test("Snake takes swipes and direction buttons, to the end", async ({ arcade, page }) => {
  const [pass, fingers] = [await takeTime(page), await fingersOn(page)];
  await arcade.open("game=snake&seed=1&speed=1");
  await fingers.slide([await centreOf(arcade.cell(14, 14)), 0, -90]);
  await pass(400);
  await arcade.button("Right").tap();
  await pass(500);
  expect((await arcade.state()).body[0]).toEqual([8, 17]);
  await pass(4000, 20);
  await arcade.button("Play again").tap();
  await expectState(arcade, { status: "playing", moves: 0 });
});

test("Tic-tac-toe is played from the menu, with the rest behind More", async ({ arcade }) => {
  await arcade.open();
  await arcade.button("Set up Tic-tac-toe").tap();
  await sheet(arcade).getByRole("radio", { name: "Two players" }).tap();
  await arcade.button("Start").tap();
  await arcade.button("More").tap();
  await expect(arcade.button("Share")).toBeVisible();
  await arcade.cell(1, 1).tap();
  await expect(arcade.button("Share")).toBeHidden();
  await expectState(arcade, { moves: 0 });
  for (const cell of [
    [1, 1],
    [2, 1],
    [1, 2],
    [2, 2],
    [1, 3],
  ])
    await arcade.cell(...cell).tap();
  await expect(endPanel(arcade)).toContainText("X wins!");
  await expect(arcade.cell(3, 3)).toBeInViewport({ ratio: 0.99 });
});

test("the maze takes one step a swipe, taps and buttons", async ({ arcade, page }) => {
  const fingers = await fingersOn(page);
  await arcade.open("game=maze&level=2");
  await fingers.slide([await centreOf(arcade.cell(3, 2)), 160, 0]);
  await expectState(arcade, { steps: 1 });
  for (const cell of [
    [2, 4],
    [4, 4],
    [2, 8],
  ])
    await arcade.cell(...cell).tap();
  for (const name of ["Swap heads", "Left", "Left", "Swap heads", "Right"]) await arcade.button(name).tap();
  await expectState(arcade, { status: "won", steps: 14, score: 30 });
});
