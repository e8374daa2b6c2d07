const fs = require("node:fs");
const path = require("node:path");
const { Arcade, expect, test } = require("./support/arcade.js");

const box = (arcade, name) => arcade.element.getByRole("textbox", { name });
const choose = (arcade, name) => arcade.element.getByRole("radio", { name, exact: true }).check();
const rowsOf = (arcade) => arcade.element.locator("tbody tr");
const tableOf = (arcade) =>
  rowsOf(arcade).evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

async function saved(arcade, buttonName) {
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button(buttonName).click()]);
  return fs.readFileSync(await download.path(), "utf8");
}

function openList(arcade, buffer) {
  return arcade.element.locator("[type=file]").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
}

async function aRecord(arcade) {
  await arcade.open("game=tictactoe&opponent=human&seed=7");
  await arcade.play("1 1", "2 1", "1 2", "2 2", "1 3");
  return arcade.record();
}

/** Plays `link` in a browser of the pupil's own, and gives the three ways to hand the game in. */
async function asPupil({ browser, site }, link, play) {
  const page = await browser.newPage();
  const pupil = new Arcade(page, site);
  await page.goto(link);
  await pupil.ready();
  const { board } = await pupil.state();
  await expect(pupil.button("Hint")).toHaveCount(0);
  const state = await play(pupil);
  await pupil.button("Share").click();
  const panel = pupil.element.getByRole("dialog");
  const text = await panel.getByRole("textbox", { name: "Record" }).inputValue();
  const gameLink = await panel.getByLabel("Link to the whole game").inputValue();
  const file = await saved(pupil, "Save as a file");
  expect([text, file.trim(), new URL(gameLink).hash]).toEqual([await pupil.record(), text, `#record=${text}`]);
  await page.close();
  return { board, state, text, link: gameLink, file };
}

/** Reveals, in reading order, the hidden cells that `isMine` does not rule out, until the game ends. */
const sweep = (isMine) => async (pupil) => {
  let state = await pupil.state();
  for (let row = 0; row < state.board.length; row++) {
    for (let col = 0; col < state.board[row].length && state.status === "playing"; col++) {
      if (state.board[row][col] === "." && !isMine(row, col)) state = await pupil.play(`${row + 1} ${col + 1}`);
    }
  }
  return state;
};
const blindly = sweep(() => false);

test("a task's link is played by three pupils, and their records are checked", async ({ arcade, browser, site }) => {
  const link = `${site.url}?game=mines&preset=beginner&start=safe&seed=7&at=5,5&assist=off`;
  const loser = await asPupil({ browser, site }, link, blindly);
  const knowingly = sweep((row, col) => loser.state.board[row][col] === "*");
  const winner = await asPupil({ browser, site }, link, knowingly);
  const stray = await asPupil({ browser, site }, link.replace("seed=7", "seed=8"), blindly);
  expect(winner.board).toEqual(loser.board);

  await arcade.open(`tool=checker&task=${encodeURIComponent(link)}`);
  await expect(box(arcade, "The task’s link")).toHaveValue(link);
  await box(arcade, "names with their").fill(
    `张三,${winner.text}\nBen,${loser.link}\nCleo,${stray.file}Dan,${winner.link}`,
  );
  await arcade.button("Check").click();
  await expect(arcade.liveRegion).toContainText("Valid: 3 of 4. Of those: 2 won, 1 lost");
  const moves = ({ state }) => String(state.moves);
  const time = expect.stringMatching(/^\d+\.\d$/);
  const expected = [
    ["张三", "yes", "yes", "won", "0", moves(winner), time, "no", "", ""],
    ["Ben", "yes", "yes", "lost", "0", moves(loser), time, "no", "", ""],
    ["Cleo", "no", "no", "lost", "0", moves(stray), time, "no", "", expect.stringContaining("seed=8")],
    ["Dan", "yes", "yes", "won", "0", moves(winner), time, "no", "张三", ""],
  ];
  expect(await tableOf(arcade)).toEqual(expected.map((row) => [...row, "Watch"]));
  await expect(arcade.element.getByText("A record proves legal play and no more")).toBeVisible();

  const [header, ...lines] = (await saved(arcade, "Export CSV")).split("\r\n").slice(0, -1);
  expect(header).toBe("\ufeffName,Valid,On task,Result,Score,Moves,Seconds,Assisted,Same as,Problem,Watch");
  const records = [winner, loser, stray, winner].map(({ text }) => expect.stringContaining(`record=${text}`));
  const cells = lines.map((line) => line.split(/,(?! )/));
  expect(cells).toEqual(expected.map((row, place) => [...row, records[place]]));
});

