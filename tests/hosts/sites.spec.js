// Real sites, made by the recipes in docs/embedding.md. Both bind keys that the games use.

const fs = require("node:fs");
const { DIST } = require("../browser/support/server.js");
const { expect, test } = require("./support.js");

const script = () => fs.readFileSync(`${DIST}/glass-arcade.js`);
const LESSON =
  '# Lesson\n\nSteer to the food.\n\n<glass-arcade game="snake" speed="step" seed="1"></glass-arcade>\n\nThe end.\n';

/** The recipe's own lines, so that the manual is what gets tested. */
function recipe(language) {
  return fs.readFileSync("docs/embedding.md", "utf8").match(new RegExp(`\`\`\`${language}\n([^\`]*)`))[1];
}

const SAMPLE = `# Sample\n\n${fs.readFileSync("docs/embedding.md", "utf8").match(/## Runnable C[^`]*`save`[^`]*```html\n([^`]*)/)[1]}`;

async function runSample(arcade, address) {
  await arcade.page.goto(address);
  await expect(arcade.element.getByRole("textbox")).toHaveValue(/<stdio.h>\n\nint main/);
  expect((await arcade.element.evaluate((element) => element.run("12"))).output).toBe("144\n");
}

async function playWithoutDisturbing(arcade, info) {
  const address = arcade.page.url();
  await arcade.ready();
  await arcade.element.evaluate((game) => game.focus());
  await arcade.press("ArrowLeft", "s", "ArrowRight", "s", "p", "p", "f", "Escape");
  await (await arcade.typedBox()).pressSequentially("down");
  await arcade.press("Enter");
  expect((await arcade.state()).moves).toBe(5);
  expect(arcade.page.url()).toBe(address);
  await expect(arcade.element).toBeFocused();
  await expect(arcade.element.locator(".arcade")).toHaveCSS("font-size", "15px");
  await arcade.page.screenshot({ path: info.outputPath("playing.png") });
  await arcade.page.getByText("The end.").click();
}

test("mdBook", async ({ arcade, page, project }, info) => {
  project.write({
    "book.toml": `[book]\ntitle = "A course"\n\n${recipe("toml")}`,
    "glass-arcade.js": script(),
    "src/SUMMARY.md": "- [Before](before.md)\n- [Lesson](week/lesson.md)\n- [After](after.md)\n- [Sample](sample.md)\n",
    "src/sample.md": SAMPLE,
    "src/week/lesson.md": LESSON,
  });
  project.run("mdbook", "build");
  await page.goto(`${await project.serve("book")}week/lesson.html`);
  await playWithoutDisturbing(arcade, info);

  await arcade.press("s");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await arcade.press("Escape");
  await page.getByText("The end.").click();
  await arcade.press("ArrowRight");
  await expect(page).toHaveURL(/after\.html$/);
  await runSample(arcade, page.url().replace("after.html", "sample.html"));
});

test("MkDocs Material, with instant navigation", async ({ arcade, page, project }, info) => {
  const address = await project.serve("site");
  const theme = "theme:\n  name: material\n  font: false\n  features: [navigation.instant]\n";
  project.write({
    "mkdocs.yml": `site_name: A course\nsite_url: ${address}\nnav: [index.md, lesson.md, after.md, sample.md]\n${theme}${recipe("yaml")}`,
    "docs/glass-arcade.js": script(),
    "docs/index.md": "# Before\n",
    "docs/lesson.md": LESSON,
    "docs/sample.md": SAMPLE,
    "docs/after.md": "# After\n",
  });
  project.run("mkdocs", "build", "--strict");
  await page.goto(address, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  await page.getByRole("link", { name: "Lesson" }).click();
  await playWithoutDisturbing(arcade, info);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);

  await arcade.choose("Share");
  const link = await page.getByLabel("Link to the whole game").inputValue();
  const { board } = await arcade.state();
  await page.getByText("The end.").click();
  await arcade.press("s");
  await expect(page.getByRole("textbox", { name: "Search" })).toBeFocused();
  await arcade.press("Escape", "n");
  await expect(page).toHaveURL(/after\/$/);
  await page.goto(link);
  await arcade.ready();
  expect((await arcade.state()).board).toEqual(board);
  await runSample(arcade, `${address}sample/`);
});
