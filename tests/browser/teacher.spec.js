const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const jsQR = require("jsqr");
const { Arcade, expect, test } = require("./support/arcade.js");
const { DIST } = require("./support/server.js");

const box = (arcade, name) => arcade.element.getByRole("textbox", { name });
const choose = (arcade, name) => arcade.element.getByRole("radio", { name, exact: true }).check();
const toggle = (arcade, name) => arcade.element.getByRole("switch", { name });
const taskLink = (arcade) => arcade.element.locator("#task-link").inputValue();
const optionsOf = (link) => Object.fromEntries(new URL(link).searchParams);
const rowsOf = (arcade) => arcade.element.locator("tbody tr");
const tableOf = (arcade) =>
  rowsOf(arcade).evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

/** What a scanner reads from the canvas, with the colours in it and its narrowest margin in modules. */
async function scan(arcade) {
  const canvas = arcade.element.getByRole("img", { name: "QR code" }).last().locator("canvas");
  const { side, grey } = await canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const reds = data.filter((_, at) => at % 4 === 0);
    return { side: canvas.width, grey: Array.from(reds, (red) => String.fromCharCode(red)).join("") };
  });
  const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, at) => grey.charCodeAt(at >> 2));
  const code = jsQR(pixels, side, side, { inversionAttempts: "dontInvert" });
  // The first dark run is the top of a finder pattern, which is seven modules wide.
  const firstDark = /\0+/.exec(grey);
  const margin = Math.floor(firstDark.index / side) / (firstDark[0].length / 7);
  return { text: code?.data, side, margin, shades: [...new Set(grey)].map((shade) => shade.charCodeAt(0)).sort() };
}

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

