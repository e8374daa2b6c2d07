const fs = require("node:fs");
const path = require("node:path");
const zlib = require("node:zlib");
const { pathToFileURL } = require("node:url");
const jsQR = require("jsqr");
const { Arcade, expect, test } = require("./support/arcade.js");
const { DIST } = require("./support/server.js");

const box = (arcade, name) => arcade.element.getByRole("textbox", { name });
const press = (arcade, name) => arcade.element.getByRole("button", { name }).last().click();
const taskLink = (arcade) => arcade.element.locator("#task-link").inputValue();

async function saved(arcade, buttonName) {
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button(buttonName).click()]);
  return { name: download.suggestedFilename(), buffer: fs.readFileSync(await download.path()) };
}

/** The cells of a workbook's sheet: a string for text, and a number for a number. */
function sheetOf(zip) {
  const nameAt = zip.indexOf("xl/worksheets/sheet1.xml", zip.indexOf("PK\x01\x02"));
  const [size, start] = [zip.readUInt32LE(nameAt - 26), zip.readUInt32LE(nameAt - 4)];
  const data = zip.subarray(start + 30 + zip.readUInt16LE(start + 26) + zip.readUInt16LE(start + 28)).subarray(0, size);
  const xml = String(zip.readUInt16LE(start + 8) ? zlib.inflateRawSync(data) : data);
  const cell = ([, text, number]) => (number ? Number(number) : (text ?? ""));
  const cells = /<c\b[^>]*?(?:\/>|>(?:<is><t[^>]*>(.*?)<\/t><\/is>|<v>(.*?)<\/v>)<\/c>)/g;
  return xml.match(/<row.*?<\/row>/g).map((row) => [...row.matchAll(cells)].map(cell));
}

const program = (body) =>
  `#include <stdio.h>\nint larger(int a, int b) {\n    ${body}\n}\nint main(void) {\n    int a, b;\n    scanf("%d %d", &a, &b);\n    printf("%d\\n", larger(a, b));\n    return 0;\n}\n`;
const RIGHT = program("return a > b ? a : b;");
const WRONG = program("return b;");

async function signIn(pupil, link, name, id) {
  await pupil.page.goto(link);
  await box(pupil, "姓名").fill(name);
  await box(pupil, "学号").fill(id);
  await pupil.press("Enter");
}

async function write(pupil, source) {
  await press(pupil, "较大的数");
  await pupil.element.locator(".editor textarea").fill(source);
  await pupil.page.goBack();
}

async function handIn(pupil) {
  await pupil.button("交作业").click();
  const text = await box(pupil, "提交内容").inputValue();
  await pupil.press("Escape");
  return text;
}

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a whole round: full marks, a wrong function, a second hand-in and none", async ({
    arcade,
    browser,
    site,
    page,
  }) => {
    await arcade.open();
    await press(arcade, "布置作业");
    await box(arcade, "作业标题").fill("第一周 <b>");
    await box(arcade, "作业说明").fill("先走迷宫，再写函数。");
    await arcade.element.getByRole("combobox").selectOption("game=maze");
    await arcade.button("C 语言编程题").click();
    await box(arcade, "题目名称").fill("较大的数");
    await box(arcade, "初始代码").fill(program("return 0;"));
    await box(arcade, "输入 1").fill("1 2");
    await box(arcade, "期望输出 1").fill("2");
    await arcade.button("添加用例").click();
    await box(arcade, "输入 2").fill("9 3");
    await box(arcade, "期望输出 2").fill("9");
    await arcade.element.getByRole("switch", { name: "隐藏用例 2" }).check();
    const link = await taskLink(arcade);

    // All of them share one computer.
    const lab = await browser.newContext({ locale: "zh-CN" });
    const pupil = new Arcade(await lab.newPage(), site);
    await signIn(pupil, link, "张三", "001");
    await press(pupil, "迷宫");
    await expect(pupil.element.getByText("第 1 次尝试")).toBeVisible();
    await pupil.press(..."Right Right Right Down Down Right Right Right".split(" ").map((way) => `Arrow${way}`));
    await pupil.button("返回作业").click();
    await write(pupil, RIGHT);
    await pupil.page.reload();
    await expect(pupil.element.getByText("已完成 2/2 题，20/20 分")).toBeVisible();
    await pupil.button("交作业").click();
    const file = await saved(pupil, "保存为文件");
    expect(file.name).toBe("001_张三_第一周_b.txt");

    await signIn(pupil, link, "李四", "002");
    await expect(pupil.element.getByText("已完成 0/2 题")).toBeVisible();
    await write(pupil, WRONG);
    const wrong = await handIn(pupil);
    await signIn(pupil, link, "王五", "003");
    await write(pupil, WRONG);
    const first = await handIn(pupil);
    await write(pupil, RIGHT);
    const second = await handIn(pupil);
    await lab.close();

    await arcade.open("tool=checker");
    const chat = `李四 10:02\n${wrong}\n王五 10:05\n${second}\n${first.replace(/.{1,60}/g, "&gt; $&\r\n")}`;
    const files = [file, { name: "群聊.txt", buffer: Buffer.from(chat) }];
    await arcade.element.locator("[type=file]").setInputFiles(files.map((it) => ({ ...it, mimeType: "text/plain" })));
    await arcade.button("学生名单").click();
    await box(arcade, "每行一个学号和姓名").fill("学号,姓名\n001,张三\n002,李四\n003,王五\n004,赵六");
    await arcade.button("使用这份名单").click();
    await expect(arcade.element.getByText("没有收到完整提交：赵六")).toBeVisible();
    await expect(arcade.element.locator("b")).toHaveCount(0);

    await press(arcade, "张三，第 1 题");
    await expect(arcade.element.getByText("第 0 步，共 8 步")).toBeVisible();
    await page.goBack();
    await press(arcade, "李四，第 2 题");
    await expect(arcade.element.locator(".editor textarea")).toHaveValue(WRONG);
    await expect(arcade.element.locator("[data-next]").first()).toBeAttached();
    await page.goBack();

    const [headings, ...rows] = sheetOf((await saved(arcade, "导出 Excel")).buffer);
    expect(headings.slice(3)).toEqual(["2. 较大的数（10 分）", "总分（20 分）", "提交次数", "备注"]);
    expect(rows.map((row) => row.filter((cell) => cell !== ""))).toEqual([
      ["001", "张三", 10, 10, 20, 1],
      ["002", "李四", 0, 5, 5, 1],
      ["003", "王五", 0, 10, 10, 2],
      ["004", "赵六", 0, "未交。"],
    ]);
  });
});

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

