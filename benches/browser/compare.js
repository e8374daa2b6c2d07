// The parts that measure this build and an earlier release in turn, so that both meet the same machine.

const { GAMES, mean, ms, percentile, report } = require("./common.js");

/** @typedef {import("./common.js").Visit} Visit */

/**
 * @template T
 * @param {number} rounds
 * @param {Visit[]} visits
 * @param {(visit: Visit) => Promise<T>} measure
 * @returns {Promise<T[][]>} each one's results
 */
async function inTurns(rounds, visits, measure) {
  const results = visits.map(() => []);
  for (let round = 0; round < rounds; round++) {
    // Neither is always the first.
    const order = round % 2 ? [1, 0] : [0, 1];
    for (const side of order) results[side].push(await measure(visits[side]));
  }
  return results;
}

/** @type {(label: string, figures: number[]) => void} */
function reportPair(label, [now, earlier]) {
  report(label, `${ms(now)}; earlier ${ms(earlier)}; ratio ${(now / earlier).toFixed(2)}`);
}

/** @type {(visit: Visit, visitEarlier: Visit) => Promise<void>} */
async function start(visit, visitEarlier) {
  const times = await inTurns(21, [visit, visitEarlier], (visit) =>
    visit("start.html", (page) => page.evaluate("took")),
  );
  const medians = times.map((list) => percentile(list, 0.5));
  reportPair("Script start to the first playable frame, median of 21", medians);
}

/**
 * Plays by the moves that the hints gave beforehand, so that no solver's work is in the frames.
 * @param {import("@playwright/test").Page} page
 * @param {number} framesAMove
 * @returns {Promise<{ callbacks: number[], busy: number }>} how long each of the arcade's frame
 *   callbacks took, and all the work of the page's thread for each frame that was shown
 */
async function playForFrames(page, framesAMove) {
  const moves = await page.evaluate(async (most) => {
    const [game, moves] = [document.querySelector("glass-arcade"), []];
    while (moves.length < most && game.state.status === "playing") {
      moves.push((await game.play("hint")).hint.move);
      await game.play(moves.at(-1));
    }
    return moves.slice(0, -1);
  }, 300 / framesAMove);

  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const busySeconds = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const callbacks = [];
  let [shown, busy] = [0, 0];
  while (shown < 270) {
    await page.evaluate("document.querySelector('glass-arcade').play('restart').then(probe.nextFrame)");
    const before = await busySeconds();
    const timed = await page.evaluate(
      async ([moves, framesAMove]) => {
        probe.frames.length = 0;
        for (const move of moves) {
          await document.querySelector("glass-arcade").play(move);
          for (let frame = 0; frame < framesAMove; frame++) await probe.nextFrame();
        }
        return probe.frames;
      },
      [moves, framesAMove],
    );
    busy += 1000 * ((await busySeconds()) - before);
    shown += moves.length * framesAMove;
    callbacks.push(...timed);
  }
  return { callbacks, busy: busy / shown };
}

/** @type {(slowdown: number) => (visit: Visit, visitEarlier: Visit) => Promise<void>} */
const framesAt = (slowdown) => async (visit, visitEarlier) => {
  for (const [game, [query, framesAMove]] of Object.entries(GAMES)) {
    const play = (visit) => visit(`?${query}`, (page) => playForFrames(page, framesAMove), slowdown);
    const results = await inTurns(3, [visit, visitEarlier], play);
    const callbacks = results.map((rounds) => rounds.flatMap((round) => round.callbacks));
    const name = slowdown === 1 ? game : `${game}, throttled ${slowdown}×`;
    const figures = {
      mean: callbacks.map(mean),
      median: callbacks.map((times) => percentile(times, 0.5)),
      "99th percentile": callbacks.map((times) => percentile(times, 0.99)),
      "with moves and layout": results.map((rounds) => mean(rounds.map((round) => round.busy))),
    };
    for (const [figure, pair] of Object.entries(figures)) reportPair(`Work a frame, ${name}, ${figure}`, pair);
  }
};

/** Its `took` is the time to the end of the first frame in which a game is open and its board drawn. */
const START_PAGE = `<!doctype html>
<script>
  const began = performance.now();
  let isDrawn = false;
  for (const name of ["fill", "fillRect", "drawImage"]) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...values) {
      if (this.canvas.isConnected) {
        isDrawn = true;
        CanvasRenderingContext2D.prototype[name] = draw;
      }
      draw.apply(this, values);
    };
  }
</script>
<script src="glass-arcade.js"></script>
<glass-arcade game="mines" seed="1"></glass-arcade>
<script>
  const took = document.querySelector("glass-arcade").ready.then(async () => {
    do await probe.endOfFrame();
    while (!isDrawn);
    return performance.now() - began;
  });
</script>`;

module.exports = { START_PAGE, start, frames: framesAt(1), throttled: framesAt(4) };
