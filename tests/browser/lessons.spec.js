const { expect, test } = require("./support/arcade.js");

const LESSONS = {
  random: ["same-seed", "clock", "range"],
  "lay-mines": ["retry", "shuffle", "count"],
  "flood-fill": ["recursion", "queue"],
  "snake-move": ["shift", "grid", "ring"],
  "win-check": ["lines"],
  minimax: ["plain", "alpha-beta", "plain-empty", "alpha-beta-empty"],
  "carve-maze": ["backtracker", "prim", "kruskal", "wilson", "recursion"],
  "find-path": ["depth-first", "breadth-first", "a-star"],
};

/** Each hunt's innocent line, its faulty line, and the old and the new text of a mend. */
const HUNTS = {
  "no-seed": ["mines--", "lay_mines(3)", "lay_mines(3)", "srand(time(NULL)); lay_mines(3)"],
  "seed-in-loop": ["printf", "srand", "srand", "if (i == 0) srand"],
  "four-neighbours": ["int dr[]", "d < 4", "d < 4", "d < 8"],
  "food-range": ["while", "cols - 1", " - 1)", ")"],
  "unfair-shuffle": ["int kept", "rand()", "rand() % 4", "i + rand() % (4 - i)"],
  overwrite: ["other(turn)", "== turn", "== turn", "!= '.'"],
  endless: ["while", "mines > rows", "> rows", ">= rows"],
  "out-of-bounds": ["char board", "int r = 1", "[r][c]", "[r - 1][c - 1]"],
  "scanf-address": ["printf", "scanf", "&r, c", "&r, &c"],
  assignment: ["return 0", "= '.'", "= '.'", "== '.'"],
  "endless-flood": ["number", "inside", "inside", "hidden"],
  "use-after-free": ["while", "free(p)", "free(p);\n    p = p->next;", "head = p->next; free(p); p = head;"],
};

/** Collects the details of `arcade-end`. The function that it gives reads them. */
async function listen(arcade) {
  await arcade.element.evaluate((element) => {
    window.ends = [];
    element.addEventListener("arcade-end", (event) => window.ends.push(event.detail));
  });
  return () => arcade.page.evaluate(() => window.ends);
}

/** Presses Step until it is used up, and gives what was wrong at any step. In the page, for speed. */
async function stepToTheEnd(arcade) {
  await settled(arcade);
  return arcade.button("Step").evaluate((step) => {
    const find = (selector) => step.getRootNode().querySelector(selector);
    const faults = [];
    for (let count = 2; step.getAttribute("aria-disabled") !== "true" && faults.length === 0; count++) {
      step.click();
      const [line, listing] = [find("code [aria-current]"), find("code").parentElement];
      const [inner, outer] = [line.getBoundingClientRect(), listing.getBoundingClientRect()];
      if (inner.top < outer.top || inner.bottom > outer.bottom) faults.push(`line hidden at ${count}`);
      if (!find(".lesson-count").textContent.startsWith(`${count} /`)) faults.push(`no step ${count}`);
      if (!find("[aria-live]").textContent.includes(line.textContent.trim().split("\n").pop()))
        faults.push(`silent at ${count}`);
    }
    return faults;
  });
}

const variants = (arcade) => arcade.element.getByRole("group", { name: "Parts of this lesson" }).getByRole("button");
const picture = (arcade) => arcade.element.locator(".lesson canvas").evaluate((canvas) => canvas.toDataURL());
const settled = (arcade) =>
  expect(arcade.element.locator(".lesson[data-running]")).toHaveCount(0, { timeout: 120_000 });
