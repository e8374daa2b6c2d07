const {
  MINES,
  centreOf,
  clickCells,
  endPanel,
  expect,
  expectPainted,
  expectState,
  expectUnpainted,
  figure,
  hitAMine,
  keysFor,
  message,
  setHidden,
  sheet,
  test,
} = require("./support/play.js");
const { takeTime } = require("./support/time.js");

async function winByPeeking(arcade) {
  const shown = await hitAMine(arcade);
  await arcade.element.evaluate(async (element, shown) => {
    await element.play("undo");
    for (const [row, cells] of shown.entries()) {
      for (const [col, cell] of [...cells].entries()) {
        if (cell === "." && element.state.board[row][col] === ".") await element.play(`${row + 1} ${col + 1}`);
      }
    }
  }, shown);
}

test("clicks flag, flood over a wrong flag and win", async ({ arcade }) => {
  await arcade.open(MINES);
  await expectPainted(arcade, [1, 4], "tile");
  await arcade.cell(1, 4).click({ button: "right" });
  await arcade.cell(1, 1).click({ modifiers: ["Control"] });
  await expectPainted(arcade, [1, 4], "flag");
  await expect(figure(arcade, "Mines left")).toHaveText("1");
  await clickCells(arcade, [1, 1]);
  await expect(message(arcade)).toContainText("Take the flag off first");

  await clickCells(arcade, [1, 5]);
  await expect(figure(arcade, "Mines left")).toHaveText("2");
  await expectUnpainted(arcade, [1, 4], "flag");
  await expectPainted(arcade, [2, 2], "number-2");
  await clickCells(arcade, [5, 1]);
  await expectState(arcade, { status: "won", assisted: false, moves: 4 });
  await expect(endPanel(arcade)).toContainText(/Cleared!.*Time.*3BV.*3BV\/s.*Efficiency.*A new personal best/);
});

test("keys lose by a chord, which the panel explains, and a win after a restart is assisted", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.press("d", "k", "s", "a", "j", "ArrowUp", "ArrowRight", "k");
  await expectState(arcade, { status: "lost", assisted: false });
  await expect(endPanel(arcade)).toContainText("The flag at row 2, column 1 was wrong");
  await expect(arcade.cell(2, 1)).toHaveAccessibleName(/wrong flag/);
  await expectPainted(arcade, [1, 1], "flag");
  await expectPainted(arcade, [3, 3], "dark");

  await arcade.choose("Restart");
  await expectUnpainted(arcade, [3, 3], "dark");
  await arcade.press(...keysFor("RRR"), "Enter", ...keysFor("DDDDLLLL"), "Space");
  await expectState(arcade, { status: "won", assisted: true });
  await expect(endPanel(arcade)).toContainText("An assisted game sets no personal best");
});

test("a reveal happens on release, so sliding off cancels it", async ({ arcade, page }) => {
  await arcade.open(MINES);
  const [mine, beside] = [await centreOf(arcade.cell(1, 1)), await centreOf(arcade.cell(1, 2))];
  await page.mouse.move(mine.x, mine.y);
  await page.mouse.down();
  await page.mouse.move(beside.x, beside.y);
  await page.mouse.up();
  expect((await arcade.state()).moves).toBe(0);
});

test("the clock starts at the first reveal, and a pause stops it and hides the board", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open(MINES);
  await arcade.press("j");
  await pass(5000);
  await clickCells(arcade, [1, 5]);
  await pass(2100);
  await expect(figure(arcade, "Time")).toHaveText("2 s");
  await arcade.press("p");
  await pass(60_000);
  await expectUnpainted(arcade, [2, 2], "number-2");
  await expect(arcade.cell(2, 2)).toHaveAccessibleName("row 2, column 2: Paused");
  await arcade.press("t");
  await expect(sheet(arcade)).toBeVisible();
  await expect(sheet(arcade).getByRole("textbox")).toHaveCount(0);
  await arcade.press("Escape", "p");
  await expectPainted(arcade, [2, 2], "number-2");

  await setHidden(page, true);
  await pass(60_000);
  await setHidden(page, false);
  await expect(arcade.button("Continue").first()).toBeVisible();
  expect(Math.round((await arcade.state()).millis / 100)).toBe(21);
});

test("a win offers the next level, a loss a new board, and level 7 no guessing", async ({ arcade, page }) => {
  await arcade.open("game=mines&level=6&seed=1");
  await hitAMine(arcade);
  await expect(endPanel(arcade).getByRole("button").first()).toHaveText("Play again");
  await expect(arcade.button("Play without guessing")).toHaveCount(0);
  await arcade.button("Play again").click();
  await expectState(arcade, { level: 6, minesLeft: 110, moves: 0, seed: expect.not.stringMatching(/^1$/) });

  await winByPeeking(arcade);
  await expect(arcade.button("Play without guessing")).toBeVisible();
  await arcade.press("n");
  await expectState(arcade, { level: 7, minesLeft: 130, assisted: false });
  await hitAMine(arcade);
  await arcade.button("Play without guessing").click();
  await expect(page).toHaveURL(/level=7&start=no-guess/);
  await arcade.button("More").click();
  await arcade.element.getByRole("switch", { name: "No guessing", checked: true }).click();
  await expect(page).toHaveURL(/level=7&start=safe/);
  await arcade.button("Menu").click();
  await expect(arcade.button("Campaign · Level 7")).toBeVisible();
});

test("winning level 31 ends the campaign", async ({ arcade }) => {
  await arcade.open("game=mines&level=31&seed=1");
  await winByPeeking(arcade);
  await expect(endPanel(arcade)).toContainText("You won the whole campaign!");
  await expect(arcade.button("Next level")).toHaveCount(0);
});

test("a no-guess board that cannot be made is refused", async ({ arcade }) => {
  await arcade.open("game=mines&rows=2&cols=9&mines=3&start=no-guess");
  await clickCells(arcade, [1, 1]);
  await expect(message(arcade)).toContainText("always forces a guess");
  expect((await arcade.state()).moves).toBe(0);
});
