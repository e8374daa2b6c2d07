// The element's calls, events and attributes, as docs/embedding.md promises them.

const fs = require("node:fs");
const { expect, test } = require("./support/arcade.js");

const TWO_PEOPLE = '<glass-arcade game="tictactoe" opponent="human" seed="7"></glass-arcade>';
const X_WINS = ["1 1", "2 1", "1 2", "2 2", "1 3"];

/** Notes in `heard` each event that reaches the document. */
function listen(page) {
  return page.addInitScript(() => {
    window.heard = [];
    for (const type of ["ready", "move", "end", "error"]) {
      document.addEventListener(`arcade-${type}`, ({ detail }) =>
        heard.push(`${type} ${detail?.code ?? detail?.moves}`),
      );
    }
  });
}

test("ready, play, state and record agree, and the events come in order", async ({ arcade, page }) => {
  await listen(page);
  await arcade.host(TWO_PEOPLE);
  expect(await arcade.element.evaluate((game) => game.ready)).toMatchObject({ game: "tictactoe", seed: "7", moves: 0 });
  expect(await arcade.element.evaluate((game) => game.play("（１，１）"))).toMatchObject({
    board: ["X..", "...", "..."],
  });
  const refusal = await arcade.element.evaluate((game) => game.play("1 1").catch((e) => [e instanceof Error, e.code]));
  expect(refusal).toEqual([true, "cell-taken"]);
  expect(await arcade.play(...X_WINS.slice(1))).toMatchObject({ status: "won", winner: "X", assisted: false });
  expect(await arcade.record()).toMatch(/^ga1\.tictactoe\.[\w.-]+$/);
  expect(await page.evaluate(() => heard.join())).toBe(
    "ready 0,move 1,error cell-taken,move 2,move 3,move 4,move 5,end 5",
  );
});

test("a listener may call back, and later listeners still hear things in order", async ({ arcade, page }) => {
  await listen(page);
  await arcade.host(TWO_PEOPLE);
  await arcade.play(...X_WINS.slice(0, 4));
  const seen = await arcade.element.evaluate(async (game) => {
    heard.length = 0;
    let status, restarted;
    const restart = () => {
      status = game.state.status;
      restarted = game.play("restart");
    };
    game.addEventListener("arcade-move", restart, { once: true });
    await game.play("1 3");
    return [status, (await restarted).moves, heard.join()];
  });
  expect(seen).toEqual(["won", 0, "move 5,end 5,move 0"]);
});

test("a focus listener may call back in the middle of a turn", async ({ arcade }) => {
  await arcade.host(TWO_PEOPLE);
  const seen = await arcade.element.evaluate(
    (game) =>
      new Promise((resolve) => {
        game.addEventListener("focusin", async () => resolve([game.state.moves, (await game.play("2 2")).moves]));
        game.focus();
      }),
  );
  expect(seen).toEqual([0, 1]);
});

test("calls made before the start wait for it, and keep their order", async ({ arcade, page }) => {
  await arcade.host("");
  const seen = await page.evaluate(async () => {
    const game = Object.assign(document.createElement("glass-arcade"), { game: "tictactoe", opponent: "human" });
    const outside = await game.play("1 1").catch((error) => error.code);
    document.body.append(game);
    const before = [game.state, game.record];
    game.focus();
    const [, last] = await Promise.all([game.play("1 1"), game.play("2 2")]);
    return [outside, before, last.board, document.activeElement === game];
  });
  expect(seen).toEqual(["not-connected", [null, null], ["X..", ".O.", "..."], true]);
});

test("load opens a record, and a bad one leaves the game as it was", async ({ arcade }) => {
  await arcade.host(TWO_PEOPLE);
  await arcade.play(...X_WINS);
  const record = await arcade.record();
  await arcade.host('<glass-arcade game="snake" speed="step"></glass-arcade>');
  await arcade.play("up");
  const load = (text) => arcade.element.evaluate((game, text) => game.load(text).catch((error) => error.code), text);
  expect(await load(record.replace("seed-7", "seed-8"))).toBe("record-damaged");
  expect(await load("")).toBe("bad-record");
  expect(await arcade.state()).toMatchObject({ game: "snake", moves: 1 });
  expect(await load(record)).toMatchObject({ status: "won", moves: 5 });
  expect(await arcade.record()).toBe(record);
});

