// The fixtures that the native tests read give the same boards and states in a browser.
const fs = require("node:fs");
const path = require("node:path");
const { expect, test } = require("./support/arcade.js");

const FOLDER = path.join(__dirname, "../data/golden");

function cases(name) {
  const lines = fs.readFileSync(path.join(FOLDER, name), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** The clock of a game in progress goes on in a page. */
function timeless({ millis, ...state }) {
  return state.status === "playing" ? state : { ...state, millis };
}

/** Deals a game by attributes, and makes a move if there is one. */
function boardOf(arcade, options, move) {
  return arcade.element.evaluate(
    async (element, [options, move]) => {
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of new URLSearchParams(options)) element.setAttribute(name, value);
      await element.ready;
      if (move && element.state.status === "playing") await element.play(move);
      return element.state.board;
    },
    [options, move],
  );
}

test("seeds give their boards", async ({ arcade }) => {
  await arcade.host("<glass-arcade></glass-arcade>");
  for (const { options, board } of cases("boards.jsonl")) {
    const game = new URLSearchParams(options).get("game");
    // Stepping on one mine shows them all.
    const row = board.findIndex((cells) => cells.includes("*"));
    const shown = await boardOf(arcade, options, row >= 0 && `${row + 1} ${board[row].indexOf("*") + 1}`);
    const layout = shown.map((cells) => (game === "maze" ? cells.replace("Q", "S") : cells.replace(/\d/g, ".")));
    expect(layout, options).toEqual(board);
  }
});

test("records replay to their states", async ({ arcade }) => {
  await arcade.host("<glass-arcade></glass-arcade>");
  for (const { record, state } of cases("records.jsonl")) {
    await arcade.element.evaluate((element, record) => element.load(record).then(() => null), record);
    expect(await arcade.state(), record).toMatchObject(timeless(state));
  }
});

test("links open their games", async ({ arcade, page, site }) => {
  for (const { link, state } of cases("links.jsonl")) {
    await page.goto("about:blank");
    await page.goto(site.url + link);
    await arcade.ready();
    expect(await arcade.state(), link).toMatchObject(timeless(state));
  }
});

for (const stored of cases("stored.jsonl")) {
  const expectKept = async (arcade) => {
    for (const { options, state } of stored.saves) {
      await arcade.open(options);
      expect(await arcade.state(), options).toMatchObject(timeless(state));
      expect((await arcade.play("redo")).moves).toBe(state.moves + 1);
    }
    await expect(arcade.element.locator(`[lang^="${stored.settings.lang ?? "en"}"]`).first()).toBeAttached();
    for (const { id, holds } of stored.programs ?? []) {
      const [, course, stage] = id.split(".");
      await arcade.open(course ? `course=${course}&stage=${stage}` : `tool=workshop&program=${id}`);
      expect(await arcade.element.locator(".editor-text").inputValue()).toContain(holds);
    }
  };

  test(`the stored entries behind ${stored.export} open`, async ({ arcade, page }) => {
    await arcade.host("");
    await page.evaluate((entries) => {
      for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, entry);
    }, stored.entries);
    await expectKept(arcade);
  });

  test(`${stored.export} imports`, async ({ arcade, page }) => {
    await arcade.open();
    await arcade.button("Settings").click();
    await arcade.element.getByLabel("Import").setInputFiles(path.join(FOLDER, stored.export));
    const keys = () => page.evaluate(() => Object.keys(localStorage));
    await expect.poll(keys).toEqual(expect.arrayContaining(Object.keys(stored.entries)));
    await expectKept(arcade);
  });
}
