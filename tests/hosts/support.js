const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { expect, test: base } = require("../browser/support/arcade.js");
const { serve } = require("../browser/support/server.js");

/** Runs a program, which must succeed, and gives what it printed. */
function run([program, ...args], options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", ...options });
  expect(status, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

/** Somebody else's project, outside the checkout. */
class Project {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "glass-arcade-"));

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(this.folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, text);
    }
  }

  run(...command) {
    return run(command, { cwd: this.folder });
  }

  /** Serves one of its folders, and gives the address. */
  async serve(name) {
    this.site = await serve({ folder: path.join(this.folder, name) });
    return this.site.url;
  }
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const project = new Project();
    await use(project);
    project.site?.close();
    fs.rmSync(project.folder, { recursive: true });
  },
});

module.exports = { expect, run, test };
