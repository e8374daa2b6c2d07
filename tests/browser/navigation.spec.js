const {
  MINES,
  TRAP,
  expect,
  expectPainted,
  expectState,
  keysFor,
  message,
  reload,
  sheet,
  test,
} = require("./support/play.js");

const card = (arcade, name) => arcade.element.getByRole("group", { name });

test("the address follows the game, and Back and Forward work", async ({ arcade, page }) => {
  await arcade.open("theme=dark");
  await card(arcade, "Tic-tac-toe").getByRole("button", { name: "Play" }).click();
  await expect(page).toHaveTitle(/Tic-tac-toe/);
  await arcade.button("New game").click();
  const { seed, board } = await arcade.play("2 2");
  await expect(page).toHaveURL(new RegExp(`game=tictactoe.*seed=${seed}.*theme=dark`));
  await page.goBack();
  await expect(card(arcade, "Tic-tac-toe").getByRole("button", { name: "Continue" })).toBeVisible();
  await expect(page).toHaveTitle("Glass Arcade");
  await page.goForward();
  await expectState(arcade, { seed, board, assisted: false });
  await arcade.button("Menu").click();
  await arcade.button("Continue").click();
  await expectState(arcade, { seed, board, assisted: false });
});

test("a link without a seed takes up only a game of its own set-up", async ({ arcade }) => {
  await arcade.open("game=maze&level=1");
  await arcade.press("ArrowRight");
  await arcade.open("game=maze&level=1");
  await arcade.press(...keysFor("RRDDRRR"), "n", "ArrowRight");
  await expectState(arcade, { steps: 1, board: expect.arrayContaining(["#########"]) });
  await arcade.open("game=maze&level=1");
  await expectState(arcade, { steps: 0, board: expect.arrayContaining(["#######"]) });
});

test("a bad address says what is allowed, and leads to the menu", async ({ arcade }) => {
  await arcade.open("game=mines&rows=9&cols=9&mines=81&utm_source=mail");
  await expect(arcade.element.getByRole("alert")).toContainText("from 1 to 80");
  await arcade.press("Enter");
  await expect(card(arcade, "Snake")).toBeVisible();
});

const BAD_FORMS = [
  [MINES, "Custom", { Rows: "0" }, /rows=0.*from 2 to 255/],
  [MINES, "Custom", { Rows: "9", Columns: "9", Mines: "9999" }, /mines=9999.*from 1 to 80/],
  [MINES, "Opens an area", { Rows: "9", Columns: "9", Mines: "73" }, /mines=73.*from 1 to 72/],
  [TRAP, "Free play", { Rows: "20" }, /rows=20.*odd number from 5 to 999/],
  [TRAP, "Free play", { Rows: "5", Columns: "5", Food: "50" }, /food=50.*from 0 to 7/],
];

test("a form refuses bad input and leaves the game untouched", async ({ arcade }) => {
  for (const [query, move] of [
    [MINES, "1 5"],
    [TRAP, "right"],
  ]) {
    await arcade.open(query);
    const { board } = await arcade.play(move);
    await arcade.button("Set up").click();
    for (const [, choice, fields, complaint] of BAD_FORMS.filter(([game]) => game === query)) {
      await sheet(arcade).getByRole("radio", { name: choice }).check();
      for (const [name, value] of Object.entries(fields))
        await sheet(arcade).getByRole("spinbutton", { name }).fill(value);
      await arcade.press("Enter");
      await expect(sheet(arcade).getByRole("alert")).toContainText(complaint);
    }
    await arcade.button("Close").click();
    await expectState(arcade, { board, moves: 1, assisted: false });
  }
});

test("a form starts the game that it describes, and the menu remembers it", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.button("Set up Snake").click();
  await sheet(arcade).getByLabel("Rows").fill("6");
  await sheet(arcade).getByRole("radio", { name: "Step" }).check();
  await sheet(arcade).getByLabel("Seed").fill("class 7/b");
  await arcade.button("Start").click();
  await arcade.press("ArrowUp");
  await expectState(arcade, { seed: "class 7/b", moves: 1 });
  await arcade.press("Escape");
  await card(arcade, "Snake").getByRole("button", { name: "Play" }).click();
  await expect(page).toHaveURL(/rows=6.*speed=step/);
});

test("moves are typed as people type, and bad ones are explained", async ({ arcade, page }) => {
  const type = async (text) => {
    await page.keyboard.insertText(text);
    await arcade.press("Enter");
  };
  await arcade.open(MINES);
  await (await arcade.typedBox()).click();
  await type("abc");
  await expect(message(arcade)).toContainText(/“abc” is not a move.*ROW COL/);
  await type("99 99");
  await expect(message(arcade)).toContainText("Rows run from 1 to 5");
  for (const text of [" FLAG  (3, 3) ", "１，５", "undo", "redo", "5,1"]) await type(text);
  await expectState(arcade, { status: "won", moves: 3 });
});

test("the chosen language and theme apply at once, and last", async ({ arcade, page }) => {
  await arcade.open(MINES);
  await arcade.play("1 5");
  await arcade.button("Settings").click();
  await sheet(arcade).getByRole("radio", { name: "Dark" }).check();
  await sheet(arcade).getByRole("radio", { name: "简体中文" }).check();
  await arcade.press("Escape");
  await expect(arcade.cell(1, 1)).toHaveAccessibleName(/行/);
  await expectPainted(arcade, [1, 1], "tile");
  await reload(arcade);
  await expect(page).toHaveTitle(/扫雷/);
  await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", "dark");
});
