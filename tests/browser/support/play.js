// What the tests of play share: small boards whose every cell is known, and ways to look at them.
const { expect, test: base } = require("./arcade.js");

/** Mines on the diagonal. The other two corners each open half of the board. */
const MINES = "game=mines&seed=1&board=*..../...../..*../...../....*";
const TWO_PLAYERS = "game=tictactoe&seed=1&opponent=human";
const SMALL_SNAKE = "game=snake&seed=1&rows=4&cols=10&speed=step";
/** Two meals to the right leave no way out. */
const TRAP = `game=maze&seed=1&board=${encodeURIComponent("#####/SOOO#/#.###/#...E/#####")}`;

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight", S: "Space" };

/** The keys for moves such as "RRDS". */
const keysFor = (letters) => [...letters].map((letter) => ARROWS[letter]);

/** The share of a cell's pixels on the canvas that have one of the theme's colours. */
function shareOf(arcade, [row, col], colour) {
  return arcade.cell(row, col).evaluate((cell, colour) => {
    const canvas = cell.closest(".board").querySelector("canvas");
    const [box, frame] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const ratio = canvas.width / frame.width;
    const side = Math.round(box.width * ratio);
    const copy = new OffscreenCanvas(side + 1, side).getContext("2d");
    copy.drawImage(canvas, Math.round((frame.x - box.x) * ratio), Math.round((frame.y - box.y) * ratio));
    copy.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${colour}`);
    copy.fillRect(side, 0, 1, 1);
    const [wanted] = new Uint32Array(copy.getImageData(side, 0, 1, 1).data.buffer);
    const pixels = new Uint32Array(copy.getImageData(0, 0, side, side).data.buffer);
    return pixels.filter((pixel) => pixel === wanted).length / pixels.length;
  }, colour);
}

const expectPainted = (arcade, cell, colour) =>
  expect.poll(() => shareOf(arcade, cell, colour), `${colour} at ${cell}`).toBeGreaterThan(0.01);

const expectUnpainted = (arcade, cell, colour) =>
  expect.poll(() => shareOf(arcade, cell, colour), `no ${colour} at ${cell}`).toBeLessThan(0.01);

const expectState = (arcade, fields) => expect.poll(() => arcade.state()).toMatchObject(fields);

async function clickCells(arcade, ...cells) {
  for (const cell of cells) await arcade.cell(...cell).click();
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A screen or a panel that has just appeared ignores some presses. This waits until it takes all. */
const outwaitGuard = (arcade) => arcade.page.waitForTimeout(750);

async function reload(arcade) {
  await arcade.page.reload();
  await arcade.ready();
}

const message = (arcade) => arcade.element.locator("[part=message]");
const endPanel = (arcade) => arcade.element.getByRole("region", { name: "Result" });
const sheet = (arcade) => arcade.element.getByRole("dialog");
const figure = (arcade, label) => arcade.element.locator(`[part=status] dt:text-is("${label}") + dd`);

/** Tells the page that its tab is hidden or shown, which a headless browser never does. */
function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Reveals hidden cells until one is a mine, and gives the board as it is then shown. */
function hitAMine(arcade) {
  return arcade.element.evaluate(async (element) => {
    while (element.state.status === "playing") {
      const { board } = element.state;
      const row = board.findIndex((cells) => cells.includes("."));
      await element.play(`${row + 1} ${board[row].indexOf(".") + 1}`);
    }
    return element.state.board;
  });
}

// Animation costs time and makes pixels uncertain. The tests of motion switch it on again.
const test = base.extend({ contextOptions: { reducedMotion: "reduce" } });

module.exports = {
  MINES,
  SMALL_SNAKE,
  TRAP,
  TWO_PLAYERS,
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
  outwaitGuard,
  reload,
  setHidden,
  sheet,
  test,
};
