// The courses, as far as they rest on the browser. tests/courses and tests/screens have the rest.

const fs = require("node:fs");
const { expect, test } = require("./support/arcade.js");
const { withAnswer } = require("./support/course.js");
const { outwaitGuard } = require("./support/play.js");

const editor = (arcade) => arcade.element.locator(".editor-text");
const result = (arcade) => arcade.element.locator(".guide-result");

async function press(arcade, name) {
  await outwaitGuard(arcade);
  await arcade.button(name).click();
}

/** Asks for every hint, and gives the last, which is the answer. */
async function readAnswer(arcade) {
  await press(arcade, "Hint 1");
  for (const name of ["Hint 2", "Show the answer"]) await arcade.button(name).click();
  const lines = await arcade.element.locator(".guide-hint .guide-code > div").allTextContents();
  return lines.join("\n");
}

/** Cuts the learner's own program into the three files. */
async function split(arcade) {
  const code = await editor(arcade).inputValue();
  const [defines, functions, main] = ["#define SIZE", "/* Throws", "int main"].map((it) => code.indexOf(it));
  const declarations = code.match(/^\w+ (menu|start_random|clear_board|play)\(.*\)$/gm).join(";\n");
  await editor(arcade).fill(code.slice(0, defines) + code.slice(main));
  const parts = {
    "game.h": `${code.slice(defines, functions)}${declarations};`,
    "game.c": code.slice(functions, main),
  };
  for (const [name, text] of Object.entries(parts)) {
    await press(arcade, name);
    await expect(editor(arcade)).toHaveValue(/TODO/);
    await editor(arcade).fill((await editor(arcade).inputValue()).replace(/\/\* TODO.*/, () => text));
  }
}

test("Tic-tac-toe is written from the first stage to the download, with a reload", async ({ arcade, page }) => {
  test.slow();
  await arcade.open();
  await arcade.element.getByRole("button", { name: "Write your first game" }).click();
  for (let stage = 1; stage <= 8; stage++) {
    await expect(arcade.element.locator("[aria-current=step]")).toHaveText(String(stage));
    await expect(arcade.element.locator("[data-todo]").first()).toBeInViewport();
    const answer = (await readAnswer(arcade)).replace("0  Quit", "0  My own words");
    await editor(arcade).fill(withAnswer(await editor(arcade).inputValue(), answer));
    if (stage === 4) {
      await page.reload();
      await arcade.ready();
    }
    await press(arcade, "Check");
    await expect(result(arcade)).toContainText("Every check passed.");
    await press(arcade, "Next stage");
  }
  await expect(page).toHaveURL(/course=tictactoe&stage=split$/);
  await split(arcade);
  await press(arcade, "Check");
  await expect(result(arcade)).toContainText("You have finished the course");

  const download = page.waitForEvent("download");
  await press(arcade, "Download for Visual Studio or Dev-C++");
  expect(fs.readFileSync(await (await download).path(), "latin1")).toMatch(/^PK.*game\.c.*My own words/s);
  await press(arcade, "Try it");
  await page.keyboard.type("2\n1 1\n2 1\n1 2\n2 2\n1 3\n");
  await expect(arcade.element.locator("#console-lines")).toContainText(/X wins!.*My own words/s);
  await press(arcade, "Back");
  await expect(arcade.element.getByText("9 of 9 done")).toBeVisible();
});

test.describe("on a phone, in Chinese", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a failure shows both boards, and opens the debugger there", async ({ arcade }) => {
    await arcade.open("course=mines&stage=flood&lang=zh");
    await arcade.button("代码").tap();
    await expect(arcade.element.locator("[data-todo]")).toBeInViewport();
    await arcade.button("检查").tap();
    await expect(result(arcade)).toContainText("翻开得太少了");
    const [, yours, right] = await result(arcade).locator("table").all();
    const [left, beside] = [await yours.boundingBox(), await right.boundingBox()];
    expect([beside.y, beside.x > left.x + left.width, beside.x + beside.width < 360]).toEqual([left.y, true, true]);
    await arcade.button("调试这个例子").tap();
    await expect(arcade.element.locator("[data-next]")).toBeInViewport();
    await expect(arcade.element.locator(".memory")).toContainText("open_cell");
  });
});
