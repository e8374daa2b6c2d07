// What hosts and browsers do to a page: blocking, translating, wiping and darkening it.
const { MINES, endPanel, expect, expectPainted, message, outwaitGuard, sheet, test } = require("./support/play.js");

async function pasted(page) {
  await page.getByLabel("Answer").focus();
  await page.keyboard.press("Control+V");
  return page.getByLabel("Answer").inputValue();
}

test("a sandbox that drops files and the clipboard still lets a game be copied", async ({ arcade, page, errors }) => {
  await arcade.host(
    `<input aria-label="Answer"><iframe sandbox="allow-scripts" src="embed.html?${MINES}" width="900" height="650"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("gridcell").first().click();
  const notice = frame.locator(".notice");
  await frame.getByRole("button", { name: "Share" }).click();
  const record = await frame.locator("#record").inputValue();
  await outwaitGuard(arcade);
  await frame.getByRole("button", { name: "Save as a file" }).click();
  await expect(notice).toContainText("No mines-record.txt in your downloads?");
  await notice.getByRole("button", { name: "Copy" }).click();
  await expect(notice).toHaveText("Copied.");
  expect(await pasted(page)).toBe(record);
  // The browser tells the console of what it blocked.
  expect(errors.splice(0).filter((error) => !/sandbox|permissions policy/i.test(error))).toEqual([]);
});

test("Copy works with no clipboard, as on plain http", async ({ arcade, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await arcade.host('<input aria-label="Answer"><glass-arcade game="mines"></glass-arcade>');
  await arcade.button("Help").click();
  await sheet(arcade).getByRole("button", { name: "Copy" }).click();
  await expect(arcade.element.getByRole("alert")).toHaveText("Copied.");
  expect(await pasted(page)).toContain(
    await sheet(arcade)
      .getByRole("textbox")
      .evaluate((box) => box.value.slice(0, 5)),
  );
});

test("a click selects the whole record", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.play("1 1");
  await arcade.button("Share").click();
  await outwaitGuard(arcade);
  const box = sheet(arcade).locator("#record");
  await box.click();
  const selected = await box.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toBe(await arcade.record());
});

test("figures and hints go on changing after a translator has replaced their text", async ({ arcade }) => {
  const translate = () =>
    arcade.element.evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (!walker.currentNode.parentElement.matches("font")) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
      }
    });
  await arcade.open(MINES);
  await arcade.play("1 5");
  await translate();
  await arcade.play("flag 1 1", "hint");
  await expect(arcade.element.locator("[part=status] dd").first()).toHaveText("2");
  await expect(message(arcade)).not.toContainText("«");
  await expect(arcade.element.getByRole("heading", { level: 2 })).toHaveText("«Minesweeper»");
  await translate();
  await arcade.play("5 1");
  await expect(endPanel(arcade)).toBeVisible();

  await arcade.open("lesson=minimax");
  expect(await arcade.element.locator("pre code").evaluate((code) => code.translate)).toBe(false);
});

test("a canvas that the browser has wiped is painted again", async ({ arcade }) => {
  await arcade.open(MINES);
  await arcade.play("1 5");
  await expectPainted(arcade, [1, 5], "floor");
  await arcade.element.locator(".board canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expectPainted(arcade, [1, 5], "floor");
});

test("an embed follows its page's color-scheme, and else the device's", async ({ arcade, page }) => {
  await arcade.host('<style>.night { color-scheme: dark }</style><glass-arcade game="mines"></glass-arcade>');
  const expectTheme = (theme) => expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", theme);
  await page.evaluate(() => document.documentElement.classList.add("night"));
  await expectTheme("dark");
  await page.evaluate(() => document.documentElement.classList.remove("night"));
  await expectTheme("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTheme("dark");
  await page.evaluate(() =>
    document.head.insertAdjacentHTML("beforeend", '<meta name="color-scheme" content="light">'),
  );
  await expectTheme("light");
  await page.addStyleTag({ content: "html { color-scheme: dark }" });
  await expectTheme("dark");
  await page.addStyleTag({ content: "body { color-scheme: only light }" });
  await expectTheme("light");
});
