// The manual, as the site has it.

const fs = require("node:fs");
const { expect, test } = require("./support/arcade.js");

test("the index leads to every page, and every link, anchor and picture works", async ({ page, request, site }) => {
  const waiting = [`${site.url}manual/index.html`];
  const [anchors, wanted] = [new Set(), new Set()];
  for (const address of waiting) {
    // A page that is missing is listed below, with the other broken links.
    if (!(await request.get(address)).ok()) continue;
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
    await expect(page.locator("html")).toHaveAttribute("lang", address.endsWith(".zh.html") ? "zh-CN" : "en");
    for (const id of await page.locator("[id]").evaluateAll((all) => all.map((it) => it.id))) {
      anchors.add(`${address}#${id}`);
    }
    for (const link of await page.locator("a, img").evaluateAll((all) => all.map((it) => it.href ?? it.src))) {
      const [file] = link.split("#");
      if (link.startsWith(site.url)) wanted.add(decodeURI(link));
      if (/\/manual\/[^/]*\.html$/.test(file) && !waiting.includes(file)) waiting.push(file);
    }
  }
  const broken = [];
  for (const link of wanted) {
    if (!(link.includes("#") ? anchors.has(link) : (await request.get(link)).ok())) broken.push(link);
  }
  expect(broken).toEqual([]);
  const pagesIn = (folder) => fs.readdirSync(folder).filter((name) => name.endsWith(".md"));
  const pages = [
    ...pagesIn("docs").map((name) => name.replace("README", "index").replace(/md$/, "html")),
    ...pagesIn("docs/zh").map((name) => name.replace(/md$/, "zh.html")),
  ];
  expect(pages.filter((name) => !waiting.includes(`${site.url}manual/${name}`))).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a page fits a phone and is accessible, ${colorScheme}`, async ({ arcade, page, site }, info) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${site.url}manual/playing.html`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await arcade.expectAccessible();
    await page.screenshot({ path: info.outputPath("manual.png") });
  });
}