const editor = (arcade) => arcade.element.getByRole("textbox", { name: "Code of listing.c" });
const count = (arcade) => arcade.element.locator(".lesson-count");

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  for (const [lesson, names] of Object.entries(LESSONS)) {
    test(`${lesson} can be stepped to its end`, async ({ arcade }) => {
      await arcade.open(`lesson=${lesson}`);
      const ends = await listen(arcade);
      for (const place of names.keys()) {
        if (place > 0) await variants(arcade).nth(place).click();
        expect(await stepToTheEnd(arcade)).toEqual([]);
      }
      const finished = names.map((variant) => ({
        lesson,
        variant,
        status: "finished",
        complete: variant === names.at(-1),
      }));
      expect(await ends()).toMatchObject(finished);
      await expect(arcade.button("Step back")).toBeInViewport({ ratio: 1 });
      expect(await arcade.element.locator(".lesson").evaluate((page) => page.scrollWidth)).toBeLessThanOrEqual(360);
    });
  }

  test("a finger answers a question, and sees the whole of a picture that was enlarged", async ({ arcade }) => {
    await arcade.open("lesson=minimax");
    await arcade.button("Question 1/3").tap();
    await arcade.button("0").tap();
    await expect(arcade.element.locator(".lesson-question")).toContainText(/Right: |You said/);
    await arcade.button("Show the whole picture").tap();
    await expect(arcade.element.locator(".lesson canvas")).toBeInViewport({ ratio: 1 });
  });

  test("every bug can be watched, missed, found and mended", async ({ arcade }) => {
    test.slow();
    await arcade.open("lesson=bug-hunt");
    const ends = await listen(arcade);
    const panel = arcade.element.locator(".lesson-hunt");
    const pick = (text) => arcade.element.locator("button.line", { hasText: text }).click();
    for (const [place, [innocent, faulty, old, mend]] of Object.values(HUNTS).entries()) {
      if (place > 0) await arcade.button("Next bug").click();
      expect(await stepToTheEnd(arcade)).toEqual([]);
      await pick(innocent);
      await expect(panel).toContainText("Not line");
      await expect(panel).toBeInViewport({ ratio: 0.9 });
      expect(await ends()).toHaveLength(place);
      await pick(faulty);
      await expect(panel).toContainText("Yes, line");
      const wrong = await picture(arcade);
      await arcade.button("Edit").click();
      await editor(arcade).fill((await editor(arcade).inputValue()).replaceAll(old, mend));
      await settled(arcade);
      await expect(panel).toContainText("Mended!");
      expect(await picture(arcade)).not.toBe(wrong);
    }
    const found = Object.keys(HUNTS).map((variant) => ({
      variant,
      wrongPicks: 1,
      complete: variant === "use-after-free",
    }));
    expect(await ends()).toMatchObject(found);
  });
});

