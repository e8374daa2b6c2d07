// Prints the size of the download, and fails if it has grown past the limit.

const fs = require("node:fs");
const zlib = require("node:zlib");

/** In bytes of gzip: 10% above the size in docs/performance.md. */
const LIMIT = 421_000;

const size = zlib.gzipSync(fs.readFileSync("dist/glass-arcade.js"), { level: 9 }).length;
console.log(`glass-arcade.js: ${(size / 1000).toFixed(1)} kB gzip, of ${LIMIT / 1000} kB allowed`);
process.exitCode = size > LIMIT ? 1 : 0;
