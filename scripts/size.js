// Prints the size of each script, and fails if one has grown past its limit.

const fs = require("node:fs");
const zlib = require("node:zlib");
const { GAMES } = require("./games.js");

// The limits are in bytes of gzip.
/** What the whole arcade should weigh. It does not: docs/performance.md says why. */
const WHOLE_ARCADE_BUDGET = 650_000;
/** What it does weigh, so that it grows no further unnoticed. */
const WHOLE_ARCADE = 810_000;
/** The size of Tatham's Mines for the web. */
const ONE_GAME = 169_000;
/** Minesweeper's solvers need more room. */
const LARGER_GAMES = { mines: 200_000 };

/** @type {(name: string, limit: number, budget?: number) => void} */
function check(name, limit, budget = limit) {
  const size = zlib.gzipSync(fs.readFileSync(`dist/${name}`), { level: 9 }).length;
  console.log(`${name}: ${(size / 1000).toFixed(1)} kB gzip, of ${limit / 1000} kB allowed`);
  if (size > budget) console.log(`  ${((size - budget) / 1000).toFixed(1)} kB over its budget of ${budget / 1000} kB`);
  if (size > limit) process.exitCode = 1;
}

check("glass-arcade.js", WHOLE_ARCADE, WHOLE_ARCADE_BUDGET);
for (const game of GAMES) check(`glass-arcade-${game}.js`, LARGER_GAMES[game] ?? ONE_GAME);
