const {
  SMALL_SNAKE,
  clickCells,
  endPanel,
  expect,
  expectPainted,
  expectState,
  expectUnpainted,
  figure,
  message,
  setHidden,
  test,
} = require("./support/play.js");
const { takeTime } = require("./support/time.js");

const head = async (arcade) => (await arcade.state()).body[0];
/** At speed 1, a tick is a quarter of a second. */
const SLOW = "game=snake&seed=1&speed=1";

test("it waits for a key, eats, and stops at the wall", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open(SLOW);
  await pass(3000);
  await expectPainted(arcade, [10, 15], "snake");
  await arcade.press("ArrowRight");
  await expect(message(arcade)).toContainText("cannot turn straight back");
  await arcade.press("w");
  await pass(4000, 30);
  await expectState(arcade, { status: "lost", moves: 10 });
  await expectPainted(arcade, [1, 15], "snake");
  await expectUnpainted(arcade, [10, 15], "snake");
  await expect(endPanel(arcade)).toContainText("The snake hit the wall");
});

test("clicks alone steer to the food, and then into the wall", async ({ arcade }) => {
  await arcade.open(SMALL_SNAKE);
  const { board } = await arcade.state();
  const row = board.findIndex((cells) => cells.includes("O"));
  const food = [row + 1, board[row].indexOf("O") + 1];
  await expectPainted(arcade, food, "food");
  for (let clicks = 0; clicks < 20 && (await arcade.state()).score === 0; clicks++) await clickCells(arcade, food);
  await expect(figure(arcade, "Length")).toHaveText("6");
  await expectPainted(arcade, food, "snake");
  while ((await arcade.state()).status === "playing") await clickCells(arcade, await head(arcade));
  await expect(endPanel(arcade)).toContainText("Game over");
});

test("Space, P, a hidden tab and a lost focus all pause, with no burst afterwards", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.host('<glass-arcade game="snake" speed="1" walls="wrap"></glass-arcade><input aria-label="Search">');
  await arcade.element.evaluate((element) => element.focus());
  await arcade.press("ArrowLeft");
  await pass(100);
  const ways = [
    () => arcade.press("Space"),
    () => arcade.press("p"),
    () => setHidden(page, true),
    () => page.getByLabel("Search").focus(),
  ];
  for (const pause of ways) {
    const { moves } = await arcade.state();
    await pause();
    await pass(100);
    expect(await pass(60_000)).toBe(0);
    await setHidden(page, false);
    await pass(1000);
    await expectState(arcade, { moves });
    await arcade.button("Continue").last().click();
    await pass(400);
    await expectState(arcade, { moves: moves + 1 });
  }
});
