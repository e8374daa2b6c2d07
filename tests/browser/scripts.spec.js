// The scripts that hold one game each, alone and together in a page.

const fs = require("node:fs");
const { GAMES } = require("../../scripts/games.js");
const { expect, test } = require("./support/arcade.js");
const { DIST } = require("./support/server.js");

const WHOLE = "glass-arcade.js";
const [MINES, SNAKE] = ["glass-arcade-mines.js", "glass-arcade-snake.js"];
const A_MINEFIELD = '<glass-arcade game="mines" preset="beginner" seed="1"></glass-arcade>';
const A_SNAKE = '<glass-arcade game="snake" speed="step" seed="1"></glass-arcade>';
const A_LESSON = '<glass-arcade lesson="flood-fill"></glass-arcade>';

const tags = (...scripts) => scripts.map((name) => `<script src="${name}"></script>`).join("");

/** Opens a page that has only the scripts in `body`. */
async function open({ page, site }, body) {
  const address = new URL(`scripts-${Object.keys(site.pages).length}.html`, site.url);
  site.pages[address.pathname] = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}`;
  await page.goto(address.href);
}

/** The compilation of the number `failing` fails. */
function countCompilations(page, failing = 0) {
  return page.addInitScript((failing) => {
    const { compile } = WebAssembly;
    window.compilations = 0;
    WebAssembly.compile = (bytes) => (++compilations === failing ? Promise.reject(new RangeError()) : compile(bytes));
  }, failing);
}

/** Each element's game, or null for another screen, or its error code. */
function outcomes(page) {
  const outcome = (element) =>
    element.ready.then(
      (state) => state?.game ?? null,
      (error) => error.code,
    );
  return page.evaluate(`Promise.all([...document.querySelectorAll("glass-arcade")].map(${outcome}))`);
}

async function minesRecord(arcade) {
  await arcade.host(A_MINEFIELD);
  await arcade.play("5 5");
  return arcade.record();
}

for (const game of GAMES) {
  test(`the script for ${game} plays it, and fetches nothing`, async ({ arcade, page, site }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await open(arcade, `${tags(`glass-arcade-${game}.js`)}<glass-arcade game="${game}" seed="1"></glass-arcade>`);
    const { hint } = await arcade.play("hint");
    expect(await arcade.play(hint.move)).toMatchObject({ game, moves: 1 });
    await expect(arcade.element.locator(".arcade")).toHaveCSS("font-size", "15px");
    expect(fetched.slice(1)).toEqual([`${site.url}glass-arcade-${game}.js`]);
  });

  test(`the script for ${game} has no pages, and no styles for lessons or teachers`, () => {
    const marks = ["arcade-call", "doctype", ".lesson-code", ".teacher-panel"];
    const marksIn = (name) => marks.filter((mark) => fs.readFileSync(`${DIST}/${name}`, "utf8").includes(mark));
    expect(marksIn(WHOLE)).toEqual(marks);
    expect(marksIn(`glass-arcade-${game}.js`)).toEqual([]);
  });
}

test("asked for something else, it names the script that has it", async ({ arcade, page }) => {
  const others = `${A_MINEFIELD}<glass-arcade record="${await minesRecord(arcade)}"></glass-arcade>`;
  await open(arcade, `${tags(SNAKE)}${others}${A_LESSON}<glass-arcade tool="builder"></glass-arcade>`);
  expect(await outcomes(page)).toEqual(Array(4).fill("other-script"));
  await expect(page.getByRole("alert")).toContainText([MINES, MINES, WHOLE, WHOLE]);
});

for (const scripts of [
  [MINES, SNAKE],
  [SNAKE, MINES],
  [SNAKE, WHOLE],
  [WHOLE, SNAKE],
  [SNAKE, SNAKE, MINES],
]) {
  test(`${scripts.join(" and ")} join, and leave no globals`, async ({ arcade, page }) => {
    const record = await minesRecord(arcade);
    await open(arcade, "");
    await outcomes(page);
    const globals = () => page.evaluate(() => Reflect.ownKeys(window).map(String));
    const before = await globals();
    const elements = `${A_MINEFIELD}${A_SNAKE}<glass-arcade record="${record}"></glass-arcade>`;
    await open(arcade, `${tags(scripts[0])}${elements}${tags(...scripts.slice(1))}`);
    expect(await outcomes(page)).toEqual(["mines", "snake", "mines"]);
    expect(await globals()).toEqual(before);
  });
}

test("an element starts when its script arrives late, and its neighbour plays on", async ({ arcade, page }) => {
  await open(arcade, `${tags(SNAKE)}${A_SNAKE}${A_MINEFIELD}${A_LESSON}`);
  expect(await outcomes(page)).toEqual(["snake", "other-script", "other-script"]);
  await arcade.play("up");
  const canvas = await arcade.element.locator("canvas").first().elementHandle();
  await page.addScriptTag({ url: MINES });
  expect(await outcomes(page)).toEqual(["snake", "mines", "other-script"]);
  await page.addScriptTag({ url: WHOLE });
  expect(await outcomes(page)).toEqual(["snake", "mines", null]);
  expect(await canvas.evaluate((canvas) => canvas.isConnected)).toBe(true);
  expect((await arcade.play("up")).moves).toBe(2);
});

test("a lesson has its styles though another script defined the element", async ({ arcade }) => {
  await open(arcade, `${tags(SNAKE)}${A_LESSON}`);
  await arcade.ready();
  await arcade.page.addScriptTag({ url: WHOLE });
  await expect(arcade.element.locator(".lesson")).toHaveCSS("display", "flex");
});

test("changing game goes over to the other script, with the focus and the calls in order", async ({ arcade }) => {
  await open(arcade, `${tags(SNAKE, MINES)}<glass-arcade game="snake" seed="1"></glass-arcade>`);
  await arcade.ready();
  const states = await arcade.element.evaluate((element) => {
    element.focus();
    element.game = "mines";
    return Promise.all([element.ready, element.play("flag 1 1"), element.play("flag 1 2")]);
  });
  expect(states).toMatchObject([0, 1, 2].map((moves) => ({ game: "mines", moves })));
  await expect(arcade.element).toBeFocused();
});

test("load() goes over to the other script, and stays there", async ({ arcade }) => {
  const record = await minesRecord(arcade);
  await open(arcade, tags(SNAKE, MINES) + A_SNAKE);
  const states = await arcade.element.evaluate(
    (element, record) => Promise.all([element.load(record), element.play("undo")]),
    record,
  );
  expect(states).toMatchObject([1, 0].map((moves) => ({ game: "mines", moves })));
  await arcade.element.evaluate(async (element) => {
    element.theme = "dark";
    const parent = element.parentNode;
    element.remove();
    await new Promise(requestAnimationFrame);
    parent.append(element);
  });
  expect(await arcade.play("redo")).toMatchObject({ game: "mines", moves: 1 });
});

test("a game in progress stays if the other script refuses a record or the attributes", async ({ arcade, page }) => {
  await open(arcade, tags(SNAKE, MINES) + A_SNAKE);
  const { board } = await arcade.play("up");
  const load = (element) => element.load("ga1.mines.nonsense").catch((error) => error.code);
  expect(await arcade.element.evaluate(load)).toMatch(/record/);
  expect(await outcomes(page)).toEqual(["snake"]);
  await arcade.element.evaluate((element) => Object.assign(element, { game: "mines", rows: 0 }));
  expect(await outcomes(page)).toEqual(["snake"]);
  expect(await arcade.state()).toMatchObject({ board, moves: 1 });
});

test("the same script twice compiles once", async ({ arcade, page }) => {
  await countCompilations(page);
  await open(arcade, tags(SNAKE, SNAKE) + A_SNAKE);
  expect(await outcomes(page)).toEqual(["snake"]);
  expect(await page.evaluate("compilations")).toBe(1);
});

test("a release that cannot be joined keeps the page to itself", async ({ arcade, page }) => {
  const older = `<script>
    customElements.define("glass-arcade", class Older extends HTMLElement {});
    window.DecompressionStream = function () { console.error("a script has unpacked its wasm") };
  </script>`;
  await open(arcade, older + tags(SNAKE, WHOLE) + A_SNAKE);
  expect(await page.evaluate(() => document.querySelector("glass-arcade").constructor.name)).toBe("Older");
});

test("the second part is unpacked for the first lesson, and a game under it goes on", async ({ arcade, page }) => {
  await countCompilations(page);
  await open(arcade, tags(WHOLE) + A_MINEFIELD);
  const { board } = await arcade.play("5 5");
  await arcade.play("hint");
  expect(await page.evaluate("compilations")).toBe(1);

  await arcade.choose("How does this work?");
  await expect(arcade.element.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await arcade.state()).toMatchObject({ board, moves: 1 });
  expect(await arcade.play("undo")).toMatchObject({ moves: 0 });

  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), A_LESSON);
  expect(await outcomes(page)).toEqual(["mines", null]);
  expect(await page.evaluate("compilations")).toBe(2);
});

test("a second part that fails to compile says so, and is tried again", async ({ arcade, errors, page }) => {
  await countCompilations(page, 2);
  await open(arcade, tags(WHOLE) + A_LESSON);
  expect(await outcomes(page)).toEqual(["crashed"]);
  expect(errors.splice(0)).toEqual([expect.stringContaining("RangeError")]);
  await arcade.element.getByRole("button").first().click();
  await expect(arcade.element.getByRole("slider").first()).toBeVisible();
});
