const {
  TWO_PLAYERS,
  clickCells,
  expect,
  expectPainted,
  expectState,
  expectUnpainted,
  figure,
  keysFor,
  message,
  outwaitGuard,
  test,
} = require("./support/play.js");

const tally = (arcade, labels) => Promise.all(labels.map((label) => figure(arcade, label).textContent()));

test("a line made with the ninth move wins, and a further click is refused", async ({ arcade }) => {
  await arcade.open(TWO_PLAYERS);
  await clickCells(arcade, [1, 1], [1, 2], [1, 2]);
  await arcade.page.mouse.move(0, 0);
  await expect(message(arcade)).toContainText("There is already an O");
  await expectPainted(arcade, [1, 1], "cross");
  await expectPainted(arcade, [1, 2], "nought");
  await clickCells(arcade, [1, 3], [2, 1], [2, 2], [2, 3], [3, 2], [3, 1], [3, 3]);
  await outwaitGuard(arcade);
  await clickCells(arcade, [3, 3]);
  await expectState(arcade, { status: "won", winner: "X", moves: 9 });
  await expectPainted(arcade, [2, 2], "text");
  await expect(message(arcade)).toContainText("The game is over");
});

test("keys lose to the computer, and undo takes back both moves", async ({ arcade }) => {
  await arcade.open("game=tictactoe&seed=1&opponent=best");
  await arcade.press("Enter");
  await expectPainted(arcade, [2, 2], "nought");
  await arcade.press("Control+z");
  await expectState(arcade, { board: ["...", "...", "..."], assisted: true });
  await expectUnpainted(arcade, [2, 2], "nought");
  await arcade.press("Control+Shift+Z", "ArrowRight", "Enter", ...keysFor("DL"), "Enter");
  await expectState(arcade, { status: "lost", board: ["XXO", "XO.", "O.."] });
  expect(await tally(arcade, ["You", "Draws", "Computer"])).toEqual(["0", "0", "1"]);
});
