const { fingersOn } = require("./support/fingers.js");
const { expect, keysFor, test } = require("./support/play.js");

// ARCADE_MONKEY_SEED and ARCADE_MONKEY_ACTS send the monkey another way, or farther.
const SEED = Number(process.env.ARCADE_MONKEY_SEED ?? 1);
const ACTS = Number(process.env.ARCADE_MONKEY_ACTS ?? 60);

const GAMES = [
  { game: "mines", preset: "beginner" },
  { game: "snake", rows: "8", cols: "12", walls: "wrap" },
  { game: "tictactoe", rows: "4", cols: "4" },
  { game: "maze", level: "6" },
];
const LESSONS = "random lay-mines flood-fill snake-move win-check minimax carve-maze find-path bug-hunt".split(" ");
const KEYS = [..."wasdwasdjkhpnrtf=-", ...keysFor("UDLRUDLRSS"), "Enter", "Tab", "Escape", "Control+z", "Control+y"];
const ATTRIBUTES = {
  theme: ["dark", "console", "contrast", "plaid"],
  lang: ["zh", "en"],
  ui: ["board", "full", "full"],
  assist: ["off", "on", "on"],
  sound: ["on", "off"],
  rows: ["0"],
};

test.use({ hasTouch: true });

function randomFrom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { random, pick: (choices) => choices[Math.floor(random() * choices.length)] };
}

/** Opens `options` afresh in the element that is already there. */
function reopen(arcade, options) {
  return arcade.element.evaluate(async (element, options) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    for (const [name, value] of Object.entries(options)) element.setAttribute(name, value);
    await element.ready;
    element.focus();
  }, options);
}

async function monkeyFor(arcade, seed) {
  const { page, element } = arcade;
  const [{ random, pick }, fingers] = [randomFrom(SEED * 1000 + seed), await fingersOn(page)];
  const somewhereOn = (selector) =>
    element.evaluate(
      (element, [selector, which, across, down]) => {
        const found = [...element.shadowRoot.querySelectorAll(`.layer:not([inert]) :is(${selector})`)].filter(
          (it) => it.offsetWidth,
        );
        const { x, y, width, height } = (found[Math.floor(which * found.length)] ?? element).getBoundingClientRect();
        return { x: x + across * width, y: y + down * height };
      },
      [selector, random(), random(), random()],
    );
  const onBoard = () => somewhereOn("[role=grid], canvas");
  const reach = () => random() * 160 - 80;
  const click = ({ x, y }, button) => page.mouse.click(x, y, { button });
  const press = () => arcade.press(pick(KEYS));
  const useControl = async () => click(await somewhereOn(":is(button, input):not(.bar > button, [type=file])"), "left");
  const acts = [
    ...Array(6).fill(press),
    ...Array(4).fill(useControl),
    async () => click(await onBoard(), pick(["left", "left", "right"])),
    async () => page.touchscreen.tap(...Object.values(await onBoard())),
    async () =>
      fingers.slide(
        ...[
          [await onBoard(), reach(), reach()],
          [await onBoard(), reach(), reach()],
        ].slice(pick([0, 1])),
      ),
    () => page.setViewportSize({ width: pick([320, 600, 900]), height: pick([400, 700]) }),
    () =>
      element.evaluate(
        (element, move) =>
          element.play(move).then(
            () => {},
            () => {},
          ),
        pick(["undo", "redo", "restart", "2 2"]),
      ),
    () => {
      const [name, values] = pick(Object.entries(ATTRIBUTES));
      return element.evaluate((element, change) => element.setAttribute(...change), [name, pick(values)]);
    },
  ];
  return () => pick(acts)();
}

/** The game as it stands and as a second element replays it, or nothing if no game is open. */
function bothWays(arcade) {
  return arcade.element.evaluate(async (element) => {
    const look = ({ state: { hint, millis, ...state } }) => state;
    if (!element.state?.board) return null;
    const [live, record, copy] = [look(element), element.record, document.createElement("glass-arcade")];
    copy.hidden = true;
    document.body.append(copy);
    await copy.load(record);
    const replayed = look(copy);
    copy.remove();
    return { live, replayed };
  });
}

async function start(arcade) {
  await arcade.host("<glass-arcade></glass-arcade>");
  await arcade.element.evaluate((element) => {
    element.addEventListener("arcade-error", ({ detail }) => detail.code === "crashed" && console.error("It crashed"));
  });
}

for (const [place, options] of GAMES.entries()) {
  test(`a monkey plays ${options.game}, and the record still replays`, async ({ arcade, page }) => {
    test.setTimeout(90_000 + ACTS * 1000);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await start(arcade);
    const act = await monkeyFor(arcade, place);
    let compared = 0;
    for (let count = 1; count <= ACTS; count++) {
      if (!(await arcade.state())) await reopen(arcade, { ...options, seed: count });
      await act();
      const game = count % 15 === 0 && (await bothWays(arcade));
      if (game) expect(game.replayed).toEqual(game.live);
      if (game) compared++;
    }
    expect(compared).toBeGreaterThan(0);
  });
}

test("a monkey takes every lesson", async ({ arcade }) => {
  test.setTimeout(120_000 + ACTS * 3000);
  await start(arcade);
  const act = await monkeyFor(arcade, GAMES.length);
  for (const lesson of LESSONS) {
    await reopen(arcade, { lesson });
    await expect(arcade.element.locator(".failure")).toHaveCount(0);
    for (let count = 0; count < ACTS / 4; count++) await act();
    await expect(arcade.element.locator(".layer").last()).toBeVisible();
  }
});
