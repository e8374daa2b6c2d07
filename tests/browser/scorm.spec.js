const fs = require("node:fs");
const path = require("node:path");
const { expect, test } = require("./support/arcade.js");

const source = (name) => fs.readFileSync(path.join(__dirname, "../../www/scorm", name), "utf8");
const RUNTIME = fs.readFileSync(require.resolve("scorm-again/scorm12").replace(/dist.*/, "dist/scorm12.js"), "utf8");

/**
 * Opens a package's files two frames deep in a platform that has stored `cmi`. The platform notes
 * every call that it refuses.
 */
async function launch({ page, site }, files, cmi) {
  const pages = {
    ...files,
    "runtime.js": RUNTIME,
    "player.html": `<iframe src="index.html" style="width: 100%; height: 640px"></iframe>`,
    "platform.html": `<meta charset="utf-8"><script src="runtime.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5, mastery_override: false, autoCompleteLessonStatus: false });
      API.loadFromJSON(${JSON.stringify({ cmi }).replaceAll("<", "\\u003c")});
      window.refused = [];
      for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
        const call = API[name].bind(API);
        API[name] = (...given) => {
          const answer = call(...given);
          if (API.lastErrorCode !== "0") refused.push([name, ...given]);
          return answer;
        };
      }</script><iframe src="player.html" style="width: 100%; height: 680px"></iframe>`,
  };
  for (const [name, text] of Object.entries(pages)) site.pages[`/platform/${name}`] = text;
  await page.goto(new URL("/platform/platform.html", site.url).href);
  return page.frameLocator("iframe").frameLocator("iframe").locator("glass-arcade");
}

/** Closes the package, and gives what the platform then holds. */
async function leave(page) {
  await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
  await expect.poll(() => page.evaluate(() => API.isTerminated())).toBe(true);
  expect(await page.evaluate(() => refused)).toEqual([]);
  return page.evaluate(() => API.renderCMIToJSONObject().cmi);
}

/** The package without the arcade, so that the test can send any mark. */
const SHELL = { "index.html": source("index.html"), "report.js": source("report.js"), "glass-arcade.js": "" };
const mark = (element, detail) =>
  element.evaluate((element, detail) => element.dispatchEvent(new CustomEvent("arcade-mark", { detail })), {
    complete: false,
    handedIn: false,
    handIn: "",
    ...detail,
  });

test("the pupil's name and ID come from the platform, as text", async ({ page, site }) => {
  for (const [given, name] of [
    ["Lee, Ann", "Ann Lee"],
    ["张, 三", "张三"],
    ['"><img src=x>', '"><img src=x>'],
    ["", "007"],
  ]) {
    const cmi = { core: { student_name: given, student_id: "007" }, suspend_data: "earlier" };
    const element = await launch({ page, site }, SHELL, cmi);
    await expect(element).toHaveAttribute("pupil", name);
    await expect(element).toHaveAttribute("studentid", "007");
    await expect(element).toHaveAttribute("handin", "earlier");
  }
});

test("the score and the status are reported, never lowered, and within the limits", async ({ page, site }) => {
  const pass = { student_data: { mastery_score: "60" } };
  const done = { core: { score: { raw: "80" }, lesson_status: "completed" }, suspend_data: "old" };
  const [fits, tooLong] = [4096, 4097].map((length) => "x".repeat(length));
  for (const [stored, marks, expected] of [
    [{}, [{ score: 40, handIn: fits }], ["40", "incomplete", fits]],
    [{}, [{ score: 40, handedIn: true }], ["40", "completed", ""]],
    [
      {},
      [
        { score: 10, handIn: "short" },
        { score: 100, complete: true, handIn: tooLong },
      ],
      ["100", "completed", "short"],
    ],
    [pass, [{ score: 59, handedIn: true }], ["59", "failed", ""]],
    [pass, [{ score: 59, handedIn: true }, { score: 60 }], ["60", "passed", ""]],
    [done, [{ score: 0, handIn: "new" }], ["80", "completed", "old"]],
    [{ ...done, core: { ...done.core, lesson_mode: "review" } }, [{ score: 100 }], ["80", "completed", "old"]],
  ]) {
    const element = await launch({ page, site }, SHELL, stored);
    for (const detail of marks) await mark(element, detail);
    const { core, suspend_data } = await leave(page);
    expect([core.score.raw, core.lesson_status, suspend_data]).toEqual(expected);
    expect(core.exit).toBe("suspend");
  }
});

test("without a platform, the pupil is told that no score is sent", async ({ page, site }) => {
  const element = await launch({ page, site }, SHELL, {});
  expect(await element.evaluate(() => document.querySelector("[role=alert]").hidden)).toBe(true);
  await page.goto(new URL("/platform/index.html", site.url).href);
  await expect(page.getByRole("alert")).toContainText("not getting your score");
});
