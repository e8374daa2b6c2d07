// The workshop, as far as it rests on the browser. tests/screens/workshop has the rest.

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { serve } = require("./support/server.js");
const { Arcade, expect, test } = require("./support/arcade.js");
const { outwaitGuard } = require("./support/play.js");

const editor = (arcade) => arcade.element.locator(".editor-text");
const consoleLines = (arcade) => arcade.element.locator("#console-lines");
const status = (arcade) => arcade.element.locator(".run-status");
const run = (arcade, input) => arcade.element.evaluate((element, input) => element.run(input), input);

async function openExample(arcade, title) {
  await arcade.open("tool=workshop&seed=1");
  await arcade.button(/Your programs/).click();
  await arcade.button(title).click();
}

/** The small Snake starts in row 6 and goes right. Only a turn takes it to the top row. */
async function expectLostAtTheTop(arcade) {
  await expect(consoleLines(arcade)).toContainText("Game over");
  expect((await consoleLines(arcade).textContent()).split("\n")[1]).toContain("[]");
}

test("a real-time game is played by keys, in its own colours", async ({ arcade }) => {
  await openExample(arcade, "A small Snake");
  await arcade.button("Run").click();
  await arcade.press("d", "ArrowUp");
  await expectLostAtTheTop(arcade);
  const hasGreen = await arcade.element.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff0cc616);
  });
  expect(hasGreen).toBe(true);
  await arcade.button("The console as text").click();
  await expect(arcade.element.locator("#console-text")).toHaveValue(/Game over/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a real-time game is played by touch", async ({ arcade }) => {
    await openExample(arcade, "A small Snake");
    await arcade.button("Run").tap();
    await expect(arcade.button("Up")).toBeVisible();
    await arcade.button("d").tap();
    await arcade.button("Up").tap();
    await expectLostAtTheTop(arcade);
  });
});

test("a crash is wound back to its cause", async ({ arcade }) => {
  await openExample(arcade, "A linked list that crashes");
  await arcade.button("Run").click();
  await expect(status(arcade)).toContainText("It crashed at line 19");
  await expect(arcade.element.locator('.pointer-arrows path[d^="M"]')).toHaveCount(6);
  await arcade.element.locator(".heap .record [data-look=dangling]").click();
  await arcade.button("When did this last change?").click();
  await expect(status(arcade)).toContainText("last changed at line 13");

  await arcade.element.getByRole("slider").press("End");
  await expect(consoleLines(arcade)).toHaveText("10");
  await arcade.press(...Array(8).fill("F7"));
  await expect(status(arcade)).toHaveText("Paused. Next is line 27.");
  await expect(arcade.element.locator(".freed")).toHaveCount(0);
  await arcade.press("F10");
  await expect(arcade.element.locator(".freed")).toHaveCount(1);
});

test("typing indents, can be undone, survives a reload, and Tab leaves", async ({ arcade, page }) => {
  await arcade.open("tool=workshop");
  await editor(arcade).fill("");
  await page.keyboard.type("int main() {\nif (1) {\nreturn 0;\n}");
  const typed = "int main() {\n    if (1) {\n        return 0;\n    }";
  await expect(editor(arcade)).toHaveValue(typed);
  await arcade.press("ArrowUp", "End", "Control+]");
  await expect(editor(arcade)).toHaveValue(typed.replace("return", "    return"));
  await arcade.press("Control+z", "F9", "Tab");
  await expect(editor(arcade)).not.toBeFocused();
  await expect(arcade.element.locator("[data-breakpoint]")).toHaveText("3");
  await page.reload();
  await expect(editor(arcade)).toHaveValue(typed);
  await expect(arcade.element.locator(".problem-row")).toHaveCount(1);
});

test("after a click Tab indents until Esc, and undo outlasts a visit to another file", async ({ arcade }) => {
  await arcade.open("tool=workshop#code=%23include+%22a.h%22");
  await editor(arcade).click();
  await arcade.press("Home", "Tab", "Escape", "Tab");
  await expect(editor(arcade)).toHaveValue('    #include "a.h"');
  await expect(editor(arcade)).not.toBeFocused();
  await arcade.button("Write a.h").click();
  await editor(arcade).press("Control+z");
  await editor(arcade).press("Control+z");
  await expect(editor(arcade)).toHaveValue('#include "a.h"');
});

test("an input method writes in the editor and to the program", async ({ arcade, page }) => {
  const tools = await page.context().newCDPSession(page);
  const compose = async (letters, text) => {
    await tools.send("Input.imeSetComposition", { text: letters, selectionStart: 2, selectionEnd: 2 });
    await tools.send("Input.insertText", { text });
  };
  await arcade.open("tool=workshop");
  const code = '#include <stdio.h>\nint main() { char s[99]; scanf("%s", s); printf("[%s]", s); } // ';
  await editor(arcade).fill(code);
  await compose("she", "蛇");
  await expect(editor(arcade)).toHaveValue(`${code}蛇`);
  await arcade.press("Control+Enter");
  await arcade.element.getByLabel("Type here").click();
  await compose("nihao", "你好");
  await arcade.press("a", "Enter");
  await expect(consoleLines(arcade)).toHaveText("你好a [你好a]");
});

