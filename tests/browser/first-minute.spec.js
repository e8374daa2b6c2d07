// What a new player meets: one press to a game, a first input that is a move, and a quiet screen.
const { expect, test } = require("./support/arcade.js");
const { endPanel, hitAMine } = require("./support/play.js");

const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 768 } },
};

/** Each game, with its first move for a finger and for a keyboard. */
const FIRST_MOVES = [
  ["Minesweeper", (arcade) => arcade.cell(5, 5), "Enter"],
  ["Snake", (arcade) => arcade.button("Up"), "ArrowUp"],
  ["Tic-tac-toe", (arcade) => arcade.cell(2, 2), "Enter"],
  ["Maze treasure", (arcade) => arcade.button("Right"), "ArrowRight"],
];

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);

    for (const [game, target, key] of FIRST_MOVES) {
      test(`${game} is one press away, and its first input is a move`, async ({ arcade }) => {
        await arcade.open();
        await arcade.button(game).click();
        const { width } = await arcade.cell(1, 1).boundingBox();
        expect(width).toBeGreaterThanOrEqual(24);
        const arrows = await arcade.element.locator(".arrows:visible").count();
        const others = await arcade.element.locator(".side :is(button, input, a):not([data-way]):visible").count();
        expect(arrows + others).toBeLessThanOrEqual(6);

        await (screen.hasTouch ? target(arcade).tap() : arcade.press(key));
        await expect.poll(async () => (await arcade.state()).moves).toBeGreaterThan(0);
      });
    }
  });
}

test("the typed box is one key away, and stays open", async ({ arcade, page }) => {
  await arcade.open("game=tictactoe&opponent=human");
  await arcade.press("/");
  await expect(page.getByPlaceholder("Type a move")).toBeFocused();
  await page.keyboard.type("2 2\n");
  expect((await arcade.state()).board[1]).toBe(".X.");
  await page.reload();
  await expect(page.getByPlaceholder("Type a move")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(SCREENS.phone);

  test("turned on its side, the menu shows Play without scrolling", async ({ arcade, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await arcade.open();
    await expect(arcade.button("Play").first()).toBeInViewport({ ratio: 1 });
  });

  test("a lost board stays large enough to follow the cause on it", async ({ arcade }) => {
    await arcade.open("game=mines&daily=2026-12-25");
    await hitAMine(arcade);
    await expect(endPanel(arcade)).toContainText("No guess was needed");
    await expect(arcade.cell(12, 12)).toBeInViewport();
    expect((await arcade.cell(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(16);
  });

  test("Flag mode outlasts a reload, and the prompt says what a tap does", async ({ arcade, page }) => {
    await arcade.open("game=mines&preset=beginner&seed=1");
    await arcade.button("Flag mode").tap();
    await page.reload();
    await expect(page.locator(".message")).toContainText("a tap sets or lifts a flag");
    await arcade.cell(1, 1).tap();
    expect((await arcade.state()).board[0][0]).toBe("F");
  });
});

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("today's board is that of the local date", async ({ arcade, page }) => {
    await page.clock.setFixedTime("2027-01-15T17:00:00Z");
    await arcade.open("game=mines&daily=today");
    expect((await arcade.state()).seed).toBe("daily-2027-01-16");
  });
});

test("a chosen language outlasts the link's", async ({ arcade, page }) => {
  await arcade.open("lang=zh");
  await arcade.button("设置").click();
  await page.getByRole("radio", { name: "English" }).check();
  await page.reload();
  await expect(arcade.button("Saved games")).toBeVisible();
});
