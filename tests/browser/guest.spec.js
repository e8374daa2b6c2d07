// The element as a guest in somebody else's page.

const { Arcade, expect, test } = require("./support/arcade.js");

const MINES = '<glass-arcade game="mines" preset="beginner" seed="class-3" at="5,5"></glass-arcade>';
const TWO_PEOPLE = '<glass-arcade game="tictactoe" opponent="human"></glass-arcade>';

const allReady = (page) =>
  page.locator("glass-arcade").evaluateAll((all) => Promise.all(all.map((game) => game.ready)));
const allMoves = (page) => page.locator("glass-arcade").evaluateAll((all) => all.map((game) => game.state.moves));

test("ten elements are independent, and one wasm module serves them all", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compilations = 0;
    WebAssembly.compile = (bytes) => ++compilations && compile(bytes);
  });
  await arcade.host(TWO_PEOPLE.replace("game=", 'lang="zh" theme="dark" game=') + TWO_PEOPLE.repeat(9));
  await allReady(page);
  const fourth = page.locator("glass-arcade").nth(3);
  await fourth.getByRole("gridcell").first().click();
  await arcade.press("ArrowDown", "Enter");
  await arcade.play("2 2");
  expect(await allMoves(page)).toEqual([1, 0, 0, 2, 0, 0, 0, 0, 0, 0]);
  await expect(fourth.getByRole("heading")).toHaveText("Tic-tac-toe");
  await expect(arcade.element.getByRole("heading")).toHaveText("三子棋");
  expect(await page.evaluate(() => [compilations, localStorage.length])).toEqual([1, 0]);
});

test("the host's CSS changes nothing inside, whatever a rem is", async ({ arcade }) => {
  const looks = async (css) => {
    await arcade.host(`<style>main{width:700px!important;position:absolute;top:0;left:0}${css}</style>${MINES}`);
    return arcade.element.evaluate((game) =>
      [...game.shadowRoot.querySelectorAll(".arcade :not([role=gridcell])")].map((part) => {
        const { font, color, backgroundColor, letterSpacing, textTransform, textAlign, whiteSpace } =
          getComputedStyle(part);
        const { x, y, width, height } = part.getBoundingClientRect();
        return [
          x,
          y,
          width,
          height,
          font,
          color,
          backgroundColor,
          letterSpacing,
          textTransform,
          textAlign,
          whiteSpace,
        ].join();
      }),
    );
  };
  const plain = await looks("");
  const hostile = `
    * { font: italic 900 33px/3 cursive !important; color: lime !important; letter-spacing: 5px; text-align: right;
        text-transform: uppercase; white-space: pre; direction: rtl; box-sizing: content-box;
        --text: red; --background: red; --accent: red; --font: serif }
    button, canvas, div, svg, p { display: none !important }`;
  expect(await looks(`html { font-size: 10px !important } ${hostile}`)).toEqual(plain);
  expect(await looks("html { font-size: 20px }")).toEqual(plain);
});

test("the host can style it through properties and parts", async ({ arcade }) => {
  const css = "glass-arcade { --arcade-height: 400px; --arcade-tile: #f0f } ::part(bar) { background: #00f }";
  await arcade.host(`<style>${css}</style><glass-arcade game="mines" preset="beginner"></glass-arcade>`);
  await expect(arcade.element).toHaveCSS("height", "400px");
  await expect(arcade.element.locator("[part=bar]")).toHaveCSS("background-color", "rgb(0, 0, 255)");
  const colours = await arcade.element
    .locator("[part=board] canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return [...new Set(new Uint32Array(data.buffer))];
    });
  expect(colours).toContain(0xffff00ff);
});

test("it leaks no CSS and no globals, and takes neither the focus nor the address", async ({ arcade, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "before", { value: Object.keys(window) }));
  await arcade.host(`<input autofocus aria-label="Name"><div style="height:900px"></div>${MINES}`);
  const address = page.url();
  await arcade.play("flag 1 1", "hint");
  await arcade.element.evaluate(
    (game) => Object.assign(game, { game: null, preset: null, at: null, lang: "zh" }).ready,
  );
  await expect(page.getByLabel("Name")).toBeFocused();
  const traces = await page.evaluate(() => ({
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    globals: Object.keys(window).filter((name) => !before.includes(name) && !name.startsWith("__playwright")),
    page: [document.title, document.documentElement.lang, location.href, scrollY],
  }));
  expect(traces).toEqual({ sheets: 0, globals: [], page: ["Host", "en", address, 0] });
});

