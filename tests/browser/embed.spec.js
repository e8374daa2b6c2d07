// embed.html, in a sandboxed frame: all that a site which strips scripts allows.

const { expect, test } = require("./support/arcade.js");

/** The parent's side, as docs/embedding.md describes it. */
const PARENT = `<script>
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
  let lastId = 0;
  function call(method, argument) {
    const id = ++lastId;
    frames[0].postMessage({ type: "arcade-call", id, method, argument }, "*");
    return new Promise((resolve) => addEventListener("message", ({ data }) => data.id === id && resolve(data)));
  }
</script>`;

async function embed(arcade, link, more = "") {
  const frame = `<iframe title="Game" sandbox="allow-scripts" width="700" height="600" src="embed.html${link}"></iframe>`;
  await arcade.host(PARENT + frame + more);
  return (method, argument) => arcade.page.evaluate(([method, argument]) => call(method, argument), [method, argument]);
}

const heardOf = (page, type) => page.evaluate((type) => heard.filter((message) => message.type === type), type);

test("it takes options from the query and the fragment, and offers the calls and events", async ({ arcade, page }) => {
  const call = await embed(arcade, "?game=mines&utm_source=mail#board=*.*%2F...%2F...");
  expect((await call("ready")).result).toMatchObject({ game: "mines", minesLeft: 2 });
  expect((await call("play", "3 2")).result.board).toEqual(["...", "121", "000"]);
  expect(await call("play", "9 9")).toMatchObject({
    type: "arcade-reply",
    code: "off-the-board",
    error: expect.any(String),
  });
  const record = (await call("record")).result;

  await call("pause");
  await expect(page.frameLocator("iframe").getByText("Paused", { exact: true })).toBeVisible();
  await call("resume");
  await page.frameLocator("iframe").getByRole("gridcell").nth(1).click();
  await expect.poll(async () => (await call("state")).result.status).toBe("won");
  const events = await page.evaluate(() => heard.map(({ type }) => type).filter((type) => !/reply|height/.test(type)));
  expect(events).toEqual(["ready", "move", "error", "move", "end"].map((name) => `arcade-${name}`));

  expect((await call("set", { game: "tictactoe", board: null, opponent: "human" })).result.game).toBe("tictactoe");
  expect((await call("load", record)).result).toMatchObject({ game: "mines", moves: 1 });
  expect((await call("load", "nonsense")).code).toBe("bad-record");
  expect((await call("remove")).code).toBe("unknown-method");
});

test("focus gives it the keyboard, and playing adds nothing to the parent's history", async ({ arcade, page }) => {
  const call = await embed(arcade, "?game=snake&speed=step");
  const entries = await page.evaluate(() => history.length);
  await call("ready");
  await expect(page.locator("iframe")).not.toBeFocused();
  await call("focus");
  await arcade.press("ArrowUp");
  await expect.poll(async () => (await call("state")).result.moves).toBe(1);
  await page.frameLocator("iframe").getByRole("button", { name: "Menu" }).click();
  await expect.poll(async () => (await call("state")).result).toBe(null);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("it neither obeys nor answers any window but its parent", async ({ arcade, page }) => {
  const call = await embed(arcade, "?game=tictactoe", '<iframe title="Neighbour" name="neighbour" srcdoc=""></iframe>');
  await call("ready");
  const neighbour = page.frame("neighbour");
  await neighbour.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
    parent.frames[0].postMessage({ type: "arcade-call", id: 99, method: "play", argument: "1 1" }, "*");
  });
  await page.evaluate(() => [null, "text", { method: "play" }].map((other) => frames[0].postMessage(other, "*")));
  expect((await call("play", "1 1")).result.moves).toBe(1);
  expect(await neighbour.evaluate(() => heard)).toEqual([]);
  expect(await heardOf(page, "arcade-reply")).toHaveLength(2);
});

test("it reports the height that it wants, and granting that changes nothing", async ({ arcade, page }) => {
  const call = await embed(arcade, "");
  const heights = async () => (await heardOf(page, "arcade-height")).map(({ detail }) => detail.height);
  await expect.poll(heights).toHaveLength(1);
  const [menu] = await heights();
  expect(menu).toBeGreaterThan(600);
  await page.locator("iframe").evaluate((frame, height) => Object.assign(frame, { height }), menu);
  const home = page.frameLocator("iframe").locator(".home");
  await expect.poll(() => home.evaluate((home) => home.scrollHeight - home.clientHeight)).toBe(0);
  expect((await call("height")).result).toBe(menu);
  await call("set", { game: "snake" });
  await expect.poll(heights).toEqual([menu, 600]);
});

test("a large board travels only when the state is asked for", async ({ arcade, page }) => {
  const call = await embed(arcade, "?game=mines&rows=101&cols=100&mines=2000");
  expect((await call("play", "flag 1 1")).result).toMatchObject({ moves: 1, board: null });
  expect((await heardOf(page, "arcade-move"))[0].detail).toMatchObject({ moves: 1, board: null });
  expect((await call("state")).result.board).toHaveLength(101);
});

test("its shared links open in a tab of their own", async ({ arcade, page }) => {
  const call = await embed(arcade, "?game=tictactoe&opponent=human");
  await page.locator("iframe").evaluate((frame) => Object.assign(frame, { width: 1100 }));
  await call("play", "2 2");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "More" }).click();
  await frame.getByRole("button", { name: "Share" }).click();
  await page.goto(await frame.getByLabel("Link to the whole game").inputValue());
  await arcade.ready();
  expect((await arcade.state()).board).toEqual(["...", ".X.", "..."]);
});
