// The two checks that keep the styles and the shell within the oldest browsers do refuse what is too new.

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { expect, test } = require("@playwright/test");

const TOO_NEW = {
  "a:has(b) { top: 0 }": /'has'/,
  "a { & b { top: 0 } }": /nest/,
  "a { b { top: 0 } }": /nest/,
  "a { color: red; color: color-mix(in srgb, var(--gold), blue) }": /'color-mix'/,
};

for (const [styles, complaint] of Object.entries(TOO_NEW)) {
  test(`the styles may not have ${styles}`, () => {
    const command = ["eslint", "--stdin", "--stdin-filename", "www/styles/planted.css"];
    const { status, stdout } = spawnSync("npx", command, { input: styles, encoding: "utf8" });
    expect(stdout).toMatch(complaint);
    expect(status).toBe(1);
  });
}

test("the shell may not call what is too new", () => {
  const planted = "[1].toSorted();\nAbortSignal.any([]);\ndocument.body.showPopover();\n";
  const config = { extends: path.resolve("tsconfig.json"), include: ["planted.js"] };
  fs.writeFileSync(test.info().outputPath("planted.js"), planted);
  fs.writeFileSync(test.info().outputPath("tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync("npx", ["tsc", "--project", test.info().outputPath()], { encoding: "utf8" });
  expect(stdout.match(/(?<=Property ')\w+/g)).toEqual(["toSorted", "any", "showPopover"]);
});
