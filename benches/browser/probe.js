// Runs in the page before the arcade does, and times what the arcade asks the browser to run.

/** @returns {void} */
function installProbe() {
  const probe = { frames: [], requested: 0, longest: 0, memories: [] };
  const requestFrame = window.requestAnimationFrame.bind(window);
  const timed = (callback, keep) =>
    function (...values) {
      const start = performance.now();
      callback.apply(this, values);
      const took = performance.now() - start;
      probe.longest = Math.max(probe.longest, took);
      keep?.push(took);
    };
  window.requestAnimationFrame = (callback) => {
    probe.requested++;
    return requestFrame(timed(callback, probe.frames));
  };
  const { setTimeout } = window;
  window.setTimeout = (callback, delay) => setTimeout(timed(callback), delay);
  const { addEventListener } = Element.prototype;
  Element.prototype.addEventListener = function (name, listener, options) {
    addEventListener.call(this, name, timed(listener), options);
  };
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback) {
      super(timed(callback, probe.frames));
    }
  };
  probe.nextFrame = () => new Promise(requestFrame);
  // A task that a frame's callback posts runs after that frame's layout and painting.
  probe.endOfFrame = () => probe.nextFrame().then(() => scheduler.postTask(() => {}, { priority: "user-blocking" }));

  // The browser's own count takes in layout and painting too, but only of tasks over 50 ms.
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) probe.longest = Math.max(probe.longest, task.duration);
  }).observe({ type: "longtask" });
  probe.timed = timed;

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    probe.memories.push((made.instance ?? made).exports.memory);
    return made;
  };
  Object.assign(window, { probe });
}

module.exports = { installProbe };
