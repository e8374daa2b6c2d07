const fs = require("node:fs");
const path = require("node:path");

/** The browser named by ARCADE_CHROMIUM, or one on the PATH, or else Playwright's own. */
function chromiumPath() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    names.map((name) => path.join(folder, name)),
  );
  return process.env.ARCADE_CHROMIUM ?? places.find((place) => fs.existsSync(place));
}

module.exports = { chromiumPath };
