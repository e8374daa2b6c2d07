// Each game, played by pointer and by key in the system's Firefox, in the oldest Firefox, and in WebKit.

const { pathToFileURL } = require("node:url");
const { expect, test } = require("@playwright/test");
const { DIST, serve } = require("../browser/support/server.js");
const { Browser } = require("./webdriver.js");

const firefox = (binary) => [
  (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
  { "moz:firefoxOptions": { args: ["-headless"], binary } },
];
const DRIVERS = {
  Firefox: firefox(process.env.ARCADE_FIREFOX),
  "Firefox 115": firefox(process.env.ARCADE_OLDEST_FIREFOX),
  WebKit: [(port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`], {}],
};

const cell = (row, col) => `[aria-rowindex="${row}"] > [aria-colindex="${col}"]`;

for (const [name, driver] of Object.entries(DRIVERS)) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default" });
    let browser;
    let site;

    const state = () => browser.evaluate((game) => game.state);
    const expectState = (fields) => expect.poll(state).toMatchObject(fields);

    async function open(address) {
      await browser.open(new URL(address, site.url).href);
      await browser.evaluate((game) => game.ready.then(() => new Promise(requestAnimationFrame)));
    }

    test.beforeAll(async () => {
      site = await serve();
      browser = await Browser.start(...driver);
      await browser.send("/window/rect", { width: 1200, height: 800 });
      console.log(`${name} ${browser.version}`);
      if (name === "Firefox 115") expect(browser.version).toMatch(/^115\./);
    });

    test.afterEach(async () => {
      await browser.screenshot(test.info().outputPath("end.png"));
      const colours = await browser.evaluate((game) => {
        const canvas = game.shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      expect(colours, "the canvas has a picture on it").toBeGreaterThan(3);
    });

    test.afterAll(async () => {
      site.close();
      await browser?.stop();
    });

    test("Minesweeper is won", async () => {
      await open("?game=mines#board=*.*/.../...");
      await browser.click(cell(3, 2));
      // WebKit's driver never lets go of the right button, so the flag is set by key.
      await browser.press("ArrowUp", "ArrowUp", "ArrowLeft", "j");
      await expectState({ board: ["F..", "121", "000"] });
      await browser.press("ArrowRight", "k");
      await expectState({ status: "won" });
    });

    test("Snake runs by its clock into the wall", async () => {
      await open("?game=snake&speed=9&seed=1");
      await browser.press("ArrowUp");
      await expectState({ status: "lost", moves: 10 });
    });

    test("Tic-tac-toe is answered by the computer", async () => {
      await open("?game=tictactoe&opponent=best");
      await browser.click(cell(1, 1));
      await expectState({ board: ["X..", ".O.", "..."] });
    });

    test("a maze is won by following the hints", async () => {
      await open("?game=maze&level=1");
      const keys = { up: "w", left: "a", down: "s", right: "d", swap: " " };
      for (let now = await state(); now.status === "playing"; now = await state()) {
        const { hint } = await browser.evaluate((game) => game.play("hint"));
        await browser.press(keys[hint.move]);
        await expectState({ moves: now.moves + 1 });
      }
      await expectState({ status: "won", assisted: true });
    });

    test("the example lesson plays", async () => {
      await open("example.html");
      await browser.click(cell(1, 2));
      await expectState({ status: "won" });
    });

    test("the single file opens from file://", async () => {
      await open(`${pathToFileURL(DIST)}/glass-arcade.html?lang=zh`);
      await browser.screenshot(test.info().outputPath("menu.png"));
      await browser.click('[data-game="mines"] .cover');
      await browser.click(cell(13, 13));
      await expectState({ game: "mines", moves: 1 });
    });
  });
}