test("pause stops the snake, and resume and focus set it going", async ({ arcade, page }) => {
  await arcade.host('<glass-arcade game="snake" walls="wrap" speed="9" seed="1"></glass-arcade>');
  const moves = async () => (await arcade.state()).moves;
  await arcade.element.evaluate((game) => game.focus());
  await arcade.press("ArrowUp");
  await expect.poll(moves).toBeGreaterThan(1);
  await arcade.element.evaluate((game) => game.pause());
  const paused = await moves();
  await page.waitForTimeout(250);
  expect(await moves()).toBe(paused);
  await arcade.element.evaluate((game) => game.resume());
  await expect.poll(moves).toBeGreaterThan(paused);
});

test("attributes change together, and only game options start a new game", async ({ arcade, page }) => {
  await listen(page);
  await arcade.host('<glass-arcade game="mines" level="2"></glass-arcade>');
  await arcade.element.evaluate((game) => {
    // On its own, the first of these would conflict with the level.
    game.setAttribute("preset", "beginner");
    game.removeAttribute("level");
    game.seed = "batch";
  });
  await arcade.play("5 5");
  const state = await arcade.element.evaluate((game) => {
    Object.assign(game, { lang: "zh", theme: "dark", sound: "on", ui: "board", assist: "off" });
    return game.ready;
  });
  expect(state).toMatchObject({ seed: "batch", moves: 1, minesLeft: 10 });
  expect(await page.evaluate(() => heard.join())).toBe("ready 0,ready 0,move 1");
  await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", "dark");
  expect(await arcade.element.evaluate((game) => game.play("hint").catch((error) => error.code))).toBe("assist-off");
});

test("a bad option rejects ready and is shown, and a correction starts the game", async ({ arcade, page }) => {
  await listen(page);
  await arcade.host('<glass-arcade game="mines" level="99"></glass-arcade>');
  expect(await arcade.ready()).toBe("bad-option");
  await expect(arcade.element.getByRole("alert")).toContainText(/level.*31/);
  expect(await arcade.element.evaluate((game) => game.play("1 1").catch((error) => error.code))).toBe("no-game");
  expect(await arcade.element.evaluate((game) => Object.assign(game, { level: 3 }).ready)).toMatchObject({ level: 3 });
  expect(await page.evaluate(() => heard.join())).toBe("error bad-option,ready 0");
});

test("properties that were set before the script loaded take effect", async ({ arcade, page, site }) => {
  await arcade.host(TWO_PEOPLE);
  await arcade.play("3 3");
  const record = await arcade.record();
  site.pages["/early.html"] = "<!doctype html><glass-arcade></glass-arcade>";
  await page.goto(new URL("/early.html", site.url).href);
  await arcade.element.evaluate((game, record) => void Object.assign(game, { record, theme: "console" }), record);
  await page.addScriptTag({ url: `${site.url}glass-arcade.js` });
  await arcade.ready();
  expect((await arcade.state()).board).toEqual(["...", "...", "..X"]);
  await expect(arcade.element).toHaveAttribute("theme", "console");
  await arcade.play("1 1");
  expect(await arcade.record()).not.toBe(record);
});

test("a large board is built only when read, and never belongs to another position", async ({ arcade }) => {
  await arcade.host('<glass-arcade game="mines" rows="120" cols="120" mines="3000" seed="1"></glass-arcade>');
  const seen = await arcade.element.evaluate(async (game) => {
    const flags = (state) => state.board?.[0].slice(0, 3) ?? null;
    const start = await game.ready;
    const [one, two] = [await game.play("flag 1 1"), await game.play("flag 1 2")];
    const isLazy = "get" in Object.getOwnPropertyDescriptor(one, "board");
    const late = [flags(start), flags(one)];
    await game.play("undo");
    const other = await game.play("flag 1 3");
    return [isLazy, ...late, flags(two), flags(other), JSON.parse(JSON.stringify(game.state)).board.length];
  });
  expect(seen).toEqual([true, "...", "F..", null, "F.F", 120]);
});