test("the table is still there after watching a game, whichever way one comes back", async ({ arcade, page, site }) => {
  const record = await aRecord(arcade);
  await arcade.open("tool=checker");
  await openList(arcade, Buffer.from(`Ann,${record}`));
  const watch = arcade.element.getByRole("link", { name: "Watch Ann" });
  const address = `${site.url}?watch=on#record=${record}`;
  await expect(watch).toHaveAttribute("href", address);
  for (const comeBack of [() => arcade.button("Back").click(), () => page.goBack()]) {
    await watch.click();
    await expect(arcade.element.getByText("Move 0 of 5")).toBeVisible();
    await expect(page).toHaveURL(address);
    await comeBack();
    await expect(watch).toBeVisible();
  }
});

test("GBK and UTF-16 files are read, and names stay text, on a phone too", async ({ arcade, page }) => {
  const record = await aRecord(arcade);
  await page.setViewportSize({ width: 360, height: 640 });
  await arcade.open("tool=checker");
  const names = async () => (await tableOf(arcade)).map(([name]) => name);
  // "张三，" in GBK.
  await openList(arcade, Buffer.concat([Buffer.from("d5c5c8fda3ac", "hex"), Buffer.from(record)]));
  await expect.poll(names).toEqual(["张三"]);
  const list = `\ufeff姓名\t记录\r\n李四\t${record}\r\n=1+1\t${record}\r\n<b>Bo</b>\t${record.slice(0, -20)}\r\n`;
  await openList(arcade, Buffer.from(list, "utf16le"));
  await expect.poll(names).toEqual(["李四", "=1+1", "<b>Bo</b>"]);
  await expect(arcade.element.locator("b")).toHaveCount(0);
  await expect(rowsOf(arcade).last()).toContainText("cut off");
  await expect(rowsOf(arcade).first()).toBeInViewport();
  expect(await arcade.element.locator(".teacher-body").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  expect(await saved(arcade, "Export CSV")).toMatch(/\r\n李四,yes,.*\r\n'=1\+1,yes,.*\r\n<b>Bo<\/b>,no,/);
});

test("an empty list, and a link that is no task, are each explained", async ({ arcade }) => {
  await arcade.open("tool=checker");
  for (const [link, reason] of [
    ["", "no hand-ins"],
    ["week three", "names no game"],
    ["?game=mines&level=99", "level"],
  ]) {
    await box(arcade, "The task’s link").fill(link);
    await arcade.button("Check").click();
    await expect(arcade.element.getByRole("alert")).toContainText(reason);
  }
});

test("a long pasted list stays out of the text box, and is paged, filtered and exported", async ({ arcade }) => {
  const record = await aRecord(arcade);
  await arcade.open("tool=checker");
  const names = Array.from({ length: 1000 }, (_, place) => `Pupil ${place}`);
  const list = names.map((name, place) => `${name},${place === 700 ? "forgot" : record}`).join("\n");
  await box(arcade, "names with their").evaluate((area, list) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", list);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, list);
  await expect(arcade.liveRegion).toContainText("Valid: 999 of 1000.");
  await expect(box(arcade, "names with their")).toHaveValue("");
  await expect(rowsOf(arcade)).toHaveCount(60);
  await arcade.button("Next page").click();
  await expect(rowsOf(arcade).first()).toContainText("Pupil 60");
  await choose(arcade, "Not valid (1)");
  await expect(rowsOf(arcade)).toHaveText([/^Pupil 700/]);
  const lines = (await saved(arcade, "Export CSV")).trim().split("\r\n");
  expect(lines.map((line) => line.split(",")[0])).toEqual(["Name", ...names]);
});

test("every exercise in the teachers' guides opens", async ({ arcade }) => {
  const guides = ["docs/teaching.md", "docs/zh/teaching.md"].map((name) =>
    fs.readFileSync(path.join(__dirname, "../..", name)),
  );
  const queries = new Set(guides.join("").match(/(?<=`\?)(game|lesson)=[^`]+/g));
  expect(queries.size).toBeGreaterThan(4);
  await arcade.open();
  for (const query of queries) {
    await arcade.page.evaluate((query) => {
      history.replaceState(null, "", `?${query}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, query);
    expect(await arcade.ready(), query).toBeNull();
    await expect(arcade.element.getByRole("alert")).toHaveCount(0);
  }
});
