const fs = require("node:fs");
const { Arcade } = require("./support/arcade.js");
const {
  MINES,
  TWO_PLAYERS,
  clickCells,
  expect,
  expectState,
  figure,
  keysFor,
  reload,
  sheet,
  test,
} = require("./support/play.js");
const { takeTime } = require("./support/time.js");

const notice = (arcade) => arcade.element.locator(".notice");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const passFirstPuzzle = (arcade) => arcade.press(...keysFor("RRRDDRRR"));

async function _openTab(context, site, query) {
  const tab = new Arcade(await context.newPage(), site);
  await tab.open(query);
  return tab;
}

/** Changes the one saved game from a page of the same site, where no arcade can save over it. */
async function tamper(arcade, change) {
  await arcade.host("");
  const [[key, entry]] = Object.entries(await stored(arcade.page)).filter(([key]) => key.includes(":game."));
  await arcade.page.evaluate(([key, entry]) => localStorage.setItem(key, entry), [key, change(entry)]);
  return [key, change(entry)];
}

test("a reload brings the game back paused, with its clock and its undo history", async ({ arcade, page }) => {
  const pass = await takeTime(page);
  await arcade.open(MINES);
  const { board } = await arcade.play("1 5", "flag 3 3");
  await arcade.play("flag 1 1", "undo");
  await pass(3050);
  await reload(arcade);
  await pass(5000);
  await expect(figure(arcade, "Time")).toHaveText("3 s");
  await arcade.button("Continue").last().click();
  await expectState(arcade, { board });
  await arcade.press("Control+y");
  await expectState(arcade, { moves: 3 });
  await arcade.press("Control+z", "Control+z", "Control+z");
  await expectState(arcade, { moves: 0 });
});

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, cause] of Object.entries(FAULTS)) {
  test(`with storage ${name}, play goes on from memory and the player is told once`, async ({ arcade, page }) => {
    await page.addInitScript(cause);
    await arcade.open(TWO_PLAYERS);
    await clickCells(arcade, [1, 1]);
    await expect(notice(arcade)).toContainText("not saving your progress");
    await notice(arcade).getByRole("button").click();
    await clickCells(arcade, [2, 2]);
    await arcade.button("Menu").click();
    await expect(notice(arcade)).toHaveCount(0);
    await arcade.button("Continue").click();
    await expectState(arcade, { moves: 2 });
    await expect(notice(arcade)).toHaveCount(0);
  });
}

test("a damaged save is kept aside", async ({ arcade, page }) => {
  await arcade.open(TWO_PLAYERS);
  await arcade.play("1 1");
  const [, damaged] = await tamper(arcade, (entry) => entry.slice(0, -20));
  await arcade.open(TWO_PLAYERS);
  await expect(notice(arcade)).toContainText("kept aside");
  await arcade.play("2 2");
  await reload(arcade);
  await expectState(arcade, { board: ["...", ".X.", "..."] });
  await expect(notice(arcade)).toHaveCount(0);
  expect(Object.values(await stored(page))).toContain(damaged);
});

test("a save from a newer version is never overwritten", async ({ arcade, page }) => {
  await arcade.open(TWO_PLAYERS);
  await arcade.play("1 1");
  const [key, newer] = await tamper(arcade, (entry) => entry.replace("v1", "v2"));
  await arcade.open(TWO_PLAYERS);
  await expect(notice(arcade)).toContainText("newer version");
  await arcade.play("2 2");
  await reload(arcade);
  expect((await stored(page))[key]).toBe(newer);
});

test("data is exported to a file and imported elsewhere, and a cut-off file is refused", async ({ arcade, page }) => {
  await arcade.open(TWO_PLAYERS);
  await arcade.play("1 1");
  await arcade.open("game=maze&level=1");
  await passFirstPuzzle(arcade);
  await arcade.button("Settings").click();
  await sheet(arcade).getByRole("radio", { name: "Console" }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button("Export").click()]);
  const buffer = fs.readFileSync(await download.path());
  await arcade.host("");
  await page.evaluate(() => localStorage.clear());

  await arcade.open();
  await arcade.button("Settings").click();
  const choose = (buffer) =>
    sheet(arcade).getByLabel("Import").setInputFiles({ name: "data.txt", mimeType: "text/plain", buffer });
  await choose(buffer.subarray(0, -3));
  await expect(sheet(arcade).getByRole("alert")).toContainText("Nothing was imported");
  expect(await stored(page)).toEqual({});
  await choose(buffer);
  await expect(sheet(arcade)).toContainText("Imported 6 entries");
  await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", "console");
  await arcade.press("Escape");
  await expect(arcade.element.getByRole("group", { name: "Maze treasure" })).toContainText("3 stars");
  await arcade.button("Continue").click();
  await expectState(arcade, { game: "tictactoe", moves: 1 });
});

test("an embed stores nothing unless it has save", async ({ arcade, page }) => {
  await arcade.host('<glass-arcade game="maze" level="1"></glass-arcade>');
  await arcade.element.evaluate((element) => element.focus());
  await passFirstPuzzle(arcade);
  await arcade.button("Settings").click();
  await sheet(arcade).getByRole("radio", { name: "Dark" }).check();
  await reload(arcade);
  expect(await stored(page)).toEqual({});

  await arcade.host('<glass-arcade game="maze" level="1" save="chapter 2"></glass-arcade>');
  await arcade.play("right");
  await reload(arcade);
  await expectState(arcade, { moves: 1, assisted: false });
  await arcade.open();
  await expect(arcade.button("Continue")).toHaveCount(0);
});