test("a whole round: set a task, play it as three pupils, check the list and read the CSV", async ({
  arcade,
  browser,
  site,
  page,
}) => {
  await arcade.open();
  await arcade.element.getByRole("button", { name: "Set a task" }).click();
  await expect(page).toHaveURL(/\?tool=builder$/);
  await expect(toggle(arcade, "The same board for everyone")).toBeChecked();
  await box(arcade, "Seed").fill("7");
  await toggle(arcade, "No assistance").check();
  const link = await taskLink(arcade);
  expect(link).toBe(`${site.url}?game=mines&preset=beginner&start=safe&seed=7&at=5,5&assist=off`);
  await arcade.expectAccessible();

  const loser = await asPupil({ browser, site }, link, blindly);
  const knowingly = sweep((row, col) => loser.state.board[row][col] === "*");
  const winner = await asPupil({ browser, site }, link, knowingly);
  const stray = await asPupil({ browser, site }, link.replace("seed=7", "seed=8"), blindly);
  expect(winner.board).toEqual(loser.board);

  await arcade.button("Check hand-ins for this task").click();
  await expect(box(arcade, "The task’s link")).toHaveValue(link);
  await box(arcade, "Class list").fill(`张三,${winner.text}\nBen,${loser.link}\nCleo,${stray.file}Dan,${winner.link}`);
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
  await arcade.expectAccessible();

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

test("the QR code is sharp, black on white, and decodes to the link", async ({ arcade }) => {
  await arcade.open("tool=builder&theme=console");
  await box(arcade, "Seed").fill("三班 & co");
  const link = await taskLink(arcade);
  const small = await scan(arcade);
  await arcade.button("Enlarge for the class").click();
  const large = await scan(arcade);
  expect(large.side).toBeGreaterThan(2 * small.side);
  for (const code of [small, large]) {
    expect(code).toMatchObject({ text: link, shades: [0, 255] });
    expect(code.margin).toBeGreaterThanOrEqual(4);
  }
  await arcade.expectAccessible();

  await arcade.press("Escape");
  await box(arcade, "Seed").fill("三".repeat(64));
  expect((await scan(arcade)).text).toBe(await taskLink(arcade));
  await choose(arcade, "Tic-tac-toe");
  await box(arcade, "Seed").fill("😀".repeat(64));
  await expect(arcade.element.getByText("This link is too long for a QR code")).toBeVisible();
  await expect(arcade.element.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("both snippets work in a page of another folder, whatever the seed holds", async ({ arcade, page, site }) => {
  const seed = `"><b>&amp;'三`;
  await arcade.open("tool=builder");
  await choose(arcade, "Snake");
  await box(arcade, "Seed").fill(seed);
  const snippets = [await box(arcade, "Element").inputValue(), await box(arcade, "Iframe").inputValue()];
  site.pages["/course/week.html"] = `<!doctype html><meta charset="utf-8"><title>Week</title>${snippets.join("")}`;
  await page.goto(new URL("/course/week.html", site.url).href);
  for (const element of [arcade.element, page.frameLocator("iframe").locator("glass-arcade")]) {
    await expect.poll(() => element.evaluate((game) => game.state)).toMatchObject({ game: "snake", seed });
  }
  await expect(page.locator("b")).toHaveCount(0);
});

test("a builder in someone else's page points its snippets at the script", async ({ arcade, page, site }) => {
  site.pages["/course/staff.html"] =
    `<!doctype html><title>Staff</title><script src="${new URL(site.url).pathname}glass-arcade.js"></script><glass-arcade tool="builder"></glass-arcade>`;
  await page.goto(new URL("/course/staff.html", site.url).href);
  expect(await box(arcade, "Element").inputValue()).toContain(`src="${site.url}glass-arcade.js"`);
  expect(await box(arcade, "Iframe").inputValue()).toContain(`src="${site.url}embed.html?game=mines&amp;`);
});

test("the builder follows its form, and gives no link for a board that cannot be", async ({ arcade }) => {
  await arcade.open("tool=builder");
  await toggle(arcade, "The same board for everyone").uncheck();
  expect(optionsOf(await taskLink(arcade))).toEqual({ game: "mines", preset: "beginner", start: "safe" });
  await choose(arcade, "Custom");
  await arcade.element.getByRole("spinbutton", { name: "Mines" }).fill("256");
  await expect(arcade.element.getByRole("alert")).toContainText("255");
  await expect(arcade.element.locator("#task-link")).toHaveCount(0);

  await choose(arcade, "A lesson");
  await arcade.element.locator("[name=lesson]").nth(2).check();
  await arcade.element.locator("[name=variant]").last().check();
  expect(optionsOf(await taskLink(arcade))).toEqual({ lesson: "flood-fill", variant: "queue" });
  await arcade.expectAccessible();
});

test("the builder says when pupils cannot reach its address", async ({ arcade, page }) => {
  const warning = arcade.element.getByText("pupils’ devices cannot follow the link");
  await arcade.open("tool=builder");
  await expect(warning).toContainText("only on this computer");
  await page.goto(`${pathToFileURL(path.join(DIST, "glass-arcade.html"))}?tool=builder`);
  await expect(warning).toContainText("opened from a file");
  await arcade.host(`<glass-arcade tool="builder" share-url="https://school.example/arcade/"></glass-arcade>`);
  expect(await taskLink(arcade)).toMatch(/^https:\/\/school\.example\/arcade\/\?game=mines/);
  await expect(warning).toHaveCount(0);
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
  await arcade.expectAccessible();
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
  await box(arcade, "Class list").evaluate((area, list) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", list);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, list);
  await expect(arcade.liveRegion).toContainText("Valid: 999 of 1000.");
  await expect(box(arcade, "Class list")).toHaveValue("");
  await expect(rowsOf(arcade)).toHaveCount(60);
  await arcade.button("Next page").click();
  await expect(rowsOf(arcade).first()).toContainText("Pupil 60");
  await choose(arcade, "Not valid (1)");
  await expect(rowsOf(arcade)).toHaveText([/^Pupil 700/]);
  const lines = (await saved(arcade, "Export CSV")).trim().split("\r\n");
  expect(lines.map((line) => line.split(",")[0])).toEqual(["Name", ...names]);
});

test("every exercise in the teachers' guides opens", async ({ arcade }) => {
  const guides = ["docs/teaching.md", "README.zh-CN.md"].map((name) =>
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