test("keys, the scrubber and Play all move through a lesson", async ({ arcade }) => {
  await arcade.open("lesson=flood-fill");
  const ends = await listen(arcade);
  await arcade.press("ArrowRight", "Enter", "ArrowRight");
  await expect(count(arcade)).toHaveText(/^4 \//);
  const fourth = await picture(arcade);
  await arcade.press("ArrowLeft");
  expect(await picture(arcade)).not.toBe(fourth);
  await arcade.press("ArrowRight");
  expect(await picture(arcade)).toBe(fourth);

  await arcade.element.getByRole("slider").fill("20");
  await expect(count(arcade)).toHaveText(/^21 \//);
  await arcade.press("p");
  await expect(arcade.button("Pause")).toBeVisible();
  await arcade.press("p");
  for (const speed of [1, 4, 16]) await arcade.button(`Speed ${speed}×`).click();
  await arcade.press("Home", "ArrowRight");
  await expect(count(arcade)).toHaveText(/^2 \//);
  await expect(arcade.button("Speed 64×")).toBeFocused();
  await arcade.button("Play").click();
  await expect(arcade.button("Step")).toBeDisabled();
  await expect(arcade.button("Play")).toBeVisible();
  await arcade.press("Home", "End");
  expect(await ends()).toHaveLength(1);
});

test("the Learn page leads to each lesson, and the address follows", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.element.getByRole("button", { name: "All courses and lessons" }).click();
  await expect(arcade.element.locator(".lesson-card")).toHaveCount(Object.keys(LESSONS).length + 1);
  await arcade.element.getByRole("button", { name: "Carving a maze" }).click();
  await variants(arcade).nth(2).click();
  await expect(page).toHaveURL(/\?lesson=carve-maze&variant=kruskal$/);
  await arcade.button("Another example").click();
  await expect(page).toHaveURL(/seed=/);
  await settled(arcade);
  await arcade.press("End");
  const carved = await picture(arcade);
  await page.reload();
  await arcade.ready();
  await arcade.press("End");
  expect(await picture(arcade)).toBe(carved);
});

test("by keys alone, a question is answered, a function opened and the listing edited", async ({ arcade, page }) => {
  await arcade.open("lesson=flood-fill");
  await arcade.button("Question 1/3").press("Enter");
  await arcade.press("Tab", "Enter");
  await expect(arcade.liveRegion).toContainText(/Right: |You said/);
  await arcade.button("hidden").press("Enter");
  await expect(arcade.element.getByRole("dialog")).toContainText("!opened[r][c]");
  await arcade.press("Escape", "End");
  const sentence = arcade.element.locator(".lesson-sentence");
  await expect(sentence).toContainText("30 cells are open");

  await arcade.button("Edit").press("Enter");
  await arcade.press("Control+Home", "End", "Enter");
  await page.keyboard.type("if (c > 3) return");
  await expect(arcade.element.locator(".lesson-trouble")).toContainText("Line 2");
  await arcade.press(";", "Escape");
  await settled(arcade);
  await expect(arcade.element.locator("code")).toContainText("{\n  if (c > 3) return;");
  await expect(sentence).toContainText("17 cells are open");
  await page.reload();
  await arcade.ready();
  await arcade.button("Reset").press("Enter");
  await settled(arcade);
  await arcade.press("End");
  await expect(sentence).toContainText("30 cells are open");
});

test("a game opens a lesson on its own board, and is there afterwards", async ({ arcade }) => {
  await arcade.open("game=mines&preset=beginner&start=open&seed=7");
  const { board } = await arcade.play("3 6");
  const visit = async (name) => {
    await arcade.choose("How does this work?");
    await arcade.element.getByRole("dialog").getByRole("button", { name }).click();
    await expect(arcade.button("Step")).toBeFocused();
  };
  await visit("Random numbers");
  await arcade.press("Escape");
  expect(await arcade.state()).toMatchObject({ board, assisted: false });

  await visit("Flood fill");
  await expect(arcade.element.locator(".lesson-sentence")).toContainText("(2, 5)");
  await arcade.press("End");
  await expect(arcade.element.locator(".lesson-sentence")).toContainText(
    `${board.join("").replaceAll(".", "").length} cells`,
  );
  await arcade.page.goBack();
  await expect(arcade.cell(3, 6)).toBeVisible();
  expect(await arcade.state()).toMatchObject({ board, moves: 1, assisted: true });
});

test("with assist=off, no lesson gives anything away", async ({ arcade }) => {
  await arcade.open("game=maze&seed=7&assist=off");
  await arcade.choose("How does this work?");
  await expect(arcade.element.locator(".lesson-choice b")).toHaveText(["Carving a maze", "Random numbers", "Bug hunt"]);
});

test("an embed shows a lesson in Chinese, with a note on a board that is too large", async ({ arcade }) => {
  await arcade.host(
    '<h1>课程</h1><glass-arcade lesson="minimax" variant="alpha-beta" rows="5" lang="zh" theme="dark"></glass-arcade>',
  );
  await expect(arcade.element.locator(".lesson-note")).toContainText("较小的棋盘");
  await expect(arcade.element.locator("code")).toContainText("第一次调用");
  await arcade.button("单步").click();
  await expect(arcade.liveRegion).toContainText("试下");
});

test("an unknown lesson is refused with the names of the real ones", async ({ arcade }) => {
  await arcade.open("lesson=sorting");
  expect(await arcade.ready()).toBe("bad-option");
  await expect(arcade.element.getByRole("alert")).toContainText("flood-fill");
});
