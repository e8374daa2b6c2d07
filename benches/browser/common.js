// What the benchmark's parts share.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(query: string, measure: (page: Page) => Promise<any>, slowdown?: number) => Promise<any>} Visit */

/** @type {(values: number[], share: number) => number} */
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
/** @type {(values: number[]) => number} */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
/** @type {(millis: number) => string} */
const ms = (millis) => `${millis.toFixed(millis < 10 ? 2 : 0)} ms`;
/** @type {(label: string, figure: string) => void} */
const report = (label, figure) => console.log(`${label.padEnd(62)} ${figure}`);

/** The board that is measured in each game, and how many frames pass between its moves. */
const GAMES = {
  mines: ["game=mines&level=6&start=no-guess&at=13,13", 4],
  snake: ["game=snake", 2],
  tictactoe: ["game=tictactoe&opponent=human", 10],
  maze: ["game=maze", 2],
};

module.exports = { GAMES, mean, ms, percentile, report };
