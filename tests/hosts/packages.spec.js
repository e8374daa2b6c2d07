// The two packages, installed outside the checkout, and the workflow that publishes the site.

const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { GAMES } = require("../../scripts/games.js");
const { expect, run, test } = require("./support.js");

const APP = `
import "glass-arcade";
import type { ArcadeState } from "glass-arcade";

const game = document.createElement("glass-arcade");
game.game = "tictactoe";
game.opponent = "human";
document.body.append(game);
document.addEventListener("arcade-move", ({ detail }) => {
  if (detail.game === "tictactoe") document.title = \`\${detail.turn} to move\`;
});
const state: ArcadeState = await game.play("2 2");
// @ts-expect-error Only Minesweeper has this.
state.minesLeft;
// @ts-expect-error There is no such game.
export const never = () => (game.game = "chess");
`;

const BUILT = [
  "custom-elements.json",
  "embed.html",
  ...GAMES.map((game) => `glass-arcade-${game}.js`),
  "glass-arcade.d.ts",
  "glass-arcade.js",
];

test("the npm package runs a game in a Vite app, and type-checks", async ({ arcade, page, project }) => {
  const [packed] = JSON.parse(run(["npm", "pack", "--json", "--ignore-scripts", "--pack-destination", project.folder]));
  const names = packed.files.map((file) => file.path).filter((name) => !/^(README|LICENSE)/.test(name));
  expect(names.sort()).toEqual([...BUILT.map((name) => `dist/${name}`), "docs/embedding.md", "package.json"]);
  project.write({
    "package.json": '{ "private": true, "type": "module" }',
    "index.html": '<!doctype html><title>App</title><script type="module" src="/main.ts"></script>',
    "main.ts": APP,
  });
  project.run("npm", "install", "--no-audit", "--no-fund", `./${packed.filename}`, "vite");
  for (const module of ["preserve", "nodenext"]) {
    project.run(path.resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", module, "main.ts");
  }
  project.run("node", "--input-type=module", "-e", 'import "glass-arcade"');
  project.run("node", "--input-type=commonjs", "-e", 'require("glass-arcade")');

  project.run("npx", "vite", "build");
  await page.goto(await project.serve("dist"));
  await expect(page).toHaveTitle("O to move");
  await arcade.cell(1, 1).click();
  expect((await arcade.state()).board).toEqual(["O..", ".X.", "..."]);
});

test("npm install from a git URL gives a package with its scripts in it", async ({ arcade, page, project }) => {
  // What is committed gets built, from nothing the first time.
  test.slow();
  project.write({
    "package.json": '{ "private": true }',
    "index.html": `<!doctype html><script src="node_modules/glass-arcade/dist/glass-arcade.js"></script>
      <glass-arcade game="tictactoe" opponent="human"></glass-arcade>`,
  });
  const source = `git+${pathToFileURL(process.cwd())}#${run(["git", "rev-parse", "HEAD"]).trim()}`;
  const env = { ...process.env, CARGO_TARGET_DIR: path.resolve("target/npm") };
  run(["npm", "install", "--no-audit", "--no-fund", source], { cwd: project.folder, env });
  expect(fs.readdirSync(path.join(project.folder, "node_modules/glass-arcade/dist"))).toEqual(BUILT);
  await page.goto(await project.serve("."));
  expect((await arcade.play("2 2")).board).toEqual(["...", ".X.", "..."]);
});

test("the script parses in browsers that are too old to play, so that they can say so", ({ project }) => {
  project.run("npm", "install", "--prefix", ".", "--no-audit", "--no-fund", "esbuild");
  const { transformSync } = require(path.join(project.folder, "node_modules/esbuild"));
  const script = fs.readFileSync("dist/glass-arcade.js", "utf8");
  // If any syntax were too new for them, esbuild would rewrite it.
  const [asItIs, rewritten] = ["esnext", ["chrome91", "firefox90", "safari15"]].map((target) =>
    transformSync(script, { target }).code.split("\n"),
  );
  expect(rewritten.find((line, place) => line !== asItIs[place])).toBeUndefined();
});

/** Installs the command into the project, and plays a move and runs a C program with it there. */
function expectWorkingCommand(project, ...source) {
  // Optimising it would show nothing more, and take minutes.
  const options = ["--debug", "--config", "profile.dev.opt-level=0", "--root", "."];
  project.run("cargo", "install", ...source, ...options, "--target-dir", path.resolve("target/install"));
  expect(fs.readdirSync(path.join(project.folder, "bin"))).toEqual(["arcade"]);
  const arcade = (input, ...words) => run(["bin/arcade", ...words], { cwd: project.folder, input });
  const lines = arcade("2 2\n", "play", "tictactoe", "opponent=human", "--json").trim().split("\n");
  expect(JSON.parse(lines.at(-1)).board).toEqual(["...", ".X.", "..."]);
  project.write({ "next.c": "#include <stdio.h>\nint main(void) { putchar(getchar() + 1); }" });
  expect(arcade("A", "c", "next.c").trim()).toBe("B");
}

test("cargo install from a git URL gives a working arcade", ({ project }) => {
  // What is committed gets installed.
  expectWorkingCommand(project, "--git", pathToFileURL(process.cwd()).href, "glass-arcade");
});

test("cargo install from a package gives a working arcade", ({ project }) => {
  run(["cargo", "package", "--no-verify", "--allow-dirty", "--target-dir", project.folder]);
  const crate = fs.readdirSync(path.join(project.folder, "package")).find((name) => name.endsWith(".crate"));
  project.run("tar", "--extract", "--file", path.join("package", crate));
  expectWorkingCommand(project, "--locked", "--path", path.basename(crate, ".crate"));
});

test("the GitHub Pages workflow passes actionlint", () => {
  expect(run(["actionlint", ".github/workflows/pages.yml"])).toBe("");
});