test("it keeps only the keys that it uses, and only while it has the focus", async ({ arcade, page }) => {
  await arcade.host(`${TWO_PEOPLE}<button>After</button><div style="height:2000px"></div>`);
  await page.evaluate(() => {
    window.keys = [];
    document.addEventListener("keydown", (event) => keys.push(event.code));
  });
  await arcade.cell(1, 1).click();
  await arcade.press("ArrowDown", "s", "Enter", "F8", "Alt+KeyW");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await (await arcade.typedBox()).pressSequentially("swap");
  expect(await page.evaluate(() => keys.splice(0))).toEqual(["F8", "AltLeft", "KeyW"]);

  for (let tabs = 0; tabs < 30 && (await page.evaluate(() => document.activeElement.localName !== "button")); tabs++) {
    await arcade.press("Tab");
  }
  await expect(page.getByRole("button", { name: "After" })).toBeFocused();
  await arcade.press("d", "Enter");
  expect(await page.evaluate(() => keys.slice(-2))).toEqual(["KeyD", "Enter"]);
  expect((await arcade.state()).board).toEqual(["X..", "...", "O.."]);
});

test("the menu and every game fit 280 px", async ({ arcade, page }) => {
  const games = ["", 'game="mines"', 'game="snake"', 'game="tictactoe"', 'game="maze"'];
  await arcade.host(
    `<div style="width:280px">${games.map((game) => `<glass-arcade ${game}></glass-arcade>`).join("")}</div>`,
  );
  await allReady(page);
  const overhanging = await page.locator("glass-arcade").evaluateAll((all) =>
    all.flatMap((game) => {
      const edges = game.getBoundingClientRect();
      const sticksOut = ({ left, right, width }) => width > 0 && (left < edges.left || right > edges.left + 280);
      const parts = [game, ...game.shadowRoot.querySelectorAll("button, input, canvas, h2, p, dl")];
      return parts.filter((part) => sticksOut(part.getBoundingClientRect())).map((part) => part.outerHTML);
    }),
  );
  expect(overhanging).toEqual([]);
});

test("it has a width in a flex row, a centred grid and a float", async ({ arcade, page }) => {
  const parents = ["display:flex", "display:grid;place-items:center", "float:left"];
  await arcade.host(parents.map((style) => `<div style="max-width:500px;${style}">${TWO_PEOPLE}</div>`).join(""));
  const widths = await page.locator("glass-arcade").evaluateAll((all) => all.map((game) => game.offsetWidth));
  expect(widths).toEqual([500, 500, 280]);
});

test("the page does not shift as it loads", async ({ arcade, page }) => {
  await arcade.host(`${MINES}<p>Below</p><script>early = document.querySelector("p").offsetTop</script>`);
  const [early, late, shifts] = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return [window.early, document.querySelector("p").offsetTop, observer.takeRecords().map(({ value }) => value)];
  });
  expect([early, shifts]).toEqual([late, []]);
});

test("it asks for no frames while idle, off screen or hidden", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requests = 0;
    window.requestAnimationFrame = (callback) => ++requests && request(callback);
  });
  const frames = () =>
    page.evaluate(async () => {
      requests = 0;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return requests;
    });
  await arcade.host('<glass-arcade game="snake" walls="wrap"></glass-arcade><div style="height:3000px"></div>');
  await expect.poll(frames).toBe(0);
  const ways = [() => scrollTo(0, 2000), () => document.querySelector("glass-arcade").toggleAttribute("hidden")];
  for (const putOutOfSight of ways) {
    await page.evaluate(() => scrollTo(0, 0));
    await expect(arcade.element).toBeInViewport();
    await arcade.element.evaluate((game) => [game.focus(), game.resume()]);
    await arcade.press("ArrowUp");
    expect(await frames()).toBeGreaterThan(0);
    await page.evaluate(putOutOfSight);
    await expect.poll(frames).toBe(0);
    const { moves } = await arcade.state();
    expect([(await arcade.play("left")).moves, await frames()]).toEqual([moves + 1, 0]);
  }
});

