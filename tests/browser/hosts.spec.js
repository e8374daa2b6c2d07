// Each kind of host on which something that a web app usually relies on is missing.

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Arcade, expect, test: base } = require("./support/arcade.js");
const { DIST, serve } = require("./support/server.js");

const TWO_PEOPLE = '<glass-arcade game="tictactoe" opponent="human" save="task"></glass-arcade>';
const TWO_LINES = `<script src="glass-arcade.js"></script>${TWO_PEOPLE}`;
const QUERY = "?game=tictactoe&opponent=human";
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";

const test = base.extend({
  /** Gives an arcade on a server that sends these headers. */
  withHeaders: async ({ page }, use) => {
    let site;
    await use(async (headers) => {
      site = await serve({ headers });
      return new Arcade(page, site);
    });
    site.close();
  },
});

/** Plays by pointer and by key in a page or a frame, and checks that the styles and the canvas work. */
async function expectPlayable(place) {
  const game = place.locator("glass-arcade").first();
  await game.getByRole("gridcell").first().click();
  await game.getByRole("grid").press("ArrowRight");
  await game.getByRole("grid").press("Enter");
  expect(await game.evaluate((game) => game.state.board)).toEqual(["XO.", "...", "..."]);
  await expect(game.locator(".arcade")).toHaveCSS("font-size", "15px");
  await expect.poll(() => game.locator("canvas").first().evaluate(countColours)).toBeGreaterThan(3);
}

function countColours(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

async function download(arcade, name, folder) {
  const [file] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button(name).click()]);
  await file.saveAs(path.join(folder, file.suggestedFilename()));
  return fs.readFileSync(path.join(folder, name), "utf8");
}

test("the arcade fetches its script and icon alone, so no wasm can be mislabelled", async ({ arcade, page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await arcade.open(QUERY.slice(1));
  await expectPlayable(page);
  // A release also has what installs it, and puts its name after the script's.
  const extras = ["icon.svg", "icon-192.png", "install.js", "manifest.webmanifest"].map((name) => site.url + name);
  const rest = fetched.filter((address) => !extras.includes(address));
  expect(rest.map((address) => address.replace(/\?release=\w+$/, ""))).toEqual([
    site.url + QUERY,
    `${site.url}glass-arcade.js`,
  ]);
  await expect(page.locator("link[rel=icon][href], meta[name=description][content]")).toHaveCount(2);
});

test("file://: the single file plays, and hands out files that play too", async ({ arcade, page }, info) => {
  const folder = info.outputPath();
  await page.goto(pathToFileURL(path.join(DIST, "glass-arcade.html")).href);
  await arcade.button("Download").click();
  for (const name of ["glass-arcade.js", "glass-arcade.html"]) {
    const isSame = (await download(arcade, name, folder)) === fs.readFileSync(path.join(DIST, name), "utf8");
    expect(isSame, `${name} is the file that was built`).toBe(true);
  }
  await download(arcade, "embed.html", folder);
  fs.writeFileSync(path.join(folder, "lesson.html"), TWO_LINES);
  for (const name of ["lesson.html", `glass-arcade.html${QUERY}`, `embed.html${QUERY}`]) {
    await page.goto(`${pathToFileURL(folder).href}/${name}`);
    await expectPlayable(page);
  }
  await arcade.choose("Share");
  await page.goto(await page.getByLabel("Link to the whole game").inputValue());
  await arcade.ready();
  expect((await arcade.state()).moves).toBe(2);
});

test("a sandboxed frame, where reading the storage throws", async ({ arcade, page, site }) => {
  site.pages[new URL("framed.html", site.url).pathname] = TWO_LINES;
  for (const address of ["framed.html", `index.html${QUERY}`, `glass-arcade.html${QUERY}`]) {
    await arcade.host(`<iframe sandbox="allow-scripts" width="800" height="650" src="${address}"></iframe>`);
    await expectPlayable(page.frameLocator("iframe"));
  }
});

test("an editor that strips scripts and custom tags leaves an iframe that plays", async ({ page, site }) => {
  site.pages["/course.html"] = `<iframe src="${site.url}embed.html${QUERY}" width="100%" height="600"></iframe>`;
  await page.goto(new URL("/course.html", site.url).href);
  await expectPlayable(page.frameLocator("iframe"));
});

test("a strict content security policy", async ({ page, withHeaders }) => {
  const arcade = await withHeaders({ "content-security-policy": STRICT });
  await arcade.host(TWO_PEOPLE);
  await expectPlayable(page);
  await page.goto(`${arcade.site.url}embed.html${QUERY}`);
  await expectPlayable(page);
  await arcade.open();
  await arcade.button("Download").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a policy that forbids wasm is named, in the reader's language", async ({ page, withHeaders }) => {
  const arcade = await withHeaders({ "content-security-policy": STRICT.replace(" 'wasm-unsafe-eval'", "") });
  await arcade.host(`<h1>Lesson</h1>${TWO_PEOPLE}<div lang="zh-TW">${TWO_PEOPLE}</div>`);
  expect(await arcade.ready()).toBe("wasm-blocked");
  await expect(page.getByRole("alert")).toHaveText([
    /add 'wasm-unsafe-eval' to script-src/,
    /script-src 中加上 'wasm-unsafe-eval'/,
  ]);
  await arcade.expectAccessible();
});

test("a page in another encoding does not garble the script", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.route("**/gbk.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=gbk", body: `<html lang="zh">${TWO_LINES}` }),
  );
  await page.goto(`${site.url}gbk.html`);
  await expect(page.getByRole("alert")).toContainText("玻璃游戏厅需要");
});

