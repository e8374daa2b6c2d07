const { SMALL_SNAKE, TWO_PLAYERS, expect, keysFor, test } = require("./support/play.js");
const { takeTime } = require("./support/time.js");

// These players are blind: they know only roles, labels and the live region, and use only keys.

/** Each cell as `{ row, col, says }`. */
async function readGrid(arcade) {
  const labels = await arcade.element
    .getByRole("grid")
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.map(readLabel);
}

function readLabel(label) {
  const [, row, col, says] = label.match(/^row (\d+), column (\d+): (.+)$/);
  return { row: Number(row), col: Number(col), says };
}

const hear = (arcade) => arcade.liveRegion.textContent();

async function playAt(arcade, { row, col }, key) {
  const here = readLabel(await arcade.element.locator(":focus").getAttribute("aria-label"));
  const leg = (by, back, on) => (by < 0 ? back : on).repeat(Math.abs(by));
  await arcade.press(...keysFor(leg(row - here.row, "U", "D") + leg(col - here.col, "L", "R")), key);
}

test("Minesweeper is won by reasoning from the labels", async ({ arcade }) => {
  await arcade.open("game=mines&rows=7&cols=7&mines=6&start=no-guess&seed=3");
  await expect(arcade.element.getByRole("grid")).toHaveAccessibleName("Minesweeper board");
  await playAt(arcade, { row: 4, col: 4 }, "k");
  await expect(arcade.liveRegion).toHaveText(/^Opened \d+ cells. At row 4, column 4: 0 mines nearby.$/);
  await arcade.press("r");
  await expect(arcade.liveRegion).toContainText(/1 up, 1 left: \d mines? nearby/);
  while (!(await hear(arcade)).startsWith("Cleared!")) {
    const cells = await readGrid(arcade);
    const moves = cells.flatMap((cell) => {
      const around = cells.filter(({ row, col }) => Math.abs(row - cell.row) <= 1 && Math.abs(col - cell.col) <= 1);
      const hidden = around.filter(({ says }) => says === "hidden");
      const missing = Number.parseInt(cell.says, 10) - around.filter(({ says }) => says === "flag").length;
      if (hidden.length === 0) return [];
      return missing === 0 ? [[cell, "k"]] : missing === hidden.length ? [[hidden[0], "j"]] : [];
    });
    expect(moves.length).toBeGreaterThan(0);
    await playAt(arcade, ...moves[0]);
  }
});

test("Snake is won by going round and round at the speed step", async ({ arcade }) => {
  test.slow();
  await arcade.open(SMALL_SNAKE);
  await expect(arcade.liveRegion).toContainText(/Head at row 3, column 6, going left. Open: .*left.*\. Food: \d/);
  const lap = keysFor("LLLLURRRRRRRRULLLLLLLLLDDDRRRRRRRRRULLLL");
  while (!(await hear(arcade)).includes("You filled the field!")) {
    expect(await hear(arcade)).toMatch(/Open: |No way is open/);
    await arcade.press(...lap);
  }
  expect((await readGrid(arcade)).filter(({ says }) => says === "body")).toHaveLength(39);
});

test("Tic-tac-toe is won against the computer", async ({ arcade }) => {
  await arcade.open("game=tictactoe&opponent=random&seed=1");
  while (!(await hear(arcade)).startsWith("You win!")) {
    const free = (await readGrid(arcade)).find(({ says }) => says === "empty");
    await playAt(arcade, free, "Enter");
    await expect(arcade.liveRegion).toContainText(
      new RegExp(`^X at row ${free.row}, column ${free.col}. O at row|line`),
    );
    if (/computer wins|A draw/.test(await hear(arcade))) await arcade.press("n");
  }
  await arcade.press("Tab");
  await expect(arcade.button("Play again")).toBeFocused();
});

test("the maze is won by the labels and the open ways", async ({ arcade }) => {
  await arcade.open("game=maze&rows=9&cols=11&seed=1");
  const cells = await readGrid(arcade);
  const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
  const routeFrom = (cell, before) => {
    if (cell.says === "exit") return [];
    for (const [way, [down, right]] of Object.entries(WAYS)) {
      const next = cells.find(({ row, col }) => row === cell.row + down && col === cell.col + right);
      const rest = next && next !== before && next.says !== "wall" && routeFrom(next, cell);
      if (rest) return [way, ...rest];
    }
  };
  for (const way of routeFrom(cells.find(({ says }) => says === "leading head"))) {
    expect(await hear(arcade)).toMatch(new RegExp(`Open: [^.]*${way}.*Exit: `));
    await arcade.press(...keysFor(way[0].toUpperCase()));
  }
  await expect(arcade.liveRegion).toContainText("You got out!");
});

test("a running snake is not read out at each tick", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open("game=snake&seed=1&speed=1");
  const before = await hear(arcade);
  await arcade.press("ArrowLeft");
  await pass(1100);
  expect(await hear(arcade)).toBe(before);
  await expect(arcade.cell(10, 15)).toBeFocused();
  await arcade.press("Space");
  await expect(arcade.liveRegion).toContainText("Paused. Head at row 10, column 10");
});

test("a cell can be activated without a pointer, and the board had as text", async ({ arcade }) => {
  await arcade.open(TWO_PLAYERS);
  await arcade.cell(2, 3).evaluate((cell) => cell.click());
  await arcade.press("t");
  await expect(arcade.element.getByRole("textbox", { name: "Board as text" })).toHaveValue("...\n..X\n...");
});
