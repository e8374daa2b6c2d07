const {
  TRAP,
  clickCells,
  endPanel,
  expect,
  expectPainted,
  expectState,
  expectUnpainted,
  keysFor,
  message,
  sheet,
  test,
} = require("./support/play.js");

/** The second puzzle, up to the fruit at the end of its dead end. */
const INTO_THE_DEAD_END = keysFor("RRRDDRRRRUU");

test("keys back out of a dead end and earn three stars, which are saved", async ({ arcade }) => {
  await arcade.open("game=maze&level=2");
  await expect(message(arcade)).toContainText(/Space swaps heads.*dead end/);
  await expectPainted(arcade, [2, 8], "gold");
  await arcade.press(...INTO_THE_DEAD_END);
  await expectPainted(arcade, [2, 8], "serpent");
  await arcade.press("ArrowDown");
  await expect(arcade.liveRegion).toContainText(/^Backed up. Head at row 3, column 8/);
  await expectUnpainted(arcade, [2, 8], "gold");
  await arcade.press("ArrowDown", "ArrowRight");
  await expectState(arcade, { status: "won", steps: 14, score: 30 });
  await expect(endPanel(arcade)).toContainText("Perfect");
  await expect(endPanel(arcade).getByRole("img", { name: "3 stars" })).toBeVisible();

  await arcade.open();
  await expect(arcade.element.getByRole("group", { name: "Maze treasure" })).toContainText("1 of 30 passed, 3 stars");
  await arcade.button("Puzzles · Level 3").click();
  await arcade.press("f");
  await expect(arcade.element.getByRole("radio", { name: "Level 2, passed 3 stars" })).toBeAttached();
});

test("at a fork the far head takes the lead, and a held key waits for a fresh press", async ({ arcade, page }) => {
  await arcade.open("game=maze&level=2");
  await arcade.press(...keysFor("RRRR"));
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("ArrowLeft");
  await expectState(arcade, {
    steps: 4,
    body: [
      [2, 4],
      [2, 5],
    ],
  });
  await expect(message(arcade)).toContainText("The other head leads");
  await expect(arcade.liveRegion).toContainText("The other head leads");
  await page.keyboard.up("ArrowLeft");
  await arcade.press("ArrowLeft");
  await expectState(arcade, { steps: 5 });
});

test("Space swaps for free, a wall costs nothing, and undo takes back a whole slide", async ({ arcade }) => {
  await arcade.open("game=maze&level=2");
  await arcade.press(...INTO_THE_DEAD_END, "ArrowUp");
  await expect(message(arcade)).toContainText("There is a wall");
  const { body, moves } = await arcade.state();
  await arcade.press("ArrowDown", "Control+z");
  await expectState(arcade, { body, moves, steps: 11 });
  await arcade.press("Space");
  await expectState(arcade, { body: body.toReversed(), steps: 11 });
  await arcade.press("Space");
  await expect(arcade.liveRegion).toContainText("The other head leads. Head at row 2, column 8");
});

test("clicks alone walk out, but never through a meal", async ({ arcade, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await arcade.open("game=maze&level=1");
  await clickCells(arcade, [4, 7]);
  await expect(message(arcade)).toContainText("without eating on the way");
  for (const cell of [
    [2, 3],
    [3, 4],
    [4, 7],
  ]) {
    await clickCells(arcade, cell);
    await expect.poll(async () => (await arcade.state()).body[0]).toEqual(cell);
  }
  await expectState(arcade, { status: "won", steps: 8 });
  await expectPainted(arcade, [4, 7], "serpent");
});

test("a trapped snake is told so, and can undo to the last way out", async ({ arcade }) => {
  await arcade.open(TRAP);
  await arcade.press(...keysFor("RRR"));
  await expect(arcade.liveRegion).toContainText("Trapped");
  await arcade.button("Undo to the last way out").click();
  await expectState(arcade, { moves: 1, assisted: true });
  await expect(message(arcade)).not.toContainText("Trapped");
  await arcade.press(...keysFor("DDRRR"));
  await expectState(arcade, { status: "won" });
});

test("F and Esc keep the run", async ({ arcade }) => {
  await arcade.open("game=maze&level=2");
  await arcade.press(...keysFor("RRR"), "f");
  await expect(sheet(arcade)).toHaveAccessibleName("Set up Maze treasure");
  await arcade.press("Escape", "ArrowDown", "Escape");
  await arcade.button("Continue").click();
  await arcade.press("ArrowDown");
  await expectState(arcade, { steps: 5, score: 20, assisted: false });
});

test("the thinnest and the largest maze open, with about a thousand cells in the page", async ({ arcade }) => {
  for (const size of ["rows=5&cols=999", "rows=999&cols=999"]) {
    await arcade.open(`game=maze&seed=1&${size}`);
    await arcade.press("ArrowRight");
    await expectPainted(arcade, [2, 2], "serpent");
    expect(await arcade.element.locator("[role=gridcell]").count()).toBeLessThanOrEqual(1000);
  }
});
