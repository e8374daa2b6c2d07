const { MINES, TWO_PLAYERS, expect, expectPainted, expectState, message, sheet, test } = require("./support/play.js");

/** A tall page that hears keys as mdBook does, whether or not their default was prevented. */
async function hostWithShortcuts(arcade, options) {
  await arcade.host(
    `<glass-arcade ${options}></glass-arcade><a href="#after">After</a><div style="height: 3000px"></div>`,
  );
  await arcade.element.evaluate((element) => {
    window.heard = [];
    document.addEventListener("keydown", (event) => window.heard.push(event.code));
    element.focus();
  });
  return () => arcade.page.evaluate(() => window.heard.splice(0).filter((code) => !/^(Control|Alt|Meta)/.test(code)));
}

const focusedCell = (arcade) => arcade.element.locator("[role=gridcell]:focus");

test("the host hears none of the game's keys, and all of the others", async ({ arcade, page }) => {
  const heard = await hostWithShortcuts(arcade, 'game="mines" preset="beginner"');
  await arcade.press("s", "ArrowRight", "p", "p", "f", "Escape", "Space");
  for (let repeats = 0; repeats < 12; repeats++) await page.keyboard.down("ArrowDown");
  expect(await heard()).toEqual([]);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await arcade.press("x", "Control+k", "Alt+w", "Meta+d");
  expect(await heard()).toEqual(["KeyX", "KeyK", "KeyW", "KeyD"]);
  await expect(focusedCell(arcade)).toHaveAccessibleName(/row 9, column 2/);
  await page.getByRole("link").focus();
  await arcade.press("j");
  expect(await heard()).toEqual(["KeyJ"]);
  await expectState(arcade, { moves: 1 });
});

test("a text box keeps its keys from the game and from the host", async ({ arcade }) => {
  const heard = await hostWithShortcuts(arcade, 'game="maze" level="1"');
  await arcade.play("right");
  const box = await arcade.typedBox();
  await box.focus();
  await arcade.press("d", "f", "Space", "ArrowLeft");
  await expect(box).toHaveValue("df ");
  expect(await heard()).toEqual([]);
  await arcade.press("Control+z", "Escape");
  await expectState(arcade, { moves: 1, assisted: false });
});

test("the game goes by a key's place, and shortcuts by its letter", async ({ arcade, page }) => {
  await arcade.open(MINES);
  const session = await page.context().newCDPSession(page);
  const press = (code, key, modifiers) =>
    session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key, modifiers });
  const CONTROL = 2;
  await press("KeyS", "Process");
  await press("KeyJ", "Process");
  await expectState(arcade, { board: expect.arrayContaining(["F...."]) });
  // On AZERTY, Z is where W would be.
  await press("KeyW", "z");
  await expect(focusedCell(arcade)).toHaveAccessibleName(/row 1, column 1/);
  await press("KeyW", "z", CONTROL);
  await expectState(arcade, { moves: 0 });
});

test("the board is one stop for Tab, which always leaves", async ({ arcade, page }) => {
  await hostWithShortcuts(arcade, 'game="tictactoe"');
  await arcade.press("Tab");
  await expect(focusedCell(arcade)).toHaveCount(0);
  await arcade.press("Shift+Tab");
  await expectPainted(arcade, [1, 1], "focus");
  await arcade.press("t", "Tab", "Tab", "Tab", "Tab");
  await expect(page.getByRole("link")).toBeFocused();
});

test("the keys play on after a click on a button, on text or on a sheet", async ({ arcade }) => {
  await arcade.open(TWO_PLAYERS);
  await message(arcade).click();
  await arcade.press("Enter");
  await arcade.button("Help").click();
  await arcade.button("Close").click();
  await arcade.press("Space");
  await expect(message(arcade)).toContainText("There is already an X");
  await arcade.button("Undo").focus();
  await arcade.press("ArrowDown", "Enter");
  await expectState(arcade, { moves: 2 });
  await arcade.button("New game").press("Enter");
  await expectPainted(arcade, [1, 1], "focus");
  await arcade.press("Enter");
  await expectState(arcade, { moves: 1 });
});

test("a sheet opened by key gives the focus back to its button", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.button("Settings").press("Enter");
  await expect(sheet(arcade)).toBeFocused();
  await arcade.press("Escape");
  await expect(arcade.button("Settings")).toBeFocused();
});
