const {
  MINES,
  TRAP,
  TWO_PLAYERS,
  clickCells,
  endPanel,
  expect,
  expectState,
  hitAMine,
  keysFor,
  message,
  reload,
  sheet,
  test,
} = require("./support/play.js");
const { takeTime } = require("./support/time.js");

test("a hint explains itself, marks its cells and takes the cursor there", async ({ arcade }) => {
  await arcade.open(MINES);
  await clickCells(arcade, [1, 5]);
  await arcade.press("h");
  await expectState(arcade, { assisted: true, hint: { certain: true } });
  const { hint } = await arcade.state();
  await expect(message(arcade)).toHaveText(hint.text);
  await expect(arcade.liveRegion).toHaveText(hint.text);
  const cell = hint.move.match(/\d+/g);
  await expect(arcade.cell(...cell)).toBeFocused();
  await expect(arcade.cell(...cell)).toHaveAccessibleName(/suggested|keep off/);
});

test("the hint says when only the mine count solves a position", async ({ arcade }) => {
  await arcade.open("game=mines&board=..*../..*..&at=1,1");
  await arcade.play("flag 1 3", "flag 2 3");
  await arcade.button("Hint").click();
  await expect(message(arcade)).toContainText("This needs the mine count");
});

test("the overlays judge each cell, and follow the game", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.choose("Chances");
  await expect(message(arcade)).toContainText("Each unmarked cell has 12.0%");
  await clickCells(arcade, [1, 5]);
  await expect(arcade.cell(3, 3)).toHaveAccessibleName(/100% chance of a mine/);
  await arcade.choose("Chances");
  await expect(arcade.cell(3, 3)).toHaveAccessibleName("row 3, column 3: hidden");
  await expectState(arcade, { assisted: true });

  await arcade.open(TWO_PLAYERS);
  await arcade.play("1 1");
  await arcade.choose("Outcomes");
  await expect(arcade.cell(2, 2)).toHaveAccessibleName(/draws/);
  await expect(arcade.cell(3, 3)).toHaveAccessibleName(/loses/);
});

test("the autopilot can be taken over, and fast-forwarded until it fills the field", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open("game=snake&seed=1&rows=6&cols=10&speed=1&walls=wrap");
  await arcade.choose("Autopilot");
  await pass(1100, 20);
  await expect(message(arcade)).toContainText(/sure to fill the field/);
  await expectState(arcade, { moves: 5, assisted: true });
  const [[row], [neckRow]] = (await arcade.state()).body;
  await arcade.press(row === neckRow ? "ArrowUp" : "ArrowLeft");
  await expect(arcade.button("Fast-forward")).toHaveCount(0);
  await pass(100);
  await expectState(arcade, { moves: 6 });

  await arcade.choose("Restart");
  await arcade.choose("Autopilot");
  await arcade.button("Fast-forward").click();
  await pass(15_000, 15);
  await expect(endPanel(arcade)).toContainText("You filled the field!");
});

test("the built-in players clear a board and show a puzzle, for one star", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open("game=mines&preset=beginner&start=no-guess&seed=1");
  await arcade.choose("Autoplay");
  await pass(20_000, 10);
  await expectState(arcade, { status: "won", assisted: true });

  await arcade.open("game=maze&level=3");
  await arcade.choose("Show me");
  await pass(4000, 15);
  await expectState(arcade, { status: "won", score: 40, steps: 11, assisted: true });
  await arcade.button("Menu").click();
  await expect(arcade.element.getByRole("group", { name: "Maze treasure" })).toContainText("passed, 1 star");
});

test("assist=off removes everything that assists", async ({ arcade }) => {
  const helps = arcade.element.getByRole("button", { name: /Undo|Redo|Hint|Restart|Autoplay|Show me|Chances/ });
  await arcade.open(`${MINES}&assist=off`);
  await clickCells(arcade, [1, 5]);
  await expect(helps).toHaveCount(0);
  await arcade.press("h", "Control+z");
  for (const command of ["undo", "restart", "hint"]) {
    await (await arcade.typedBox()).fill(command);
    await arcade.press("Enter");
    await expect(message(arcade)).toContainText("Help is switched off");
  }
  await arcade.choose("Open a board");
  await sheet(arcade).getByLabel("Board or record").fill("2x2x1\n1H\nHH");
  await arcade.button("Open").click();
  await expect(sheet(arcade).getByRole("alert")).toContainText("Help is switched off");
  await expectState(arcade, { moves: 1, assisted: false });

  await arcade.open(`${TRAP}&assist=off`);
  await arcade.press(...keysFor("RR"));
  await expect(message(arcade)).toContainText("Trapped");
  // A maze that is written out hides nothing, so its Restart is a fresh try and no help.
  await expect(helps).toHaveText(["Restart"]);
});

test("a second try at a board is assisted, whether it comes by seed, by link or by record", async ({
  arcade,
  page,
}) => {
  await arcade.open("game=mines&preset=beginner&seed=1&assist=off");
  await arcade.play("5 5");
  const early = await arcade.record();
  await hitAMine(arcade);
  await reload(arcade);
  await expectState(arcade, { status: "lost", assisted: false });

  await arcade.press("f");
  await sheet(arcade).getByLabel("Seed").fill("1");
  await arcade.press("Enter");
  await expectState(arcade, { moves: 0, assisted: true });
  await arcade.open("game=mines&preset=beginner&seed=1&at=5,5");
  await expectState(arcade, { moves: 0, assisted: true });

  await page.goto(`${arcade.site.url}#record=${early}`);
  await arcade.ready();
  expect(await arcade.record()).toContain(".a0.");
  const { board } = await arcade.state();
  const row = board.findLastIndex((cells) => cells.includes("."));
  expect((await arcade.play(`flag ${row + 1} ${board[row].indexOf(".") + 1}`)).assisted).toBe(true);
});
