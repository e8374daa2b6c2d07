// The games and the tools, used by pointer and by key in the system's Firefox, in the oldest Firefox, and in WebKit.

const { pathToFileURL } = require("node:url");
const { expect, test } = require("@playwright/test");
const { withAnswer } = require("../browser/support/course.js");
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

const SQUARE = `#include <stdio.h>
int main(void) {
    int n = 0, *p = &n;
    scanf("%d", p);
    printf("平方 %d\\n", n * n);
    return 0;
}
`;

const cell = (row, col) => `[aria-rowindex="${row}"] > [aria-colindex="${col}"]`;

for (const [name, driver] of Object.entries(DRIVERS)) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default" });
    let browser;
    let site;

    const state = () => browser.evaluate((game) => game.state);
    const expectState = (fields) => expect.poll(state).toMatchObject(fields);
    const expectText = (selector, pattern) => expect.poll(() => browser.read(selector)).toMatch(pattern);
    const screenshot = (name) => browser.screenshot(test.info().outputPath(`${name}.png`));

    async function open(address) {
      await browser.open(new URL(address, site.url).href);
      await browser.evaluate((game) => game.ready.then(() => new Promise(requestAnimationFrame)));
    }

    async function expectPicture() {
      const countColours = (game) => {
        const canvas = game.shadowRoot.querySelector(".layer:not([inert]) canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      };
      await expect.poll(() => browser.evaluate(countColours), "the canvas has a picture on it").toBeGreaterThan(3);
    }

    test.beforeAll(async () => {
      site = await serve();
      browser = await Browser.start(...driver);
      await browser.send("/window/rect", { width: 1200, height: 800 });
      console.log(`${name} ${browser.version}`);
      if (name === "Firefox 115") expect(browser.version).toMatch(/^115\./);
    });

    test.afterEach(() => screenshot("end"));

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
      await expectPicture();
    });

    test("Snake runs by its clock into the wall", async () => {
      await open("?game=snake&speed=9&seed=1");
      await browser.press("ArrowUp");
      await expectState({ status: "lost", moves: 10 });
      await expectPicture();
    });

    test("Tic-tac-toe is answered by the computer", async () => {
      await open("?game=tictactoe&opponent=best");
      await browser.click(cell(1, 1));
      await expectState({ board: ["X..", ".O.", "..."] });
      await expectPicture();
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
      await expectPicture();
    });

    test("the example lesson plays", async () => {
      await open("example.html");
      await browser.click(cell(1, 2));
      await expectState({ status: "won" });
      await expectPicture();
    });

    test("the single file opens from file://", async () => {
      await open(`${pathToFileURL(DIST)}/glass-arcade.html?lang=zh`);
      await screenshot("menu");
      await browser.click('[data-game="mines"] .cover');
      await browser.click(cell(5, 5));
      await expectState({ game: "mines", moves: 1 });
      await expectPicture();
    });

    test("the workshop runs a program, and steps back", async () => {
      await open("?tool=workshop");
      await browser.fill(".editor-text", SQUARE);
      await browser.click("button", "Run");
      await expectText(".run-status", /Waiting for input/);
      await browser.press("1", "2", "Enter");
      await expectText("#console-lines", /平方 144/);
      await expectPicture();
      await screenshot("run");
      for (const line of [6, 5, 4]) {
        await browser.click("button", "Step back");
        await expectText(".run-status", `Next is line ${line}.`);
      }
      expect(await browser.read("#console-lines")).not.toContain("144");
      await expectText(".memory", /main/);
    });

    test("a course's stage fails its check, and passes with the answer", async () => {
      await open("?course=mines&stage=flood");
      await browser.click("button", "Check");
      await expectText(".guide-result", /\d of \d checks passed/);
      await screenshot("failed");
      for (const name of ["Hint 1", "Hint 2", "Show the answer"]) await browser.click("button", name);
      const answer = await browser.evaluate((game) =>
        [...game.shadowRoot.querySelectorAll(".guide-hint .guide-code > div")].map((line) => line.textContent),
      );
      await browser.fill(".editor-text", withAnswer(await browser.read(".editor-text"), answer.join("\n")));
      await browser.click("button", "Check");
      await expectText(".guide-result", /Every check passed/);
    });

    test("a lesson runs to its end", async () => {
      await open("?lesson=flood-fill");
      await expectText(".lesson:not([data-running]) .lesson-count", /^1 \//);
      await browser.click("button.primary", "Step");
      await expectText(".lesson-count", /^2 \//);
      await browser.press("End");
      await expectText(".lesson-sentence", /30 cells are open/);
      await expectPicture();
    });

    test("an assignment is set, handed in and marked", async () => {
      await open("?tool=builder");
      await browser.click("button", "C exercise");
      await browser.fill(".builder-case label:nth-child(1) textarea", "12");
      await browser.fill(".builder-case label:nth-child(2) textarea", "平方 144");
      await screenshot("builder");

      await open(await browser.read("#task-link"));
      await browser.fill("input[data-main]", "张三");
      await browser.press("Enter");
      await browser.click(".pupil-item", "C exercise");
      await browser.fill(".editor-text", SQUARE);
      await browser.send("/back", {});
      await expectText(".pupil-foot", /1 of 2 done/);
      await browser.click("button", "Hand in");
      await expectText("#hand-in", /张三/);
      const handIn = await browser.read("#hand-in");
      await screenshot("hand-in");

      await open("?tool=marks");
      await browser.fill("textarea", handIn);
      await browser.click("button.primary", "Mark");
      await expectText(".marks-table tbody th", "张三");
      await expectText(".marks-table td > strong", /^10$/);
    });
  });
}