const manifest = () => JSON.parse(fs.readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations[0];
const namesIn = (entries) => entries.map(({ name }) => name).sort();

test("the manual describes every attribute, and no other", async ({ arcade, page }) => {
  await arcade.host("");
  const attributes = await page.evaluate(() => customElements.get("glass-arcade").observedAttributes);
  expect(attributes).toEqual(expect.arrayContaining(["game", "theme", "preset", "walls", "opponent", "carve"]));
  const described = manifest().attributes.filter(({ description }) => description);
  expect(namesIn(described)).toEqual([...attributes, "share-url"].sort());
});

test("the manifest names the CSS properties and the parts that exist", async ({ arcade }) => {
  const parts = new Set();
  const look = async () => {
    const found = await arcade.element.locator("[part]").evaluateAll((all) => all.map((it) => it.part.value));
    for (const part of found) parts.add(part);
  };
  for (const query of ["", "lesson=flood-fill", "game=mines&board=*./.."]) {
    await arcade.open(query);
    await look();
  }
  await arcade.play("1 1");
  await arcade.button("Settings").click();
  await look();
  expect(namesIn(manifest().cssParts)).toEqual([...parts].sort());

  const styles = await arcade.element.evaluate(({ shadowRoot }) => {
    const rules = shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
    return [...rules, shadowRoot.firstChild.style].map(({ cssText }) => cssText).join();
  });
  expect(namesIn(manifest().cssProperties)).toEqual([...new Set(styles.match(/--arcade-[\w-]+/g))].sort());
});

test.describe("after a failure inside the program", () => {
  /** Makes the canvas throw, which leaves Rust's turn unfinished just as a panic does. */
  async function crash(arcade, errors, act) {
    await arcade.page.evaluate(() => {
      const { clearRect } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.clearRect = () => {
        CanvasRenderingContext2D.prototype.clearRect = clearRect;
        throw new Error("broken canvas");
      };
    });
    await act();
    await expect(arcade.element.getByRole("alert")).toContainText("Something went wrong");
    await expect.poll(() => errors.join()).toContain("broken canvas");
    expect(errors.splice(0).filter((error) => !error.includes("broken canvas"))).toEqual([]);
  }

  test("a panel shows the record, Restart goes on, and a neighbour is unharmed", async ({ arcade, page, errors }) => {
    await listen(page);
    await arcade.host(`<h1>Lesson</h1>${TWO_PEOPLE}${TWO_PEOPLE}`);
    await page
      .locator("glass-arcade")
      .last()
      .evaluate((game) => game.ready);
    await arcade.cell(1, 1).click();
    await crash(arcade, errors, () => arcade.element.evaluate((game) => void Object.assign(game, { theme: "dark" })));
    await expect(arcade.element.getByLabel("Record")).toHaveValue(await arcade.record());
    expect(await page.evaluate(() => heard.at(-1))).toBe("error crashed");
    expect(await arcade.ready()).toBe("crashed");
    expect(await arcade.element.evaluate((game) => game.play("2 2").catch((error) => error.code))).toBe("crashed");
    expect(
      await page
        .locator("glass-arcade")
        .last()
        .evaluate((game) => game.play("3 3")),
    ).toMatchObject({ moves: 1 });
    await arcade.expectAccessible();

    await expect(arcade.button("Restart")).toBeFocused();
    await arcade.press("Enter");
    expect((await arcade.play("2 2")).board).toEqual(["X..", ".O.", "..."]);
    await expect(arcade.element).toBeFocused();
  });

  test("the music ends, and Start afresh leaves the record behind", async ({ arcade, page, errors }) => {
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    await arcade.host(TWO_PEOPLE.replace("seed", 'sound="on" seed'));
    await arcade.cell(1, 1).click();
    await crash(arcade, errors, () => arcade.press("ArrowDown"));
    await expect.poll(() => page.evaluate(() => audio.state)).toBe("closed");
    await arcade.button("Start afresh").click();
    await arcade.ready();
    expect(await arcade.state()).toMatchObject({ game: "tictactoe", moves: 0 });
  });
});
