// What the arcade has to say can be seen without scrolling, on the smallest phones.
const { TRAP, endPanel, expect, message, test } = require("./support/play.js");

const PHONES = [
  [320, 568],
  [568, 320],
  [390, 720],
  [844, 390],
];
const NO_GUESS = "game=mines&preset=intermediate&start=no-guess&seed=z2&at=8,8";
const CORNERS = "game=mines&seed=1&board=*../.../..*";

/** Each kind of message: a game, the moves that bring it, and where it is. */
const KINDS = {
  "the first advice": ["game=maze&level=1", [], message],
  "a refusal": ["game=maze&level=2", ["up"], message],
  "a move that cannot be read": [NO_GUESS, ["5 x"], message],
  "a hint in Minesweeper": [NO_GUESS, ["hint"], message],
  "a hint in Snake": ["game=snake&seed=1&speed=step", ["hint"], message],
  "a hint in Tic-tac-toe": ["game=tictactoe&seed=1", ["1 1", "hint"], message],
  "a hint in the maze": ["game=maze&level=2", ["hint"], message],
  "a trap": [TRAP, ["right", "right"], message],
  "a loss": [CORNERS, ["1 2", "flag 1 3", "1 2"], endPanel],
  "a win": ["game=maze&level=1", "right right right down down right right right".split(" "), endPanel],
  "a refusal after the end": [CORNERS, ["1 2", "1 1", "2 2"], message],
};

/** The words and buttons in an element that are off the screen, scrolled away or under something. */
function partsUnseen(locator) {
  return locator.evaluate((whole) => {
    const isSeen = (part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const isOnTop = (y) => whole.contains(whole.getRootNode().elementFromPoint((left + right) / 2, y));
      return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
    };
    return [...whole.querySelectorAll("h3, p, dd, button")].filter((part) => !isSeen(part)).map((it) => it.textContent);
  });
}

for (const [width, height] of PHONES) {
  test.describe(`on a phone of ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("each kind of message is in view and uncovered, beside a board that can be played", async ({ arcade }) => {
      for (const [kind, [query, moves, place]] of Object.entries(KINDS)) {
        await arcade.open(query);
        for (const move of moves) await arcade.play(move).catch(() => {});
        await expect(place(arcade)).toContainText(/\w/);
        await expect(place(arcade)).not.toContainText("Working");
        expect.soft(await partsUnseen(place(arcade)), kind).toEqual([]);
        const board = await arcade.element.locator(".board").boundingBox();
        expect.soft(Math.min(board.width, board.height), kind).toBeGreaterThanOrEqual(180);
      }
    });
  });
}
