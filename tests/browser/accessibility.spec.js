// Every screen and dialog, in every theme, under all of axe's rules.

const fs = require("node:fs");
const path = require("node:path");
const { withAnswer } = require("./support/course.js");
const { MINES, SMALL_SNAKE, TRAP, TWO_PLAYERS, expect, test } = require("./support/play.js");

const THEMES = ["light", "dark", "contrast", "console"];
const LESSONS = ["random", "lay-mines", "snake-move", "win-check", "carve-maze", "find-path"];
const CRASH = "// note\nint main() {\n int a[2][2], *p = a[0];\n a[0][2] = 'x';\n return 1 / !p;\n}";

const data = (name) => path.join(__dirname, "../data", name);
const COURSEWORK = JSON.parse(fs.readFileSync(data("golden/coursework.jsonl"), "utf8").split("\n")[0]);

const top = (arcade) => arcade.element.locator(".layer:not([inert])");
const find = (arcade, selector) => top(arcade).locator(selector).locator("visible=true").first();

// The steps. Buttons are pressed by key, since a click that follows another closely may be ignored.
const press = (name) => (arcade) => top(arcade).getByRole("button", { name, exact: true }).first().press("Enter");
const pick = (selector) => (arcade) => find(arcade, selector).press("Enter");
const fill = (selector, text) => (arcade) => find(arcade, selector).fill(text);
const key = (name) => (arcade) => arcade.press(name);
const play = (moves) => (arcade) => arcade.play(...moves.split(", "));
const open = (query) => (arcade) => arcade.open(query);
const give = (name) => (arcade) => top(arcade).locator("[type=file]").setInputFiles(data(name));
const see = (selector) => (arcade) => find(arcade, selector).waitFor();
const close = key("Escape");
const back = (arcade) => arcade.page.goBack();
const lessonEnd = [see(".lesson:not([data-running])"), key("End")];

/** A tour names the screens that it visits, each with the steps that lead there from the one before. */
const GAME_TOURS = {
  menu: {
    menu: [open("")],
    "set-up": [press("Set up Minesweeper")],
    settings: [close, press("Settings")],
    about: [close, press("About")],
    download: [close, press("Download")],
    "opening a board": [close, press("Open a board")],
    analysis: [fill("textarea", "3x3x1\n1HH\nHHH\nHHH"), pick("[type=submit]"), see("[aria-label*=chance]")],
    "bad address": [open("game=chess")],
  },
  "Minesweeper and Snake": {
    hint: [open(MINES), play("1 5, hint")],
    pause: [key("p")],
    loss: [play("3 3")],
    share: [press("Share")],
    replay: [close, press("More"), press("Replay")],
    "More and the typed box": [open(SMALL_SNAKE), key("/"), press("More")],
    "refused set-up": [press("Set up"), fill("[type=number]", "0"), key("Enter"), see("[role=alert]")],
    "daily result": [open("game=snake&daily=2026-01-01"), key("ArrowUp"), see(".ending")],
  },
  "Tic-tac-toe and the maze": {
    help: [open(TWO_PLAYERS), key("t")],
    win: [close, play("1 1, 2 1, 1 2, 2 2, 1 3")],
    trapped: [open(TRAP), play("right, right")],
    "new best": [open("game=maze&board=S.E"), play("right, right"), key("n"), play("right, right")],
    statistics: [press("More"), press("Statistics"), see(".plot")],
    "saved games": [close, press("More"), press("Saved games")],
    levels: [open("game=maze&level=1"), key("f")],
  },
};

