// Installing, opening offline, and going over to a new release. These need a release build.

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { expect, test: base } = require("./support/arcade.js");
const { DIST, serve } = require("./support/server.js");

const GAME = "game=tictactoe&opponent=human";
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";

const test = base.extend({
  headers: [{}, { option: true }],
  // Each test changes its site, so it has one to itself.
  ownSite: async ({ headers }, use) => {
    const site = await serve({ prefix: "/some/folder/", headers });
    await use(site);
    site.close();
  },
  arcade: ({ arcade, ownSite }, use) => use(Object.assign(arcade, { site: ownSite })),
});

const built = (name) => fs.readFileSync(path.join(DIST, name), "utf8");
const builtRelease = () => built("index.html").match(/\?release=(\w+)/)[1];
const checksum = (text) => createHash("sha256").update(text).digest("base64");

function put(site, name, text) {
  site.pages[new URL(name, site.url).pathname] = text;
}

/** The files of a release called "next", whose script says so in the page. */
function nextRelease() {
  const script = `${built("glass-arcade.js")}window.release = "next";`;
  const renamed = (name) => built(name).replaceAll(builtRelease(), "next");
  return {
    "glass-arcade.js": script,
    "index.html": renamed("index.html"),
    "offline-worker.js": renamed("offline-worker.js").replace(checksum(built("glass-arcade.js")), checksum(script)),
  };
}

function publish(site, files) {
  for (const [name, text] of Object.entries(files)) put(site, name, text);
}

const runningRelease = (page) => page.evaluate(() => window.release ?? "first");
const countWorkers = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

async function expectKept(arcade, release, others = []) {
  const names = () => arcade.page.evaluate(() => caches.keys());
  await expect.poll(names).toEqual([...others, `glass-arcade ${arcade.site.url} ${release}`]);
  const state = () => arcade.page.evaluate(async () => (await navigator.serviceWorker.ready).active.state);
  await expect.poll(state).toBe("activated");
}

