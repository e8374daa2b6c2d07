const { TWO_PLAYERS, clickCells, expect, expectState, setHidden, sheet, test } = require("./support/play.js");

/** Notes the loudest sample of each sound that starts, and listens to what reaches the speaker. */
function eavesdrop() {
  Object.assign(window, { peaks: [], ears: [] });
  const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.ear = this.createAnalyser();
      window.ears.push(this.ear);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, this.context.ear);
    if (this.buffer) window.peaks.push(peakOf(this.buffer.getChannelData(0)));
    return connect.call(this, target);
  };
  window.loudness = () => {
    const samples = new Float32Array(2048);
    window.ears[0]?.getFloatTimeDomainData(samples);
    return peakOf(samples);
  };
}

test.beforeEach(({ page }) => page.addInitScript(eavesdrop));

const loudness = (page) => expect.poll(() => page.evaluate(() => window.loudness()), { intervals: [50] });
const contexts = (page) => page.evaluate(() => window.ears.length);
const peaks = (page) => page.evaluate(() => window.peaks);

test("the maze's music starts after a gesture, and stops for a hidden tab or its switch", async ({ arcade, page }) => {
  await arcade.open("game=maze&level=1");
  await arcade.play("right");
  expect(await contexts(page)).toBe(0);
  await arcade.press("ArrowRight");
  await loudness(page).toBeGreaterThan(0.005);
  await setHidden(page, true);
  await loudness(page).toBe(0);
  await setHidden(page, false);
  await loudness(page).toBeGreaterThan(0.005);
  await arcade.button("Settings").click();
  await sheet(arcade).getByRole("switch", { name: "Music" }).uncheck();
  await loudness(page).toBe(0);
});

test("a move has an effect, unless the tab is hidden or effects are off", async ({ arcade, page }) => {
  await arcade.open(TWO_PLAYERS);
  await clickCells(arcade, [1, 1]);
  const [peak] = await peaks(page);
  expect(peak).toBeGreaterThan(0.02);
  expect(peak).toBeLessThanOrEqual(1);
  await setHidden(page, true);
  await arcade.play("2 2");
  await setHidden(page, false);
  await arcade.button("Settings").click();
  await sheet(arcade).getByRole("switch", { name: "Sound effects" }).uncheck();
  await arcade.press("Escape");
  await clickCells(arcade, [3, 3]);
  expect(await peaks(page)).toHaveLength(1);
});

test("an embed is silent unless asked", async ({ arcade, page }) => {
  await arcade.host('<glass-arcade game="maze" level="1"></glass-arcade>');
  await clickCells(arcade, [2, 3]);
  await expectState(arcade, { score: 10 });
  expect(await contexts(page)).toBe(0);
  await arcade.element.evaluate((element) => element.setAttribute("sound", "on"));
  await loudness(page).toBeGreaterThan(0.005);
});
