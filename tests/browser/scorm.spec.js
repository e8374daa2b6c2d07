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

/** The files of a zip that is not compressed. */
function filesIn(zip) {
  const files = {};
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50; ) {
    const start = at + 30 + zip.readUInt16LE(at + 26);
    const end = start + zip.readUInt32LE(at + 18);
    files[zip.toString("utf8", at + 30, start)] = zip.toString("utf8", start, end);
    at = end;
  }
  return files;
}

test("the builder's package is played on a platform, and resumed on another computer", async ({
  arcade,
  browser,
  page,
  site,
}) => {
  const title = "</title><b>第一周";
  await arcade.open("tool=builder&lang=zh");
  await arcade.element.getByRole("textbox", { name: "作业标题" }).fill(title);
  await arcade.element.getByRole("combobox").selectOption("game=maze");
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.button("SCORM 课件包").click()]);
  const files = filesIn(fs.readFileSync(await download.path()));
  const titleIn = (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("item title").textContent;
  expect(await page.evaluate(titleIn, files["imsmanifest.xml"])).toBe(title);

  const core = { student_name: "张, 三", student_id: "007" };
  const element = await launch({ page, site }, files, { core });
  await expect(element.getByText(/张三/).first()).toBeVisible();
  await expect(element.getByText(title).first()).toBeVisible();
  await element.getByRole("button", { name: "迷宫" }).last().click();
  await expect(element.getByRole("grid")).toBeVisible();
  for (const way of "Right Right Right Down Down Right Right Right".split(" "))
    await page.keyboard.press(`Arrow${way}`);
  await element.getByRole("button", { name: "返回作业" }).click();
  await expect.poll(() => page.evaluate(() => API.cmi.core.score.raw)).toBe("100");
  const stored = await leave(page);
  expect(stored.core.lesson_status).toBe("completed");

  const other = await browser.newPage();
  const resumed = await launch({ page: other, site }, files, { core, suspend_data: stored.suspend_data });
  await expect(resumed.getByText("已完成 1/1 题")).toBeVisible();
  expect((await leave(other)).core.score.raw).toBe("100");
  await other.close();
});
