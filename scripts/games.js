// The games' names, which are those of the folders in src/games.

const fs = require("node:fs");
const path = require("node:path");

const entries = fs.readdirSync(path.join(__dirname, "../src/games"), { withFileTypes: true });
const GAMES = entries.filter((entry) => entry.isDirectory()).map((folder) => folder.name);

module.exports = { GAMES };