test("the QR code is sharp, black on white, and decodes to the link", async ({ arcade }) => {
  await arcade.open("tool=builder&theme=console");
  await box(arcade, "Instructions").fill("三班 & co");
  const link = await taskLink(arcade);
  const small = await scan(arcade);
  await arcade.button("Enlarge for the class").click();
  const large = await scan(arcade);
  expect(large.side).toBeGreaterThan(2 * small.side);
  for (const code of [small, large]) {
    expect(code).toMatchObject({ text: link, shades: [0, 255] });
    expect(code.margin).toBeGreaterThanOrEqual(4);
  }

  await arcade.press("Escape");
  await box(arcade, "Instructions").fill(Array.from({ length: 700 }, (_, at) => at ** 3).join(""));
  await expect(arcade.element.getByText("This link is too long for a QR code")).toBeVisible();
  await expect(arcade.element.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("both snippets and the file open the assignment, and keep work over a reload", async ({ arcade, page, site }) => {
  const title = `"><b>&amp;'三`;
  await arcade.open("tool=builder");
  await arcade.element.getByRole("textbox", { name: "Title", exact: true }).fill(title);
  await arcade.element.getByText("Put it in a course page").click();
  const snippets = [await box(arcade, "Element").inputValue(), await box(arcade, "Iframe").inputValue()];
  site.pages["/course/file.html"] = String((await saved(arcade, "File for pupils")).buffer);
  site.pages["/course/week.html"] = `<!doctype html><meta charset="utf-8"><title>Week</title>${snippets.join("")}`;
  await page.goto(new URL("/course/week.html", site.url).href);
  const framed = page.frameLocator("iframe").locator("glass-arcade");
  await framed.getByRole("textbox", { name: "Name" }).fill("Ann");
  await framed.getByRole("button", { name: "Start" }).dispatchEvent("click");
  await framed.getByRole("button", { name: "Minesweeper" }).click();
  await expect(framed.getByText("Try 1.")).toBeVisible();
  await framed.getByRole("gridcell", { name: "hidden" }).first().dispatchEvent("click");
  await page.reload();
  for (const element of [arcade.element, framed]) {
    await expect(element.getByRole("heading", { name: title })).toBeVisible();
    await element.getByRole("button", { name: "Continue as Ann" }).click();
    await expect(element.getByRole("button", { name: "Minesweeper" })).toContainText(/Goal: win\. \S/);
  }
  await expect(page.locator("b")).toHaveCount(0);
  await page.goto(new URL("/course/file.html", site.url).href);
  await expect(arcade.element.getByRole("heading", { name: title })).toBeVisible();
});

test("snippets name only files that are there", async ({ arcade, page, site }) => {
  const snippet = (name) => arcade.element.locator(`#task-${name}`);
  site.pages["/course/staff.html"] =
    `<!doctype html><title>Staff</title><script src="${new URL(site.url).pathname}glass-arcade.js"></script><glass-arcade tool="builder"></glass-arcade>`;
  await page.goto(new URL("/course/staff.html", site.url).href);
  expect(await snippet("element").inputValue()).toContain(`src="${site.url}glass-arcade.js"`);
  expect(await snippet("iframe").inputValue()).toContain(`src="${site.url}embed.html?save=arcade#assignment=`);

  site.pages["/alone/games.html"] = fs.readFileSync(path.join(DIST, "glass-arcade.html"), "utf8");
  const alone = new URL("/alone/games.html", site.url).href;
  await page.goto(`${alone}?tool=builder`);
  expect(await snippet("iframe").inputValue()).toContain(`src="${alone}?save=arcade#assignment=`);
  await expect(snippet("element")).toHaveCount(0);
});

test("the builder says when pupils cannot reach its address", async ({ arcade, page }) => {
  const warning = arcade.element.getByText("pupils’ devices cannot follow the link");
  await arcade.open("tool=builder");
  await expect(warning).toContainText("only on this computer");
  await page.goto(`${pathToFileURL(path.join(DIST, "glass-arcade.html"))}?tool=builder`);
  await expect(warning).toContainText("opened from a file");
  await arcade.host(`<glass-arcade tool="builder" share-url="https://school.example/arcade/"></glass-arcade>`);
  expect(await taskLink(arcade)).toMatch(/^https:\/\/school\.example\/arcade\/#assignment=/);
  await expect(warning).toHaveCount(0);
});