test("a folder goes in, and its files come out as a zip", async ({ arcade, page }, info) => {
  const folder = info.outputPath("game");
  fs.mkdirSync(path.join(folder, "x64"), { recursive: true });
  fs.writeFileSync(path.join(folder, "x64/made.c"), "junk");
  fs.writeFileSync(path.join(folder, "game.sln"), "junk");
  fs.writeFileSync(path.join(folder, "name.h"), Buffer.from('#define NAME "\xc9\xdf"', "latin1"));
  fs.writeFileSync(path.join(folder, "test.c"), '#include <stdio.h>\n#include "name.h"\nint main() { puts(NAME); }');
  const tools = await page.context().newCDPSession(page);
  const drop = async () => {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await tools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
  };
  const choose = async () => {
    await arcade.button("More").click();
    await arcade.element.getByLabel("Open a folder").setInputFiles(folder);
  };
  for (const bringIn of [drop, choose]) {
    await arcade.open("tool=workshop#code=int+main(){}");
    await bringIn();
    await expect(arcade.element.locator(".file-tab")).toHaveText(["test.c", "name.h"]);
    expect((await run(arcade)).output).toBe("蛇\n");
  }
  await outwaitGuard(arcade);
  await arcade.button("More").click();
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button(/Visual Studio/).click()]);
  expect(download.suggestedFilename()).toBe("game.zip");
  expect(fs.readFileSync(await download.path(), "latin1")).toContain('NAME "\xc9\xdf"');
});

test("what a program prints or is called stays text, under a strict policy", async ({ page }) => {
  const policy =
    "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const site = await serve({ headers: { "content-security-policy": policy } });
  const arcade = new Arcade(page, site);
  const markup = "<img src=x onerror=alert(1)>";
  await arcade.open("tool=workshop");
  await editor(arcade).fill(`#include <windows.h>
    int main() { char *s = "${markup}"; SetConsoleTitle(s); puts(s); return 1 / !s; }`);
  await arcade.button("Run").click();
  await expect(consoleLines(arcade)).toHaveText(markup);
  await expect(arcade.element.locator(".pane-title")).toHaveText(markup);
  await expect(arcade.element.locator(".memory")).toContainText("<img src=x");
  await expect(arcade.element.locator("img")).toHaveCount(0);
  site.close();
});

test("a sample in a page gives what the command gives, and Reset brings it back", async ({ arcade }, info) => {
  const code = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int count, rolls[3];
    srand(time(NULL));
    scanf("%d", &count);
    for (int i = 0; i < count; i++) printf("第 %d 次：%d %.3f\\n", i, rolls[i] = rand(), clock() / 7.0);
}
`;
  fs.mkdirSync(info.outputDir, { recursive: true });
  fs.writeFileSync(info.outputPath("main.c"), code);
  const manifest = path.resolve("Cargo.toml");
  const command = [
    "run",
    "--quiet",
    "--manifest-path",
    manifest,
    "--",
    "c",
    "main.c",
    "--json",
    "--seed=7",
    "--lang=en",
  ];
  const printed = execFileSync("cargo", command, { cwd: info.outputDir, input: "4\n" });
  const sample = `<script type="text/x-c" name="main.c">\n${code.replace(/^/gm, "  ")}</script>`;
  await arcade.host(`<h1>Dice</h1><glass-arcade tool="workshop" seed="7">${sample}</glass-arcade>`);
  expect(await run(arcade, "4\n")).toEqual(JSON.parse(printed));

  await editor(arcade).fill("int main() { for (;;) {} }");
  await arcade.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector("main").append(element);
  });
  const endless = run(arcade, "");
  await arcade.button("Stop").click();
  expect((await endless).status).toBe("step-limit");
  await arcade.button("Reset").click();
  await expect(editor(arcade)).toHaveValue(code);
});

test("a sandboxed iframe takes a sample and runs it for its parent", async ({ arcade, page }) => {
  const code = encodeURIComponent('#include <stdio.h>\nint main() { printf("%d", getchar() + 1); }');
  await arcade.host(`<iframe title="C" sandbox="allow-scripts" src="embed.html?tool=workshop#code=${code}"></iframe>`);
  const { result } = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.type === "arcade-reply" && resolve(data));
        frames[0].postMessage({ type: "arcade-call", id: 1, method: "run", argument: "A" }, "*");
      }),
  );
  expect(result).toMatchObject({ status: "exited", output: "66" });
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Reset" })).toBeVisible();
});
