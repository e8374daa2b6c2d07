const fs = require("node:fs");
const path = require("node:path");
const {
  MINES,
  TWO_PLAYERS,
  clickCells,
  endPanel,
  expect,
  expectPainted,
  expectState,
  expectUnpainted,
  hitAMine,
  sheet,
  test,
} = require("./support/play.js");
const { takeTime } = require("./support/time.js");

const DATA = path.join(__dirname, "../data");
const box = (arcade, name) => sheet(arcade).getByRole("textbox", { name, exact: true });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Follows a link as someone else would, with nothing stored. */
async function followAsStranger(arcade, link) {
  await arcade.host("");
  await arcade.page.evaluate(() => localStorage.clear());
  await arcade.page.goto(link);
  await arcade.ready();
}

async function paste(arcade, text) {
  await arcade.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await arcade.press("Control+v");
}

test("a replay plays, pauses, steps, scrubs and changes speed, and leaves the game alone", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  const scrubber = arcade.element.getByRole("slider");
  await arcade.open(TWO_PLAYERS);
  const { board } = await arcade.play("1 1", "2 1", "1 2", "2 2", "1 3");
  await pass(50);
  await arcade.choose("Replay");
  await expectUnpainted(arcade, [1, 1], "cross");
  await arcade.button("Step").click();
  await expectPainted(arcade, [1, 1], "cross");
  await arcade.button("Play").click();
  await pass(700);
  await arcade.button("Pause").click();
  await pass(5000);
  await expect(scrubber).toHaveAttribute("aria-valuetext", "Move 3 of 5");
  await arcade.press("ArrowLeft");
  await expect(arcade.liveRegion).toContainText("Move 2 of 5");
  await scrubber.fill("0");
  await expectUnpainted(arcade, [1, 1], "cross");
  await arcade.element.getByRole("radio", { name: "16×" }).check();
  await arcade.button("Play").click();
  await pass(300);
  await expect(scrubber).toHaveValue("5");
  await arcade.press("Escape");
  await expect(endPanel(arcade)).toBeVisible();
  await expectState(arcade, { board, assisted: false });
});

test("one link gives the same board, and the other the whole game", async ({ arcade }) => {
  await arcade.open("game=mines&preset=beginner");
  const opened = await arcade.play("4 6");
  await hitAMine(arcade);
  const ended = await arcade.state();
  await arcade.choose("Share");
  const sameBoard = await box(arcade, "Link to the same board").inputValue();
  const wholeGame = await box(arcade, "Link to the whole game").inputValue();
  expect(wholeGame).toContain("#record=");
  await followAsStranger(arcade, sameBoard);
  await expectState(arcade, { board: opened.board, moves: 0, assisted: false });
  await followAsStranger(arcade, wholeGame);
  await expectState(arcade, ended);
  await followAsStranger(arcade, wholeGame.slice(0, -12));
  await expect(arcade.element.getByRole("alert")).toContainText("cut off");
});

test("a copied position can be pasted for analysis, and a saved record opened", async ({ arcade, page }) => {
  await arcade.open(MINES);
  const { board } = await arcade.play("1 5");
  await arcade.choose("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button("Save as a file").click()]);
  await arcade.button("Copy").last().click();
  await expect(arcade.element.getByRole("alert")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^5x5x3\nH1000\n/);
  await arcade.press("Escape", "Control+v");
  await expect(arcade.cell(5, 1)).toHaveAccessibleName(/% chance of a mine/);
  await arcade.press("Escape");
  await expectState(arcade, { board });

  await arcade.press("Escape");
  await arcade.choose("Open a board");
  await sheet(arcade)
    .getByLabel("Choose a file")
    .setInputFiles(await download.path());
  await expectState(arcade, { board, moves: 1 });
});

test("a board file opens from the picker, by drop and by paste", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.choose("Open a board");
  await sheet(arcade).getByLabel("Choose a file").setInputFiles(path.join(DATA, "beginner.mbf"));
  await expectState(arcade, { game: "mines", minesLeft: 10 });
  const layout = page.url().split("#")[1];

  await arcade.press("Escape");
  await paste(arcade, fs.readFileSync(path.join(DATA, "beginner.mbf.txt"), "utf8"));
  await expect(page).toHaveURL((address) => address.hash === `#${layout}`);

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(DATA, "beginner.mine")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  await expect(arcade.element.getByRole("gridcell", { name: /chance of a mine/ }).first()).toBeAttached();
});

test("a board that cannot be read says why, and a position asks for its mine count", async ({ arcade }) => {
  await arcade.open(TWO_PLAYERS);
  await clickCells(arcade, [1, 1]);
  await paste(arcade, "*..\n..\n.*.");
  await expect(sheet(arcade).getByRole("alert")).toContainText(/line 2/i);
  await expect(box(arcade, "Board or record")).toHaveValue("*..\n..\n.*.");
  await box(arcade, "Board or record").fill("1..\n...\n...");
  await arcade.button("Open").click();
  await expect(sheet(arcade).getByRole("alert")).toContainText("how many mines");
  await sheet(arcade).getByRole("spinbutton").fill("1");
  await arcade.button("Open").click();
  await expect(arcade.cell(2, 2)).toHaveAccessibleName(/33% chance/);
  await expectState(arcade, { game: "tictactoe", moves: 1, assisted: false });
});
