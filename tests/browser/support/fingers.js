// Touches that go through the browser's own input, so that scrolling and `touch-action` apply.

async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const fingers = {
    down: (...points) => send("touchStart", points),
    up: () => send("touchEnd", []),
    /** Each stroke is a point and how far to go from it. Several strokes are several fingers. */
    async slide(...strokes) {
      const at = (share) => strokes.map(([{ x, y }, right, down]) => ({ x: x + right * share, y: y + down * share }));
      await fingers.down(...at(0));
      for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(share));
      await fingers.up();
    },
  };
  return fingers;
}

module.exports = { fingersOn };
