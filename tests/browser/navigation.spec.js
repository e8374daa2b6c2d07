const { MINES, expect, expectPainted, expectState, message, reload, sheet, test } = require("./support/play.js");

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

test("Back closes a dialog first, also after a reload, and Forward is not taken for it", async ({ arcade, page }) => {
  await arcade.open();
  await card(arcade, "Tic-tac-toe").getByRole("button", { name: "Play" }).click();
  const { seed, board } = await arcade.play("2 2");
  await reload(arcade);
  await arcade.button("Settings").click();
  await expect(sheet(arcade)).toBeVisible();
  await page.goBack();
  await expect(sheet(arcade)).toHaveCount(0);
  await expect(page).toHaveURL(/game=tictactoe/);
  await expectState(arcade, { seed, board });

  await page.goBack();
  await arcade.button("About").click();
  await expect(sheet(arcade)).toBeVisible();
  await page.goForward();
  await expectState(arcade, { seed, board });
});

test("a bad address says what is allowed, and leads to the menu", async ({ arcade }) => {
  await arcade.open("game=mines&rows=9&cols=9&mines=81&utm_source=mail");
  await expect(arcade.element.getByRole("alert")).toContainText("from 1 to 80");
  await arcade.press("Enter");
  await expect(card(arcade, "Snake")).toBeVisible();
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
    await arcade.press("Control+A");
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
