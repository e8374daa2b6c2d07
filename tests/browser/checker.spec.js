const fs = require("node:fs");
const path = require("node:path");
const { expect, test } = require("./support/arcade.js");

const sample = (name) => path.join(__dirname, "../data/hand-ins", name);
const namesOf = (arcade) =>
  arcade.element.locator("tbody th").evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
const choose = (arcade, ...names) => arcade.element.locator("[type=file]").setInputFiles(names.map(sample));

test("every sample gives its names with the browser's own decoders", async ({ arcade }) => {
  await arcade.open("tool=checker");
  for (const line of fs.readFileSync(sample("expected.jsonl"), "utf8").trim().split("\n")) {
    const { file, valid, without_a_record: absent = [] } = JSON.parse(line);
    await choose(arcade, file);
    await expect.poll(() => namesOf(arcade), { message: file }).toEqual([...absent, ...valid]);
    await arcade.element.getByRole("button", { name: "Clear" }).press("Enter");
  }
});

test("files that are chosen, dropped or pasted together are all read", async ({ arcade }) => {
  await arcade.open("tool=checker");
  await choose(arcade, "form-zh.xlsx", "moodle.zip");
  await expect(arcade.liveRegion).toContainText("Valid: 6 of 6.");
  for (const [way, names, count] of [
    ["drop", ["big5.csv", "windows-1252.csv"], 12],
    ["paste", ["form.xlsx", "chat-remark.txt"], 18],
  ]) {
    const files = names.map((name) => [name, [...fs.readFileSync(sample(name))]]);
    await arcade.element.getByRole("heading", { name: "Results" }).evaluate(
      (target, [way, files]) => {
        const data = new DataTransfer();
        for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
        const options = { bubbles: true, cancelable: true, composed: true, dataTransfer: data, clipboardData: data };
        target.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, options));
      },
      [way, files],
    );
    await expect(arcade.liveRegion).toContainText(`Valid: ${count} of ${count}.`);
  }
});

test("on a phone in Chinese, the column is changed by keys and the marks are saved", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await arcade.open("tool=checker&lang=zh");
  await choose(arcade, "gbk-spaced-header.csv");
  await expect(arcade.element.getByText("按 GBK 编码读取。姓名取自“B 姓 名”列。")).toBeVisible();
  const column = arcade.element.getByRole("combobox", { name: "姓名所在列" });
  await column.press("ArrowDown");
  await expect.poll(() => namesOf(arcade)).toEqual(Array(3).fill("高一3班"));
  await expect(column).toBeFocused();
  await column.press("ArrowDown");
  await expect.poll(() => namesOf(arcade)).toEqual(["张三", "李四", "王五"]);
  expect(await arcade.element.locator(".teacher-body").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button("导出 Excel 成绩表").click()]);
  expect(download.suggestedFilename()).toBe("成绩表.xlsx");
  expect(fs.readFileSync(await download.path(), "utf8")).toMatch(/^PK.*成绩.*张三.*李四.*王五/s);
});