/** Has the browser look for a new worker, as it does by itself now and then. Gives how that ended. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    if (!(await registration.update().catch(() => null))) return "unreachable";
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

async function reopen(arcade) {
  await arcade.page.reload();
  expect(await arcade.ready()).toBe(null);
  return [await runningRelease(arcade.page), (await arcade.state()).moves];
}

test("the page has a manifest that Chromium accepts, with icons that load", async ({ arcade, page, context }) => {
  await arcade.open();
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([url, errors]).toEqual([`${arcade.site.url}manifest.webmanifest`, []]);
  const { icons, start_url: start } = JSON.parse(data);
  expect(new URL(start, url).href).toBe(arcade.site.url);
  const widths = await page.evaluate(async (icons) => {
    const images = icons.map(({ src }) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => image.naturalWidth);
  }, icons);
  expect(widths.slice(1)).toEqual([192, 512]);
});

for (const [policy, headers] of [
  ["no", {}],
  ["a strict", { "content-security-policy": STRICT }],
]) {
  test.describe(`with ${policy} content security policy`, () => {
    test.use({ headers });

    test("after one visit it opens offline, with its game and at any link", async ({ arcade, page }) => {
      await arcade.open(GAME);
      await arcade.play("2 2");
      await expectKept(arcade, builtRelease());
      arcade.site.isDown = true;
      expect(await reopen(arcade)).toEqual(["first", 1]);
      await page.goto(`${arcade.site.url}index.html?game=snake&speed=step#seed=1`);
      expect((await arcade.play("up")).moves).toBe(1);
    });
  });
}

test("a release that comes out while offline waits for the network, and the game goes on", async ({ arcade, page }) => {
  await arcade.open(GAME);
  await expectKept(arcade, builtRelease());
  arcade.site.isDown = true;
  publish(arcade.site, nextRelease());
  await arcade.play("2 2");
  expect(await lookForUpdate(page)).toBe("unreachable");
  expect(await reopen(arcade)).toEqual(["first", 1]);

  await arcade.play("1 1");
  arcade.site.isDown = false;
  expect(await reopen(arcade)).toEqual(["next", 2]);
  await expectKept(arcade, "next");
  arcade.site.isDown = true;
  expect(await reopen(arcade)).toEqual(["next", 2]);
});

test("a release in mid-game reloads nothing, and opens next time with the game", async ({ arcade, page }) => {
  await arcade.open(GAME);
  await expectKept(arcade, builtRelease());
  await reopen(arcade);
  await arcade.play("2 2");
  let loads = 0;
  page.on("load", () => loads++);
  publish(arcade.site, nextRelease());
  expect(await lookForUpdate(page)).toBe("activated");
  await expectKept(arcade, "next");
  await arcade.play("1 1");
  expect([loads, await runningRelease(page)]).toEqual([0, "first"]);
  arcade.site.isDown = true;
  expect(await reopen(arcade)).toEqual(["next", 2]);
});

for (const late of ["glass-arcade.js", "index.html"]) {
  test(`a release whose ${late} is not uploaded yet leaves the old one whole`, async ({ arcade, page, errors }) => {
    await arcade.open(GAME);
    await arcade.play("2 2");
    await expectKept(arcade, builtRelease());
    publish(arcade.site, { ...nextRelease(), [late]: built(late) });
    expect(await lookForUpdate(page)).toBe("redundant");
    // The worker says why it gave up.
    errors.length = 0;
    arcade.site.isDown = true;
    expect(await reopen(arcade)).toEqual(["first", 1]);
  });
}

test("other files, other caches, and a page that replaces the arcade are left alone", async ({ arcade, page }) => {
  const others = ["the site's own", `glass-arcade ${arcade.site.url}deeper/ first`];
  await arcade.host("<h1>Lesson</h1>");
  for (const name of others) await page.evaluate((name) => caches.open(name).then(() => {}), name);
  await arcade.open();
  await expectKept(arcade, builtRelease(), others);

  const answered = [];
  page.on("response", (response) => response.fromServiceWorker() && answered.push(response.url()));
  publish(arcade.site, { "glass-arcade.js": nextRelease()["glass-arcade.js"] });
  await arcade.host('<glass-arcade game="tictactoe"></glass-arcade>');
  expect([answered, await runningRelease(page)]).toEqual([[], "next"]);

  put(arcade.site, "index.html", "<title>Something else</title>");
  await page.goto(arcade.site.url);
  await expect(page).toHaveTitle("Something else");
});

test("a site's own worker keeps its place", async ({ arcade, page }) => {
  put(arcade.site, "theirs.js", "");
  await arcade.host("<h1>Lesson</h1>");
  await page.evaluate(() => navigator.serviceWorker.register("theirs.js").then(() => {}));
  await arcade.open(GAME);
  await arcade.play("2 2");
  // Jobs for one scope run in order, so this ends after any registration that the page has begun.
  expect(await lookForUpdate(page)).toBe("activated");
  const script = await page.evaluate(async () => (await navigator.serviceWorker.ready).active.scriptURL);
  expect(script).toBe(`${arcade.site.url}theirs.js`);
});

test("embeds, the other pages, frames and files register nothing", async ({ arcade, page, context }) => {
  const tries = [];
  await context.exposeFunction("noteTry", (address) => tries.push(address));
  await context.addInitScript(() => {
    if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = () => window.noteTry(location.href);
  });
  put(arcade.site, "framed.html", `<iframe src="index.html?${GAME}" width="800" height="600"></iframe>`);
  const pages = ["example.html", "embed.html", "glass-arcade.html", "framed.html"].map(
    (name) => arcade.site.url + name,
  );
  for (const address of [...pages, pathToFileURL(path.join(DIST, "index.html")).href]) {
    await page.goto(`${address}?${GAME}`);
    const game = page.frames().at(-1).locator("glass-arcade").first();
    expect(await game.evaluate(async (game) => (await game.ready).status)).toBe("playing");
  }
  // The page itself does try, which shows that a try would have been seen.
  await arcade.open();
  await expect.poll(() => tries).toEqual([arcade.site.url]);
  expect(await countWorkers(page)).toBe(0);

  const scripts = fs.readdirSync(DIST).filter((name) => /^(glass-arcade.*\.(js|html)|embed\.html)$/.test(name));
  expect(scripts.filter((name) => /serviceWorker|webmanifest|install\.js/.test(built(name)))).toEqual([]);
});