test("moving it keeps the game, and so does removing it and adding it later", async ({ arcade, page }) => {
  await arcade.host(`${TWO_PEOPLE}<aside></aside>`);
  await arcade.play("1 1", "2 2", "undo");
  const seen = await arcade.element.evaluate(async (game) => {
    const canvas = game.shadowRoot.querySelector("canvas");
    document.querySelector("aside").append(game);
    await new Promise(requestAnimationFrame);
    const [isSameCanvas, record] = [game.shadowRoot.contains(canvas), game.record];
    game.remove();
    await new Promise(requestAnimationFrame);
    const removed = [
      game.shadowRoot.childElementCount,
      game.state,
      game.record?.split(".t")[0] === record.split(".t")[0],
    ];
    const refusal = await game.play("3 3").catch((error) => error.code);
    game.theme = "dark";
    document.body.append(game);
    return [isSameCanvas, removed, refusal, (await game.ready).board, (await game.play("redo")).board];
  });
  expect(seen).toEqual([true, [0, null, true], "not-connected", ["X..", "...", "..."], ["X..", ".O.", "..."]]);

  const renewed = await arcade.element.evaluate(async (game) => {
    game.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(Object.assign(game, { rows: 4 }));
    return (await game.ready).board;
  });
  expect(renewed).toEqual(["...", "...", "...", "..."]);
  await expect(page.getByRole("grid")).toHaveCount(1);
});

test("after 500 cycles of adding and removing, listeners and wasm memory have stopped growing", async ({
  arcade,
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      memories.push(new WeakRef(instance.exports.memory));
      return instance;
    };
  });
  await arcade.host("");
  const session = await page.context().newCDPSession(page);
  const afterCycles = async (count) => {
    await page.evaluate(async (count) => {
      const make = () => Object.assign(document.createElement("glass-arcade"), { game: "tictactoe", ui: "board" });
      window.kept ??= make();
      for (let cycle = 0; cycle < count; cycle++) {
        // Half of the cycles reuse one element, as a site that caches its views does.
        const game = document.body.appendChild(cycle % 2 ? kept : make());
        await game.ready;
        game.remove();
        // A WeakRef holds on until the end of the task.
        await scheduler.yield();
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }, count);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
    const bytes = await page.evaluate(() =>
      memories.reduce((sum, it) => sum + (it.deref()?.buffer.byteLength ?? 0), 0),
    );
    return { jsEventListeners, nodes, bytes };
  };
  const early = await afterCycles(20);
  const late = await afterCycles(480);
  expect(await page.evaluate(() => memories.length)).toBe(500);
  for (const count of Object.keys(early)) expect(late[count], count).toBeLessThanOrEqual(early[count]);
  expect(late.bytes).toBe(0);
});

test.describe("a shared link", () => {
  async function share(game, label) {
    await game.choose("Share");
    return game.element.getByLabel(label).inputValue();
  }

  function second(page, site) {
    return Object.assign(new Arcade(page, site), { element: page.locator("glass-arcade").last() });
  }

  test("leads back to the same element of the same page", async ({ arcade, page, site, context }) => {
    await arcade.host(`${MINES}<div style="height:900px"></div>${TWO_PEOPLE}`);
    await page.evaluate(() => history.replaceState(null, "", "?id=5#section"));
    await second(page, site).play("1 1", "3 3");
    const link = await share(second(page, site), "Link to the whole game");
    expect(link).toMatch(/\.html\?id=5#glass-arcade=2&record=ga1\./);

    const friend = await context.newPage();
    await friend.goto(link);
    expect((await allReady(friend)).map(({ game, moves }) => `${game} ${moves}`)).toEqual(["mines 0", "tictactoe 2"]);
    await expect(friend.locator("glass-arcade").last()).toBeInViewport();
  });

  test("keeps a route, names an id, and opens in a page that is already open", async ({ arcade, page }) => {
    await arcade.host('<glass-arcade id="my task" game="mines" preset="beginner" assist="off"></glass-arcade>');
    await page.evaluate(() => history.replaceState(null, "", "#/week/2"));
    const { board } = await arcade.play("5 5");
    const link = await share(arcade, "Link to the same board");
    expect(link).toContain("#/week/2?glass-arcade=my%20task&game=mines");
    await page.reload();
    await arcade.ready();
    await page.goto(link);
    await expect.poll(async () => (await arcade.state()).board).toEqual(board);
    await expect(arcade.button("Hint")).toHaveCount(0);
  });

  test("that is damaged says so", async ({ arcade, page }) => {
    await arcade.host(MINES);
    await page.goto(`${page.url()}?again#glass-arcade=1&record=ga1.mines.1`);
    expect(await arcade.ready()).toBe("record-cut-off");
    await expect(arcade.element.getByRole("alert")).toBeVisible();
  });

  test("leads to the arcade that share-url names", async ({ arcade, page, site }) => {
    await arcade.host(TWO_PEOPLE.replace("game=", 'share-url="index.html" game='));
    await arcade.play("2 2");
    await page.goto(await share(arcade, "Link to the whole game"));
    await arcade.ready();
    expect(page.url()).toContain(`${site.url}index.html#record=`);
    expect((await arcade.state()).board).toEqual(["...", ".X.", "..."]);
  });
});
