// embed.html: the element's calls and events, for the parent window and no other.

/** @param {import("./glass-arcade").GlassArcadeElement} element */
function serveParent(element) {
  // The parent's origin may be opaque, and only the parent gets what is posted to it.
  const post = (/** @type {object} */ message) => parent.postMessage(message, "*");

  /** @type {Map<unknown, (argument: any) => unknown>} */
  const methods = new Map(
    Object.entries({
      ready: () => element.ready.then(withoutLargeBoard),
      state: () => settled(element).then(() => element.state),
      record: () => settled(element).then(() => element.record),
      play: (/** @type {string} */ move) => element.play(move).then(withoutLargeBoard),
      load: (/** @type {string} */ record) => element.load(record).then(withoutLargeBoard),
      run: (/** @type {string | undefined} */ input) => element.run(input),
      pause: () => element.pause(),
      resume: () => element.resume(),
      focus: () => element.focus(),
      set: (/** @type {Record<string, unknown> | undefined} */ options = {}) => {
        for (const name of OPTIONS) if (name in Object(options)) setOption(element, name, options[name]);
        return element.ready.then(withoutLargeBoard);
      },
      height: () => settled(element).then(() => wantedHeight(element)),
    }),
  );

  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || data?.type !== "arcade-call") return;
    const reply = { type: "arcade-reply", id: data.id };
    try {
      const method = methods.get(data.method);
      if (!method) throw shellError("unknown-method", element.lang || languageAround(element));
      post({ ...reply, result: (await method(data.argument)) ?? null });
    } catch (error) {
      const { message, code } = /** @type {Error & { code?: string }} */ (error);
      post({ ...reply, error: message, code });
    }
  });

  for (const type of /** @type {const} */ ([
    "arcade-ready",
    "arcade-move",
    "arcade-end",
    "arcade-mark",
    "arcade-error",
  ])) {
    element.addEventListener(type, ({ detail }) => post({ type, detail: withoutLargeBoard(detail) }));
  }

  let reported = 0;
  const reportHeight = () => {
    const height = wantedHeight(element);
    if (height !== reported) post({ type: "arcade-height", detail: { height } });
    reported = height;
  };
  for (const type of ["arcade-ready", "arcade-error"]) {
    element.addEventListener(type, () => requestAnimationFrame(reportHeight));
  }
  addEventListener("resize", reportHeight);
}

/** @param {import("./glass-arcade").GlassArcadeElement} element */
function settled(element) {
  return element.ready.catch(() => null);
}

/**
 * Posting a state reads all of it, which would build a large board for every move.
 * @param {object | null} state
 */
function withoutLargeBoard(state) {
  if (!state) return null;
  const fields = Object.entries(Object.getOwnPropertyDescriptors(state));
  return Object.fromEntries(fields.map(([name, field]) => [name, field.get ? null : field.value]));
}

/**
 * The element's usual height, and as much more as its screen would have to scroll. It is measured
 * at the usual height, so that the parent's answer cannot change it.
 * @param {HTMLElement} element
 * @returns {number}
 */
function wantedHeight(element) {
  element.style.height = "600px";
  const screen = element.shadowRoot?.querySelector(".layer:not([hidden], [data-sheet]) > *");
  const height = element.offsetHeight + (screen ? screen.scrollHeight - screen.clientHeight : 0);
  element.style.height = "";
  return height;
}