const TOOL_TOURS = {
  lessons: {
    learn: [open("tool=learn")],
    "choice of lessons": [open(MINES), press("More"), press("How does this work?"), see(".lesson-choice")],
    question: [open("lesson=flood-fill"), press("Question 1/3")],
    answer: [key("Tab"), key("Enter")],
    function: [press("hidden")],
    "faulty edit": [close, press("Edit"), fill(".editor-text", "int a = ;"), see(".lesson-trouble")],
    "wrong line in a hunt": [open("lesson=bug-hunt"), ...lessonEnd, pick("button.line:has-text('mines--')")],
    "right line in a hunt": [pick("button.line:has-text('lay_mines(3)')")],
  },
  "lessons' ends": Object.fromEntries(LESSONS.map((name) => [name, [open(`lesson=${name}`), ...lessonEnd]])),
  courses: {
    stage: [open("course=mines&stage=flood")],
    "failed check": [press("Hint 1"), press("Hint 2"), press("Show the answer"), press("Check"), see(".guide-result")],
    "passed check": [copyAnswer, press("Check"), see(".guide-result[data-passed]")],
    progress: [press("Back"), see(".learn")],
    "code on a marked line": [open("course=mines&stage=1"), see("[data-todo]"), liftOverlays],
  },
  workshop: {
    "missing header": [open("tool=workshop"), fill(".editor-text", '#include "a.h"'), see(".problem-row")],
    debugger: [
      press("Write a.h"),
      fill(".editor-text", CRASH),
      press("Run"),
      see(".memory"),
      pick("li:last-child > .problem-row"),
      see("[data-look=outside]"),
    ],
    "console as text": [press("The console as text")],
    "program's settings": [close, press("More")],
    link: [press("Share as a link")],
    "new file": [close, press("Add a file")],
    programs: [close, press(/Your programs/)],
    heap: [press("A linked list that crashes"), press("Run"), see("[data-look=dangling]")],
    "code and memory": [liftOverlays],
    bot: [
      press(/Your programs/),
      press("A bot for Tic-tac-toe"),
      press("Run"),
      press("Play 20 games"),
      see(".bot-results"),
      see("button:text-is('Play 20 games')"),
    ],
  },
  builder: {
    game: [open("tool=builder")],
    "unfinished exercise": [press("C exercise")],
    snippets: [fill(".builder-case label + label textarea", "42"), pick("summary")],
    projector: [press("Enlarge for the class")],
    drafts: [close, press("Drafts and the ready unit")],
  },
  "pupil and marks": {
    name: [open(`assignment=${COURSEWORK.assignment}`)],
    items: [fill("input", "Ann"), key("Enter"), see(".pupil-item")],
    exercise: [pick(".pupil-item"), see(".guide")],
    game: [back, press(/Tic-tac-toe/), see(".task-brief")],
    "hand-in": [back, press("Hand in")],
    marks: [
      open(`tool=marks&assignment=${COURSEWORK.assignment}`),
      fill("textarea", COURSEWORK.handIn),
      press("Mark"),
      see(".marks-table"),
    ],
    roster: [press("Roster")],
    checker: [open("tool=checker"), give("hand-ins/gbk-spaced-header.csv"), see("tbody")],
  },
};

/** What a phone lays out differently, in Chinese. */
const PHONE_TOURS = {
  "on a phone, learning": {
    pad: [open(TRAP), press("更多")],
    "enlarged lesson": [open("lesson=minimax"), press(/1\/3/)],
    "failed check": [open("course=mines&stage=flood"), press("检查"), see(".guide-result")],
    memory: [press("调试这个例子"), see("[data-next]")],
    keypad: [open("tool=workshop"), pick(".program-title"), press(/贪吃蛇$/), press("运行"), see(".keypad")],
    checker: [open("tool=checker"), give("hand-ins/gbk-spaced-header.csv"), see("tbody")],
  },
};

/** axe does not judge the contrast of text that lies under something, however transparent that is. */
function liftOverlays(arcade) {
  return arcade.element.evaluate(({ shadowRoot }) =>
    shadowRoot.adoptedStyleSheets[0].insertRule(".editor-text, .pointer-arrows { z-index: -1 !important }"),
  );
}

async function copyAnswer(arcade) {
  const lines = await top(arcade).locator(".guide-hint .guide-code > div").allTextContents();
  const editor = find(arcade, ".editor-text");
  await editor.fill(withAnswer(await editor.inputValue(), lines.join("\n")));
}

async function takeTour(arcade, tour, check) {
  for (const [screen, steps] of Object.entries(tour)) {
    await test.step(screen, async () => {
      for (const step of steps) await step(arcade);
      // A move is drawn in the next frame. Until then the screen before it is on show.
      await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
      await check(screen);
    });
  }
}

/** The theme changes under the open screen, so each screen is reached only once. */
function checkInEveryTheme(tours) {
  for (const [name, tour] of Object.entries(tours)) {
    test(`axe finds nothing: ${name}`, ({ arcade }) =>
      takeTour(arcade, tour, async (screen) => {
        for (const theme of THEMES) {
          await arcade.element.evaluate((element, theme) => element.setAttribute("theme", theme), theme);
          await expect(arcade.element.locator(".arcade")).toHaveAttribute("data-theme", theme);
          await arcade.expectAccessible(`${screen}, ${theme}`);
        }
      }));
  }
}

checkInEveryTheme({ ...GAME_TOURS, ...TOOL_TOURS });

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  /** The controls that stick out at a side, or are too small for a finger. One call finds and measures them, so that none goes in between. */
  const misfits = (arcade) =>
    top(arcade).evaluate((layer) =>
      [...layer.querySelectorAll("button, input, textarea, dd")]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => {
          const { left, right, width, height } = (control.closest("label") ?? control).getBoundingClientRect();
          return left < 0 || right > 320 || (control.tagName !== "DD" && Math.min(width, height) < 24);
        })
        .map((control) => control.outerHTML),
    );

  const IN_CHINESE = { pad: [open(`${TRAP}&lang=zh`), press("更多")] };

  test("every control of the games fits and is large enough", async ({ arcade }) => {
    for (const tour of [...Object.values(GAME_TOURS), IN_CHINESE]) {
      await takeTour(arcade, tour, async (screen) => expect.soft(await misfits(arcade), screen).toEqual([]));
    }
  });

  test.describe(() => {
    test.use({ locale: "zh-CN" });
    checkInEveryTheme(PHONE_TOURS);
  });
});