test("plain http, with no clipboard: the text is selected instead", async ({ arcade, page }) => {
  // The browser counts loopback as secure, so the answers come from here under another name.
  await page.route("http://school.test/**", (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill({ path: path.join(DIST, name) });
  });
  await page.goto(`http://school.test/index.html${QUERY}`);
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await expectPlayable(page);
  await arcade.choose("Share");
  await arcade.button("Copy").first().click();
  const box = page.getByLabel("Link to the same board");
  expect(await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toMatch(/^http:.*seed=/);
  await expect(page.getByRole("alert")).toBeVisible();
});

test("a server that calls the script application/octet-stream", async ({ arcade, page }) => {
  await page.route("**/glass-arcade.js", (route) =>
    route.fulfill({ path: path.join(DIST, "glass-arcade.js"), contentType: "application/octet-stream" }),
  );
  await arcade.host(TWO_PEOPLE);
  await expectPlayable(page);
});

test("a server-side renderer can import it, as a module and as CommonJS", () => {
  const file = path.join(DIST, "glass-arcade.js");
  const run = (type, code) =>
    execFileSync(process.execPath, [`--input-type=${type}`, "-e", `${code}; console.log("ok")`]);
  expect(String(run("module", `import ${JSON.stringify(pathToFileURL(file))}`))).toBe("ok\n");
  expect(String(run("commonjs", `require(${JSON.stringify(file)})`))).toBe("ok\n");
});

test("a single-page site that loads the script twice, and shows the element later", async ({ arcade, page }) => {
  await arcade.host(`<details><summary>Task</summary>${TWO_PEOPLE}</details>`);
  await page.addScriptTag({ url: "glass-arcade.js", type: "module" });
  await page.addScriptTag({ url: "glass-arcade.js" });
  await page.getByText("Task").click();
  await expectPlayable(page);
});

test.describe("on a screen with very many pixels", () => {
  test.use({ deviceScaleFactor: 3 });

  test("no canvas passes the size at which iOS leaves it blank", async ({ arcade }) => {
    await arcade.host('<glass-arcade game="tictactoe" ui="board" style="width:1800px;height:1800px"></glass-arcade>');
    const pixels = await arcade.element
      .locator("canvas")
      .first()
      .evaluate(({ width, height }) => width * height);
    expect(pixels).toBeGreaterThan(12_000_000);
    expect(pixels).toBeLessThanOrEqual(16_777_216);
  });
});

test("an old browser is told which versions will do", async ({ arcade, page }) => {
  // As in Safari before 16.4.
  await page.addInitScript(() => delete CSSStyleSheet.prototype.replaceSync);
  const versions = fs.readFileSync("docs/embedding.md", "utf8").match(/Chrome \d+, Firefox \d+, Safari [\d.]+\d/)[0];
  for (const open of [() => arcade.host(TWO_PEOPLE), () => arcade.open()]) {
    await open();
    expect(await arcade.ready()).toBe("browser-too-old");
    await expect(page.getByRole("alert")).toContainText(versions);
  }
});

test("the example lesson can be worked through", async ({ arcade, page, site }) => {
  await page.goto(`${site.url}example.html`);
  await arcade.cell(1, 2).click();
  await expect(page.locator("#verdict")).toContainText("Right.");
  const task = await page.locator("#task").evaluate((game) => game.ready);
  expect([task.seed, task.board[4][4]]).toEqual(["class-3", "0"]);
  await arcade.expectAccessible();
});
