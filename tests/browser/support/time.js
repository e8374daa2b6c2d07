// Time that passes only when a test says so. Playwright's own clock has just one frame rate.

function install() {
  const [frames, timers] = [new Map(), new Map()];
  let [now, lastId] = [1000, 0];
  performance.now = () => now;
  window.requestAnimationFrame = (call) => frames.set(++lastId, call) && lastId;
  window.cancelAnimationFrame = (id) => frames.delete(id);
  window.setTimeout = (call, wait = 0) => timers.set(++lastId, { call, due: now + wait }) && lastId;
  window.clearTimeout = (id) => timers.delete(id);
  window.passTime = (millis, hertz) => {
    let drawn = 0;
    for (const end = now + millis; now < end; ) {
      now = Math.min(end, now + 1000 / hertz);
      for (const [id, { call, due }] of [...timers]) if (due <= now && timers.delete(id)) call();
      for (const [id, call] of [...frames]) {
        if (!frames.delete(id)) continue;
        drawn++;
        call(now);
      }
    }
    return drawn;
  };
}

/** To be called before the page opens. It gives a function that lets time pass and counts the frames drawn. */
async function takeTime(page) {
  await page.addInitScript(install);
  return (millis, hertz = 60) => page.evaluate(([millis, hertz]) => window.passTime(millis, hertz), [millis, hertz]);
}

module.exports = { takeTime };
