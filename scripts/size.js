// Prints the size of each script, and fails if one has grown past its limit.

const fs = require("node:fs");
const zlib = require("node:zlib");
const { GAMES } = require("./games.js");

// The limits are in bytes of gzip.
/** With the C machine and the workshop. */
const WHOLE_ARCADE = 650_000;
/** The size of Tatham's Mines for the web. */
const ONE_GAME = 169_000;
/** Minesweeper's solvers need more room. */
const LARGER_GAMES = { mines: 200_000 };

/** @type {(name: string, limit: number) => void} */
function check(name, limit) {
  const size = zlib.gzipSync(fs.readFileSync(`dist/${name}`), { level: 9 }).length;
  console.log(`${name}: ${(size / 1000).toFixed(1)} kB gzip, of ${limit / 1000} kB allowed`);
  if (size > limit) process.exitCode = 1;
}

check("glass-arcade.js", WHOLE_ARCADE);
for (const game of GAMES) check(`glass-arcade-${game}.js`, LARGER_GAMES[game] ?? ONE_GAME);
