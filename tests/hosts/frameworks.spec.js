// React and VitePress, by the recipes in docs/embedding.md.

const fs = require("node:fs");
const path = require("node:path");
const { DIST } = require("../browser/support/server.js");
const { expect, run, test } = require("./support.js");

const TSC = [path.resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "preserve"];

const MAIN = `
import { createRoot } from "react-dom/client";
import { Task } from "./task.tsx";

createRoot(document.querySelector("main")!).render(<Task onEnd={(status) => (document.title = status)} />);
export const withRef = <glass-arcade className="wide" speed="4" ref={(game) => game?.pause()} />;
// @ts-expect-error There is no such game.
export const never = <glass-arcade game="chess" />;
`;

function recipe(language) {
  return fs.readFileSync("docs/embedding.md", "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}

test("React: the element type-checks in TSX, plays, and calls its listener", async ({ arcade, page, project }) => {
  const [packed] = JSON.parse(run(["npm", "pack", "--json", "--ignore-scripts", "--pack-destination", project.folder]));
  const install = (...packages) => project.run("npm", "install", "--no-audit", "--no-fund", ...packages);
  project.write({
    "package.json": '{ "private": true, "type": "module" }',
    "index.html": '<!doctype html><title>App</title><main></main><script type="module" src="/main.tsx"></script>',
    "plain.ts": 'import "glass-arcade";\ndocument.createElement("glass-arcade").pause();',
    "task.tsx": recipe("tsx"),
    "main.tsx": MAIN,
  });
  // The types must also do without React, and beside a React that has no types.
  for (const packages of [[`./${packed.filename}`], ["react", "react-dom", "vite"]]) {
    install(...packages);
    project.run(...TSC, "plain.ts");
  }
  install("@types/react", "@types/react-dom");
  project.run(...TSC, "--jsx", "react-jsx", "--allowImportingTsExtensions", "main.tsx");

  project.write({ "tsconfig.json": '{ "compilerOptions": { "jsx": "react-jsx" } }' });
  project.run("npx", "vite", "build");
  await page.goto(await project.serve("dist"));
  await arcade.play("1 1", "2 1", "1 2", "2 2", "1 3");
  await expect(page).toHaveTitle("won");
});

// A failure to hydrate is an error on the console, which fails any test.
test("VitePress: the page hydrates, and the game comes back with it", async ({ arcade, page, project }) => {
  project.write({
    "package.json": '{ "private": true, "type": "module" }',
    ".vitepress/config.mjs": recipe("mjs"),
    "public/glass-arcade.js": fs.readFileSync(`${DIST}/glass-arcade.js`),
    "index.md":
      '# Lesson\n\n<glass-arcade game="snake" speed="step" seed="1" save="task"></glass-arcade>\n\n[Onward](other.md)\n',
    "other.md": "# Other\n",
  });
  project.run("npm", "install", "--no-audit", "--no-fund", "vitepress");
  project.run("npx", "vitepress", "build");
  await page.goto(await project.serve(".vitepress/dist"));
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
  await arcade.ready();
  await arcade.element.evaluate((game) => game.focus());
  await arcade.press("ArrowUp", "ArrowLeft");
  expect((await arcade.state()).moves).toBe(2);

  await page.getByRole("link", { name: "Onward" }).click();
  await expect(page.getByRole("heading", { name: "Other" })).toBeVisible();
  await page.goBack();
  await arcade.ready();
  expect((await arcade.state()).moves).toBe(2);
});
